// Keeping a changing set of things loaded, with a bound on the requests in flight.

/**
 * @template Thing
 * @typedef {object} Wish
 * @property {string} key One thing is held for each key.
 * @property {string} version A thing of another version is replaced.
 * @property {(signal: AbortSignal) => Promise<Thing>} fetch
 * @property {(thing: Thing) => void} loaded
 * @property {(thing: Thing) => void} unloaded
 */

export class Loader {
  /** @type {Map<string, Wish<any>>} In order of urgency. */
  #wanted = new Map();
  /** @type {Map<string, {wish: Wish<any>, thing: unknown}>} */
  #held = new Map();
  /** @type {Map<Wish<any>, AbortController>} */
  #flights = new Map();
  /** @type {Wish<any>[]} The most urgent is last. */
  #waiting = [];
  #limit;
  #report;

  /**
   * @param {number} limit
   * @param {(failure?: {error: unknown}) => void} report Told whenever a request ends.
   */
  constructor(limit, report) {
    this.#limit = limit;
    this.#report = report;
  }

  get isIdle() {
    return this.#flights.size === 0 && this.#waiting.length === 0;
  }

  /**
   * Drops all that is not among `wishes`, held or on its way, and fetches what is missing.
   * @param {Wish<any>[]} wishes The most urgent is first.
   */
  want(wishes) {
    this.#wanted = new Map(wishes.map((wish) => [wish.key, wish]));
    const coming = new Set();
    for (const [wish, control] of this.#flights) {
      if (this.#wanted.get(wish.key)?.version !== wish.version) control.abort();
      if (!control.signal.aborted) coming.add(wish.key);
    }
    const isMissing = (/** @type {Wish<any>} */ { key, version }) =>
      this.#held.get(key)?.wish.version !== version && !coming.has(key);
    this.#waiting = wishes.filter(isMissing).reverse();
    this.#launch();
    for (const [key, { wish, thing }] of this.#held) {
      if (!this.#wanted.has(key)) {
        this.#held.delete(key);
        wish.unloaded(thing);
      }
    }
  }

  #launch() {
    while (this.#flights.size < this.#limit && this.#waiting.length > 0) {
      this.#fly(/** @type {Wish<any>} */ (this.#waiting.pop()));
    }
  }

  /** @param {Wish<any>} wish */
  async #fly(wish) {
    const control = new AbortController();
    this.#flights.set(wish, control);
    let failure;
    try {
      const thing = await wish.fetch(control.signal);
      if (!control.signal.aborted) this.#hold(wish, thing);
    } catch (error) {
      failure = control.signal.aborted ? undefined : { error };
    }
    this.#flights.delete(wish);
    this.#launch();
    this.#report(failure);
  }

  /**
   * The new thing comes before the old one goes, so that no hole shows.
   * @param {Wish<any>} wish
   * @param {unknown} thing
   */
  #hold(wish, thing) {
    const old = this.#held.get(wish.key);
    this.#held.set(wish.key, { wish, thing });
    try {
      wish.loaded(thing);
    } finally {
      old?.wish.unloaded(old.thing);
    }
  }
}
