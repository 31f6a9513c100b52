// Shows the newest query, and whatever goes wrong with it.

import { Refusal } from "./api.js";
import { byId } from "./dom.js";
import { viewsFor } from "./views.js";

/** @import { FieldError, Reply } from "./api.js" */
/** @import { Generator, Query } from "./query.js" */
/** @import { Host, View, ViewClass } from "./views.js" */

const KIBIBYTE = 1024;

/** @param {Reply} reply */
function receiptOf({ body, milliseconds, cache }) {
  const kibibytes = body.size / KIBIBYTE;
  const size = kibibytes < KIBIBYTE ? `${kibibytes.toFixed(1)} KiB` : `${(kibibytes / KIBIBYTE).toFixed(1)} MiB`;
  return [size, `${Math.round(milliseconds)} ms`, ...(cache === "HIT" ? ["cached"] : [])].join(" · ");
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
  isLoading = false;

  /**
   * @param {Host} host
   * @param {(errors: FieldError[]) => void} showErrors
   */
  constructor(host, showErrors) {
    this.#host = host;
    this.#showErrors = showErrors;
  }

  /** @param {Query} query */
  async show(query) {
    this.#current.abort();
    const { signal } = (this.#current = new AbortController());
    if (query.generator !== this.#generator) {
      this.#generator = query.generator;
      this.#views.clear();
      byId("stage").replaceChildren();
      announce("");
    }
    this.#setLoading(true);
    try {
      await this.#showInBestView(query, signal);
    } catch (error) {
      if (!signal.aborted) {
        byId("receipt").textContent = "";
        this.fail(error);
      }
    }
    if (!signal.aborted) {
      this.#setLoading(false);
    }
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

  /**
   * @param {Query} query
   * @param {AbortSignal} signal
   */
  async #showInBestView(query, signal) {
    for (const Kind of viewsFor(query)) {
      const view = this.#views.get(Kind) ?? new Kind(this.#host);
      this.#views.set(Kind, view);
      const reply = await view.show(query, signal);
      signal.throwIfAborted();
      if (reply) {
        // Putting a view back in its own place would take the focus from it.
        if (!view.element.isConnected) {
          byId("stage").replaceChildren(view.element);
        }
        byId("receipt").textContent = receiptOf(reply);
        announce("");
        this.#showErrors([]);
        return;
      }
    }
  }
}
