// Shows the newest query, and whatever goes wrong with it.

import { fetchReply, Refusal } from "./api.js";
import { byId } from "./dom.js";
import { viewsFor } from "./views.js";

/** @import { FieldError, Reply } from "./api.js" */
/** @import { Generator, Query } from "./query.js" */
/** @import { Host, Showing, View, ViewClass } from "./views.js" */

const KIBIBYTE = 1024;

/** @param {Reply} reply */
function receiptOf({ body, milliseconds, wasCached }) {
  const kibibytes = body.size / KIBIBYTE;
  const size = kibibytes < KIBIBYTE ? `${kibibytes.toFixed(1)} KiB` : `${(kibibytes / KIBIBYTE).toFixed(1)} MiB`;
  return [size, `${Math.round(milliseconds)} ms`, ...(wasCached ? ["cached"] : [])].join(" · ");
}

/**
 * Puts a message over the result, or takes it away.
 * @param {string} message
 */
export function announce(message, canRetry = false) {
  byId("failure").hidden = message === "";
  byId("failure-text").textContent = message;
  byId("retry").hidden = !canRetry;
}

export class Stage {
  #host;
  #showErrors;
  #current = new AbortController();
  /** @type {Generator | undefined} */
  #generator;
  /**
   * Kept while the generator is, with their zoom and their pause.
   * @type {Map<ViewClass, View>}
   */
  #views = new Map();
  /**
   * The `data-key` of what last had the focus in each generator's view.
   * @type {Map<Generator | undefined, string | undefined>}
   */
  #focusKeys = new Map();
  isLoading = false;

  /**
   * @param {Host} host
   * @param {(errors: FieldError[]) => void} showErrors
   */
  constructor(host, showErrors) {
    this.#host = host;
    this.#showErrors = showErrors;
  }

  /**
   * @param {Query} query
   * @param {boolean} [isArrival] Whether the user has come by a link or the history, and not by an edit.
   */
  async show(query, isArrival = false) {
    this.#current.abort();
    const { signal } = (this.#current = new AbortController());
    const hadFocus = this.#noteFocus();
    if (query.generator !== this.#generator) {
      this.#generator = query.generator;
      this.#views.clear();
      byId("stage").replaceChildren();
      announce("");
    }
    this.#setLoading(true);
    try {
      // The query goes as it stands, so that whatever is wrong with the curl line shows here.
      await this.#showInBestView({ query, reply: await fetchReply(query, signal), signal, isArrival });
    } catch (error) {
      if (!signal.aborted) {
        byId("receipt").textContent = "";
        this.fail(error);
      }
    }
    if (!signal.aborted) {
      this.#setLoading(false);
      if (hadFocus) {
        this.#restoreFocus();
      }
    }
  }

  /** Stops whatever moves. */
  hold() {
    this.#views.forEach((view) => view.element.isConnected && view.hold?.());
  }

  /** @param {unknown} error */
  fail(error) {
    const errors = error instanceof Refusal ? error.errors : [];
    announce(error instanceof Error ? error.message : String(error), errors.length === 0);
    this.#showErrors(errors);
  }

  /** @param {boolean} isLoading */
  #setLoading(isLoading) {
    this.isLoading = isLoading;
    byId("stage").ariaBusy = String(isLoading);
  }

  #noteFocus() {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement && focused.closest(".frame"))) {
      return false;
    }
    this.#focusKeys.set(this.#generator, focused.dataset.key);
    return true;
  }

  /** If what had the focus has gone, it passes to the same thing in the new view, or to the first. */
  #restoreFocus() {
    if (document.activeElement !== document.body && document.activeElement?.checkVisibility()) {
      return;
    }
    /** @type {HTMLElement[]} */
    const stops = [...byId("stage").querySelectorAll(/** @type {"a"} */ ("[tabindex='0'], [data-key]"))];
    const key = this.#focusKeys.get(this.#generator);
    (stops.find((each) => key && each.dataset.key === key) ?? stops.at(0) ?? byId("stage")).focus();
  }

  /** @param {Showing} showing */
  async #showInBestView(showing) {
    for (const Kind of viewsFor(showing.query)) {
      const view = this.#views.get(Kind) ?? new Kind(this.#host);
      this.#views.set(Kind, view);
      const isShown = await view.show(showing);
      showing.signal.throwIfAborted();
      if (isShown) {
        // Putting a view back in its own place would take the focus from it.
        if (!view.element.isConnected) {
          byId("stage").replaceChildren(view.element);
        }
        byId("receipt").textContent = receiptOf(showing.reply);
        announce("");
        this.#showErrors([]);
        return;
      }
    }
  }
}
