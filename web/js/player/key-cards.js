// Players' keys as cards to print and cut out.

import { html } from "../dom.js";
import { words } from "../i18n/club/index.js";
import { qrCode } from "../online/api.js";
import { localOnlyNote, qrPicture, reachableOrigin } from "../online/link-box.js";

/** A class's cards must not use up what one address may ask at once. */
const CODES_AT_ONCE = 6;

/**
 * Fetches the QR codes, and gives a function that draws the cards.
 * @param {{ name: string, code: string }[]} cards
 * @param {string} [club] Its name.
 */
export async function keyCards(cards, club) {
  const { origin, isLocalOnly } = await reachableOrigin();
  /** @type {string[][]} */
  const pictures = [];
  for (let start = 0; start < cards.length; start += CODES_AT_ONCE) {
    // In the anchor, a key reaches no server's log.
    const some = cards.slice(start, start + CODES_AT_ONCE).map(({ code }) => qrCode(`${origin}/player#key=${code}`));
    pictures.push(...(await Promise.all(some)).map(({ rows }) => rows));
  }
  /** @type {(card: { name: string, code: string }, index: number) => HTMLElement} */
  const card = ({ name, code }, index) =>
    html(
      "li",
      {},
      qrPicture(pictures[index]),
      html(
        "div",
        {},
        club && html("small", {}, html("bdi", {}, club)),
        html("strong", {}, html("bdi", {}, name)),
        html("code", { class: "code" }, code),
        html("small", {}, words.cards.how(`${origin.replace(/^https?:\/\//, "")}/player`)),
      ),
    );
  return () => [
    isLocalOnly && html("p", { class: "local-only" }, localOnlyNote()),
    html("ul", { class: "key-cards" }, cards.map(card)),
  ];
}
