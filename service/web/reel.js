// Holds the frames just ahead of a playing simulation, and fetches more before they run out.

import { fetchReply, Refusal } from "./api.js";
import { clamp } from "./dom.js";

/** @import { Query } from "./query.js" */
/** @typedef {{tick: number} & Record<string, any>} Frame */

// Twenty frames a second, blended, look like sixty for a third of the bytes.
const EVERY = 3;
const MOST_FRAMES = 30;
const BYTES_PER_REQUEST = 1 << 20;

/** @param {number} frameBytes */
function framesThatFit(frameBytes) {
  return clamp(Math.floor(BYTES_PER_REQUEST / frameBytes), 1, MOST_FRAMES);
}

export class Reel {
  #query;
  #signal;
  #failed;
  #frames;
  #batch;
  #fetching = false;

  /**
   * @param {Query} query
   * @param {Frame} first
   * @param {number} frameBytes
   * @param {AbortSignal} signal
   * @param {(error: unknown) => void} failed Called if no more frames can be had.
   */
  constructor(query, first, frameBytes, signal, failed) {
    this.#query = query.with({ save: "" });
    this.#signal = signal;
    this.#failed = failed;
    this.#frames = [first];
    this.#batch = framesThatFit(frameBytes);
  }

  /**
   * The frames on each side of `tick`. There is no second while it is still on its way.
   * @param {number} tick No less than on the last call.
   * @returns {[Frame, Frame | undefined]}
   */
  around(tick) {
    const frames = this.#frames;
    while (frames.length > 1 && frames[1].tick <= tick) {
      frames.shift();
    }
    if (frames.length <= this.#batch && !this.#fetching) {
      this.#extend();
    }
    return [frames[0], frames[1]];
  }

  async #extend() {
    const tick = this.#frames[this.#frames.length - 1].tick + EVERY;
    this.#fetching = true;
    try {
      const reply = await fetchReply(this.#query.with({ tick, frames: this.#batch, every: EVERY }), this.#signal);
      this.#frames.push(...(await reply.document()).frames);
      // Frames grow as a world fills.
      this.#batch = Math.min(this.#batch, framesThatFit(reply.body.size / this.#batch));
    } catch (error) {
      if (!(error instanceof Refusal && error.cannotBeMet && this.#batch > 1)) {
        if (!this.#signal.aborted) {
          this.#failed(error);
        }
        return;
      }
      // Over one of the daemon's limits, which fewer frames may be under.
      this.#batch = Math.floor(this.#batch / 2);
    }
    this.#fetching = false;
  }
}
