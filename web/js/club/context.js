// What each of a club's screens is given.

/** @import { Catalog, ClubView, Member } from "api-types" */
/** @import { Child } from "../dom.js" */
/** @import { ClubApi } from "./api.js" */
import { hrefOf } from "../backend/index.js";
import { html, update } from "../dom.js";
import { explainInClub } from "../i18n/club/index.js";
import { onLanguageChange, t } from "../i18n/index.js";
import { pageHead, showPage } from "../player/screen.js";

/**
 * @typedef {object} Tab
 * @property {string} path What follows the club's own.
 * @property {(club: ClubContext, rest: string) => unknown} show If it rejects, the screen says why.
 * @property {() => string} [label] Without one, it has no link among the tabs.
 * @property {boolean} [isForTeachers]
 */

export class ClubContext {
  #tabs;
  #tab;

  /**
   * @param {{ root: HTMLElement, signal: AbortSignal }} screen
   * @param {{ api: ClubApi, view: ClubView, catalog: Catalog }} loaded
   * @param {Tab[]} tabs
   * @param {Tab} tab The one that is shown.
   */
  constructor({ root, signal }, { api, view, catalog }, tabs, tab) {
    this.root = root;
    this.signal = signal;
    this.api = api;
    this.view = view;
    this.catalog = catalog;
    this.#tabs = tabs;
    this.#tab = tab;
  }

  get teaches() {
    return this.view.role === "teacher";
  }

  /** @returns {Member[]} By name. */
  get members() {
    const { compare } = new Intl.Collator(t.locale, { numeric: true });
    return [...this.view.members].sort((one, other) => compare(one.name, other.name));
  }

  get pupils() {
    return this.members.filter(({ role }) => role === "pupil");
  }

  /** @param {string} [rest] Gives the path of one of the club's screens. */
  at(rest) {
    return `/club/${this.view.id}${rest ? `/${rest}` : ""}`;
  }

  /** @type {(rest: string, label: Child, className?: string) => HTMLElement} */
  link = (rest, label, className) => html("a", { class: className, href: hrefOf(this.at(rest)) }, label);

  async reload() {
    this.view = await this.api.view();
  }

  /**
   * Shows content under the club's name and tabs. It is made afresh in another language.
   * @param {() => (Child | Child[])[]} content
   */
  frame(content) {
    const tab = (/** @type {Tab} */ it) =>
      html("a", { href: hrefOf(this.at(it.path)), "aria-current": it === this.#tab && "page" }, it.label?.());
    const shown = this.#tabs.filter(({ label, isForTeachers }) => label && (this.teaches || !isForTeachers));
    const page = () => [
      pageHead(html("bdi", {}, this.view.name)),
      html("nav", { class: "tabs", "aria-label": t.screens.club[0] }, shown.map(tab)),
      ...content(),
    ];
    return showPage(this.root, page, this.signal);
  }

  /**
   * Loads again and again while the screen is in view, and draws after each load and in another language.
   * @param {() => Promise<unknown>} load
   * @param {() => void} render
   * @param {number} everyMs
   */
  keepFresh(load, render, everyMs) {
    const problem = html("p", { class: "note bad alert-line", role: "alert" });
    let timer = 0;
    const refresh = async () => {
      clearTimeout(timer);
      try {
        if (!document.hidden) await load();
        update(problem);
      } catch (error) {
        update(problem, explainInClub(error));
      }
      if (this.signal.aborted) return;
      render();
      clearTimeout(timer);
      timer = setTimeout(refresh, everyMs);
    };
    timer = setTimeout(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh, { signal: this.signal });
    this.signal.addEventListener("abort", () => clearTimeout(timer));
    onLanguageChange(render, this.signal);
    return { problem, refresh };
  }
}
