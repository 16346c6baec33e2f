// The offer of the neural network, with the progress of its download.

/** @import { NetworkStatus } from "api-types" */
/** @import { Child } from "../dom.js" */
import { LOADS_NETWORK_UNASKED } from "../backend/index.js";
import { html, update } from "../dom.js";
import { explain, onLanguageChange, t } from "../i18n/index.js";
import { button } from "../shell/widgets.js";
import { downloadNetwork, networkStatus, watchNetwork } from "./status.js";

/**
 * An element that offers the network, and is empty while one is in use. On the site, showing it
 * starts the download. It watches the status only while it is in the page.
 * @param {() => void} onReady Called when the network arrives while the offer shows.
 * @param {() => void} [decline] Adds a button that calls this.
 * @returns {HTMLElement}
 */
export function networkOffer(onReady, decline) {
  return new NetworkOffer(onReady, decline);
}

/** @param {number} bytes */
const megabytes = (bytes) => Math.round(bytes / 1e6);

class NetworkOffer extends HTMLElement {
  #onReady;
  #decline;
  #shown = new AbortController();
  #wasLacking = false;
  /** @type {unknown} Why the download could not be started. */
  #refusal = null;

  /**
   * @param {() => void} onReady
   * @param {() => void} [decline]
   */
  constructor(onReady, decline) {
    super();
    this.#onReady = onReady;
    this.#decline = decline;
  }

  connectedCallback() {
    this.#shown = new AbortController();
    watchNetwork((status) => this.#hear(status), this.#shown.signal);
    onLanguageChange(() => this.#render(), this.#shown.signal);
    this.#render();
  }

  disconnectedCallback() {
    this.#shown.abort();
  }

  /** @param {NetworkStatus} status */
  #hear({ state, can_download }) {
    const hasArrived = this.#wasLacking && state === "ready";
    this.#render();
    if (hasArrived) this.#onReady();
    else if (state === "absent" && can_download && LOADS_NETWORK_UNASKED) this.#download();
  }

  async #download() {
    this.#refusal = null;
    await downloadNetwork().catch((error) => {
      this.#refusal = error;
      this.#render();
    });
  }

  #render() {
    const status = networkStatus();
    this.#wasLacking = status !== null && status.state !== "ready";
    update(this, status && this.#wasLacking && this.#content(status));
  }

  /** @type {(status: NetworkStatus) => Child[]} */
  #content({ state, bytes, received, can_download, failure }) {
    const words = t.network;
    if (state === "downloading" || (state === "absent" && can_download && LOADS_NETWORK_UNASKED)) {
      const label = words.loading(megabytes(bytes));
      return [
        html("p", { role: "status" }, label),
        html("progress", { max: bytes, value: received, "aria-label": label }),
      ];
    }
    if (!can_download) {
      const remedy = LOADS_NETWORK_UNASKED ? words.notOnSite : words.askOperator;
      return [html("p", {}, words.what), html("p", { class: "note" }, remedy)];
    }
    const problem = this.#refusal ? explain(this.#refusal) : failure && words.failures[failure];
    const label = problem ? t.common.retry : words.download(megabytes(bytes));
    return [
      problem ? html("p", { class: "note bad", role: "alert" }, problem) : html("p", {}, words.what),
      html(
        "div",
        { class: "buttons" },
        button("download-network", label, () => this.#download(), { icon: "download" }),
        this.#decline && button("decline-network", words.notNow, this.#decline, { look: "quiet" }),
      ),
    ];
  }
}

customElements.define("network-offer", NetworkOffer);
