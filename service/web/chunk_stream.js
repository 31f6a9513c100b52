// Fetches the square chunks of an endless plane as they come into sight, and keeps the latest.

import { Refusal } from "./api.js";
import { distance, middleOf, overlap } from "./camera.js";

/** @import { Bounds } from "./camera.js" */
/** @typedef {{cx: number, cz: number, size: number}} Place */

/**
 * @template Content
 * @typedef {{size: number, bounds: Bounds, isLoading: boolean, content?: Content, refusal?: string}} Chunk
 */

const MOST_LOADING = 4;
const MOST_KEPT = 400;

/** @param {Place} place */
export function boundsOfChunk({ cx, cz, size }) {
  return { left: cx * size, right: (cx + 1) * size, bottom: cz * size, top: (cz + 1) * size };
}

/**
 * Nearest to the middle first.
 * @param {Bounds} sight
 * @param {number} size
 */
function placesIn(sight, size) {
  const places = [];
  for (let cz = Math.floor(sight.bottom / size); cz * size < sight.top; cz++) {
    for (let cx = Math.floor(sight.left / size); cx * size < sight.right; cx++) {
      places.push({ cx, cz, size });
    }
  }
  const gapOf = (/** @type {Place} */ place) => distance(middleOf(boundsOfChunk(place)), middleOf(sight));
  return places.sort((a, b) => gapOf(a) - gapOf(b));
}

/** @template Content */
export class ChunkStream {
  /**
   * The one that was wanted longest ago comes first.
   * @type {Map<string, Chunk<Content>>}
   */
  #chunks = new Map();
  #loading = 0;
  #fetchChunk;
  #signal;
  #arrived;

  /**
   * @param {(place: Place) => Promise<Content>} fetchChunk
   * @param {AbortSignal} signal
   * @param {() => void} arrived
   */
  constructor(fetchChunk, signal, arrived) {
    this.#fetchChunk = fetchChunk;
    this.#signal = signal;
    this.#arrived = arrived;
  }

  /**
   * Asks for what is missing, and gives the chunks that have come or have been refused.
   * @param {Bounds} sight
   * @param {number} size
   */
  want(sight, size) {
    const places = placesIn(sight, size);
    const chunks = places.flatMap((place) => {
      const key = `${size} ${place.cx} ${place.cz}`;
      const chunk = this.#chunks.get(key) ?? this.#start(place);
      this.#chunks.delete(key);
      if (chunk) {
        this.#chunks.set(key, chunk);
      }
      return chunk && !chunk.isLoading ? [chunk] : [];
    });
    for (const key of [...this.#chunks.keys()].slice(0, -Math.max(MOST_KEPT, places.length))) {
      this.#chunks.delete(key);
    }
    return { chunks, isWhole: chunks.length === places.length };
  }

  /**
   * Whatever is at hand, of any size, the largest first.
   * @param {Bounds} sight
   */
  kept(sight) {
    return [...this.#chunks.values()].filter(({ bounds }) => overlap(bounds, sight)).sort((a, b) => b.size - a.size);
  }

  /** @param {Place} place */
  #start(place) {
    if (this.#loading >= MOST_LOADING || this.#signal.aborted) {
      return undefined;
    }
    /** @type {Chunk<Content>} */
    const chunk = { size: place.size, bounds: boundsOfChunk(place), isLoading: true };
    this.#loading++;
    this.#fetchChunk(place)
      .then((content) => (chunk.content = content))
      .catch((error) => (chunk.refusal = error instanceof Refusal ? error.message : undefined))
      .finally(() => {
        chunk.isLoading = false;
        this.#loading--;
        this.#arrived();
      });
    return chunk;
  }
}
