// An endless map of chunk pictures, with +z up, which are fetched as they come into sight.

import { fetchReply } from "./api.js";
import { button, clamp, element, freshContext } from "./dom.js";

/** @import { Query } from "./query.js" */
/** @import { Host } from "./views.js" */
/** @typedef {{cx: number, cz: number}} Place In chunks. */

/**
 * What belongs to one query. A chunk that is asked for but has not come has no picture.
 * @typedef {object} World
 * @property {Query} query
 * @property {AbortSignal} signal
 * @property {number} side Of a chunk, in world units.
 * @property {Map<string, {picture?: ImageBitmap}>} chunks
 * @property {number} loading
 */

const MOST_LOADING = 4;
// In pixels. It bounds the number of chunks in sight, as LEAST_ZOOM bounds their memory.
const SMALLEST_CHUNK = 80;
const LEAST_ZOOM = 0.5;
const MOST_ZOOM = 16;
const FIRST_ZOOM = 2;
const ZOOM_STEP = 1.25;
const WHEEL_PER_STEP = 100;
const KEY_PIXELS = 60;
const OUTLINE = "#ffffffb0";
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Place} place */
function keyOf({ cx, cz }) {
  return `${cx},${cz}`;
}

export class MapView {
  #host;
  /** @type {World | undefined} */
  #world;
  /** @type {Place} */
  #centre = { cx: 0, cz: 0 };
  #zoom = FIRST_ZOOM;
  #drawPending = false;
  #canvas = element("canvas", {
    class: "map",
    tabindex: "0",
    role: "application",
    "aria-label": "Map. The arrow keys move it, and plus and minus zoom.",
  });
  #caption = element("p", { class: "caption" });

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    const zoomOut = button("−", () => this.#zoomBy(-1), { "aria-label": "Zoom out" });
    const zoomIn = button("+", () => this.#zoomBy(1), { "aria-label": "Zoom in" });
    const buttons = element("div", { class: "corner" }, zoomOut, zoomIn);
    this.element = element("div", { class: "view" }, this.#canvas, this.#caption, buttons);
    new ResizeObserver(() => this.#redraw()).observe(this.#canvas);
    this.#listenToPointer();
    this.#listenToKeys();
  }

  /**
   * @param {Query} query
   * @param {AbortSignal} signal
   */
  async show(query, signal) {
    const reply = await fetchReply(query.with({ format: "png" }), signal);
    const picture = await createImageBitmap(reply.body);
    signal.throwIfAborted();
    const place = { cx: query.number("cx"), cz: query.number("cz") };
    if (keyOf(place) !== keyOf(this.#middleChunk())) {
      this.#centre = place;
    }
    this.#world?.chunks.forEach((chunk) => chunk.picture?.close());
    const chunks = new Map([[keyOf(place), { picture }]]);
    this.#world = { query, signal, side: query.number("size") || picture.width, chunks, loading: 0 };
    this.#redraw();
    return reply;
  }

  #listenToPointer() {
    const canvas = this.#canvas;
    let last = { x: 0, y: 0 };
    canvas.addEventListener("pointerdown", (event) => {
      if (event.isPrimary && event.button === 0) {
        canvas.setPointerCapture(event.pointerId);
        last = event;
      }
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.isPrimary && canvas.hasPointerCapture(event.pointerId)) {
        this.#moveBy(last.x - event.x, last.y - event.y);
        last = event;
      }
    });
    const wheeled = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      this.#zoomBy(-event.deltaY / WHEEL_PER_STEP);
    };
    canvas.addEventListener("wheel", wheeled, { passive: false });
  }

  #listenToKeys() {
    this.#canvas.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) {
        return;
      }
      const arrow = ARROWS[event.key];
      if (arrow) {
        event.preventDefault();
        this.#moveBy(arrow[0] * KEY_PIXELS, arrow[1] * KEY_PIXELS);
      } else if (["+", "=", "-"].includes(event.key)) {
        this.#zoomBy(event.key === "-" ? -1 : 1);
      }
    });
  }

  #middleChunk() {
    return { cx: Math.round(this.#centre.cx), cz: Math.round(this.#centre.cz) };
  }

  /** @param {World} world */
  #chunkPixels(world) {
    return Math.max(SMALLEST_CHUNK, world.side * this.#zoom);
  }

  /**
   * The nearest place that is not past the world's edge.
   * @param {World} world
   * @param {Place} place
   */
  #inside({ query }, place) {
    const bounded = (/** @type {"cx" | "cz"} */ axis) =>
      clamp(place[axis], query.parameter(axis)?.min ?? 0, query.parameter(axis)?.max ?? 0);
    return { cx: bounded("cx"), cz: bounded("cz") };
  }

  /**
   * @param {number} right In pixels.
   * @param {number} down
   */
  #moveBy(right, down) {
    const world = this.#world;
    if (!world || world.signal.aborted) {
      return;
    }
    const before = keyOf(this.#middleChunk());
    const pixels = this.#chunkPixels(world);
    const { cx, cz } = this.#centre;
    this.#centre = this.#inside(world, { cx: cx + right / pixels, cz: cz - down / pixels });
    if (keyOf(this.#middleChunk()) !== before) {
      this.#host.record(this.#middleChunk());
    }
    this.#redraw();
  }

  /** @param {number} steps */
  #zoomBy(steps) {
    if (this.#world) {
      const { side } = this.#world;
      const least = Math.max(LEAST_ZOOM, SMALLEST_CHUNK / side);
      const zoom = Math.max(this.#zoom, least) * ZOOM_STEP ** steps;
      this.#zoom = clamp(zoom, least, MOST_ZOOM);
      this.#redraw();
    }
  }

  #redraw() {
    if (!this.#drawPending) {
      this.#drawPending = true;
      requestAnimationFrame(() => {
        this.#drawPending = false;
        if (this.#world) {
          this.#stream(this.#world);
          this.#draw(this.#world);
        }
      });
    }
  }

  /**
   * The chunks in sight, nearest first.
   * @param {World} world
   */
  #inSight(world) {
    const pixels = this.#chunkPixels(world);
    const { cx: x, cz: z } = this.#centre;
    const across = this.#canvas.clientWidth / 2 / pixels;
    const up = this.#canvas.clientHeight / 2 / pixels;
    const low = this.#inside(world, { cx: Math.round(x - across), cz: Math.round(z - up) });
    const high = this.#inside(world, { cx: Math.round(x + across), cz: Math.round(z + up) });
    const places = [];
    for (let cz = low.cz; cz <= high.cz; cz++) {
      for (let cx = low.cx; cx <= high.cx; cx++) {
        places.push({ cx, cz });
      }
    }
    return places.sort((a, b) => Math.hypot(a.cx - x, a.cz - z) - Math.hypot(b.cx - x, b.cz - z));
  }

  /**
   * Drops what is out of sight, which the browser's cache still holds, and asks for what is missing.
   * @param {World} world
   */
  #stream(world) {
    const wanted = new Map(this.#inSight(world).map((place) => [keyOf(place), place]));
    for (const [key, { picture }] of world.chunks) {
      if (picture && !wanted.has(key)) {
        picture.close();
        world.chunks.delete(key);
      }
    }
    for (const [key, place] of wanted) {
      if (!world.chunks.has(key) && world.loading < MOST_LOADING && !world.signal.aborted) {
        this.#load(world, place);
      }
    }
    this.#canvas.ariaBusy = String(world.loading > 0);
  }

  /**
   * @param {World} world
   * @param {Place} place
   */
  async #load(world, place) {
    world.chunks.set(keyOf(place), {});
    world.loading++;
    try {
      const { body } = await fetchReply(world.query.with({ ...place, format: "png" }), world.signal);
      world.chunks.set(keyOf(place), { picture: await createImageBitmap(body) });
    } catch (error) {
      if (!world.signal.aborted) {
        this.#host.fail(error);
      }
    }
    world.loading--;
    this.#redraw();
  }

  /** @param {World} world */
  #draw(world) {
    const context = freshContext(this.#canvas);
    const pixels = this.#chunkPixels(world);
    // Edges on whole device pixels leave no hairline between chunks.
    const snap = (/** @type {number} */ edge) => Math.round(edge * devicePixelRatio) / devicePixelRatio;
    /** @type {(place: Place) => [number, number, number, number]} */
    const boxOf = ({ cx, cz }) => {
      const left = this.#canvas.clientWidth / 2 + (cx - this.#centre.cx - 0.5) * pixels;
      const top = this.#canvas.clientHeight / 2 - (cz - this.#centre.cz + 0.5) * pixels;
      return [snap(left), snap(top), snap(left + pixels) - snap(left), snap(top + pixels) - snap(top)];
    };
    for (const place of this.#inSight(world)) {
      const picture = world.chunks.get(keyOf(place))?.picture;
      if (picture) {
        // Neighbours both hold the samples on their border, so each draws half of that pixel.
        context.drawImage(picture, 0.5, 0.5, picture.width - 1, picture.height - 1, ...boxOf(place));
      }
    }
    const middle = this.#middleChunk();
    context.strokeStyle = OUTLINE;
    context.strokeRect(...boxOf(middle));
    this.#caption.textContent = `cx ${middle.cx}, cz ${middle.cz} · drag to explore`;
  }
}
