// Writes queries to the address bar, so that Back returns to each value at which the user stopped.

/** @import { Query } from "./query.js" */

// Edits of one field that follow each other as closely as this make one entry in the history.
const BURST_MILLISECONDS = 500;
// Browsers limit how often a page may write its history.
const FOLLOW_MILLISECONDS = 400;

export class Address {
  /** The latest edit, and whether the burst that it belongs to has its entry yet. */
  #burst = { names: "", time: 0, hasEntry: false };
  /** @type {{timer: number, query: Query} | undefined} */
  #followed;

  /**
   * Tells of an edit as it is made. `writeEdits` comes later.
   * @param {string[]} names
   */
  noteEdit(names) {
    const burst = this.#burst;
    const goesOn = burst.names === String(names) && Date.now() - burst.time < BURST_MILLISECONDS;
    this.#burst = { names: String(names), time: Date.now(), hasEntry: goesOn && burst.hasEntry };
  }

  /** @param {Query} query */
  writeEdits(query) {
    this.#flush();
    if (`#${query}` !== location.hash) {
      history[this.#burst.hasEntry ? "replaceState" : "pushState"](null, "", `#${query}`);
      this.#burst.hasEntry = true;
    }
  }

  /** @param {Query} query */
  push(query) {
    this.#burst.hasEntry = false;
    this.writeEdits(query);
    this.#burst.names = "";
  }

  /**
   * Corrects the address that the user has just come to.
   * @param {Query} query
   */
  arrive(query) {
    clearTimeout(this.#followed?.timer);
    this.#followed = undefined;
    this.#burst.names = "";
    history.replaceState(null, "", `#${query}`);
  }

  /**
   * Keeps up with play or with a drag, which make no entries.
   * @param {Query} query
   */
  follow(query) {
    this.#followed ??= { timer: setTimeout(() => this.#flush(), FOLLOW_MILLISECONDS), query };
    this.#followed.query = query;
  }

  #flush() {
    if (this.#followed) {
      clearTimeout(this.#followed.timer);
      history.replaceState(null, "", `#${this.#followed.query}`);
      this.#followed = undefined;
    }
  }
}
