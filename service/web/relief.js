// The ground of an endless map, from chunk pictures whose step suits the zoom.

import { fetchPicture } from "./api.js";
import { ChunkStream } from "./chunk_stream.js";

/** @import { Chunk } from "./chunk_stream.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Query } from "./query.js" */

const CELLS = 128;
// A sample takes from this many pixels to twice as many.
const FEWEST_PIXELS = 0.8;

/**
 * @param {Pen} pen
 * @param {Chunk<ImageBitmap>[]} chunks
 */
function paintChunks(pen, chunks) {
  for (const { content: picture, bounds } of chunks) {
    if (picture) {
      // Neighbours both hold the samples on their border, so each draws half of that pixel.
      pen.context.drawImage(picture, 0.5, 0.5, picture.width - 1, picture.height - 1, ...pen.box(bounds));
    }
  }
}

export class Relief {
  #stream;
  #finest;
  #cells;
  #coarsest;
  #farthestChunk;

  /**
   * @param {Query} query Of a generator with ground. Its step is the finest that is shown.
   * @param {AbortSignal} signal
   * @param {() => void} arrived
   */
  constructor(query, signal, arrived) {
    const most = (/** @type {string} */ name) => query.parameter(name)?.max ?? Infinity;
    this.#finest = query.number("step") || 1;
    this.#cells = Math.min(CELLS, Math.floor(most("size") / this.#finest));
    const doublings = Math.log2(Math.min(most("step"), most("size") / this.#cells) / this.#finest);
    this.#coarsest = this.#finest * 2 ** Math.floor(doublings);
    this.#farthestChunk = most("cx");
    this.leastScale = FEWEST_PIXELS / this.#coarsest;
    this.#stream = new ChunkStream(
      (place) => fetchPicture(query.with({ ...place, step: place.size / this.#cells }), signal),
      signal,
      arrived,
    );
  }

  /**
   * Chunks of other sizes stand in for those that are yet to come.
   * @param {Pen} pen
   */
  paint(pen) {
    const { x, y } = pen.camera.centre;
    // Far out, a small chunk's number would be over its limit.
    const farOut = Math.max(Math.abs(x), Math.abs(y)) / (this.#farthestChunk * this.#cells);
    const needed = Math.max(FEWEST_PIXELS * pen.pixel, farOut, this.#finest);
    const step = Math.min(this.#finest * 2 ** Math.ceil(Math.log2(needed / this.#finest)), this.#coarsest);
    const { chunks, isWhole } = this.#stream.want(pen.sight, step * this.#cells);
    if (!isWhole) {
      this.paintKept(pen);
    }
    paintChunks(pen, chunks);
    return { isWhole, refusal: chunks.find(({ refusal }) => refusal)?.refusal };
  }

  /** @param {Pen} pen */
  paintKept(pen) {
    paintChunks(pen, this.#stream.kept(pen.sight));
  }
}
