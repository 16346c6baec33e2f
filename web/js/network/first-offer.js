// The home page's offer of the neural network. Once it is declined, it does not come back.

import { LOADS_NETWORK_UNASKED } from "../backend/index.js";
import { html, update } from "../dom.js";
import { prefs, setPrefs } from "../prefs.js";
import { networkOffer } from "./offer.js";
import { watchNetwork } from "./status.js";

/**
 * It is empty for a visitor who can't start the download, and on the site, which needs no consent.
 * @param {AbortSignal} signal
 */
export function firstOffer(signal) {
  const place = html("div", { class: "first-offer" });
  if (LOADS_NETWORK_UNASKED || prefs.declinedNetwork) return place;

  function decline() {
    setPrefs({ declinedNetwork: true });
    update(place);
  }
  watchNetwork(({ can_download }) => {
    if (!can_download || prefs.declinedNetwork) update(place);
    else if (!place.firstChild) place.append(networkOffer(() => {}, decline));
  }, signal);
  return place;
}
