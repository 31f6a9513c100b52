// The scattered props of an endless map, which appear once they would stand apart on screen.

import { fetchDocument } from "./api.js";
import { around, distance, nearest } from "./camera.js";
import { ChunkStream } from "./chunk_stream.js";
import { clamp } from "./dom.js";
import { distinctColour, noteOf, titleOf } from "./things.js";

/** @import { Point } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Query } from "./query.js" */
/** @import { Entry } from "./surface.js" */
/** @import { Thing } from "./things.js" */
/** @typedef {{point: Point, thing: Thing}} Prop */

// From the last layer back. Small, common things come last, and are mostly plants.
const COLOURS = ["#2c6b38", "#c9ccd4", "#c4573a", "#f2c14e", "#8f6be0", "#35b5d0"];
const SHADOW = "#0a140e60";
const FEWEST_SPACING_PIXELS = 7;
const SPACINGS_IN_A_CHUNK = 32;
const SMALLEST_PIXELS = 1.3;
const VISIT_RADII = 12;

/**
 * The `layers` of a query with every field filled in, or none if they are not a list.
 * @param {Query} query
 * @returns {Thing[]}
 */
function layersOf(query) {
  const fields = query.parameter("layers")?.fields ?? [];
  const defaults = Object.fromEntries(fields.map((field) => [field.name, field.default_value]));
  try {
    /** @type {Thing[]} */
    const layers = JSON.parse(query.text("layers") || query.fallback("layers"));
    return layers.map((layer) => ({ ...defaults, ...layer }));
  } catch {
    return [];
  }
}

export class Props {
  #layers;
  #size;
  #stream;
  /** @type {Prop[]} */
  #shown = [];

  /**
   * @param {Query} query Of a view that takes `layers`.
   * @param {AbortSignal} signal
   * @param {() => void} arrived
   */
  constructor(query, signal, arrived) {
    const layers = layersOf(query);
    this.#layers = new Map(layers.map(({ name, radius }, index) => {
      const place = layers.length - 1 - index;
      return [name, { radius: Number(radius), colour: COLOURS[place] ?? distinctColour(place) }];
    }));
    const spacing = Math.min(...layers.map((layer) => Number(layer.spacing)));
    this.#size = clamp(Math.ceil(SPACINGS_IN_A_CHUNK * spacing), 1, query.parameter("size")?.max ?? 1);
    /** They show from this many pixels to a unit. */
    this.leastScale = layers.length > 0 ? (FEWEST_SPACING_PIXELS * SPACINGS_IN_A_CHUNK) / this.#size : Infinity;
    this.#stream = new ChunkStream(async (place) => {
      /** @type {{props: Thing[]}} */
      const { props } = await fetchDocument(query.with(place), signal);
      return props.map((thing) => ({ thing, point: { x: thing.position.x, y: thing.position.z } }));
    }, signal, arrived);
  }

  /** @returns {Entry[]} */
  get legend() {
    return [...this.#layers].map(([label, { colour, radius }]) => ({
      label,
      colour,
      places: () => this.#shown
        .filter(({ thing }) => thing.layer === label)
        .map(({ point }) => around(point, VISIT_RADII * Math.max(radius, 1))),
    }));
  }

  /** @param {Pen} pen */
  paint(pen) {
    const { chunks, isWhole } = pen.camera.scale >= this.leastScale
      ? this.#stream.want(pen.sight, this.#size)
      : { chunks: [], isWhole: true };
    this.#shown = chunks.flatMap(({ content }) => content ?? []);
    for (const prop of this.#shown) {
      const radius = Math.max(this.#radiusOf(prop), SMALLEST_PIXELS * pen.pixel);
      const { x, y } = prop.point;
      if (radius > 2 * pen.pixel) {
        // The sun of the daemon's pictures stands in the north-west.
        pen.disc({ x: x + radius / 4, y: y - radius / 4 }, radius, SHADOW);
      }
      pen.disc(prop.point, radius, this.#layers.get(prop.thing.layer)?.colour ?? SHADOW);
    }
    return { isWhole, refusal: chunks.find(({ refusal }) => refusal)?.refusal };
  }

  /**
   * @param {Point} at
   * @param {number} reach
   */
  pick(at, reach) {
    const prop = nearest(this.#shown, (each) => distance(each.point, at) - this.#radiusOf(each), reach / 3);
    return prop && {
      ...noteOf(titleOf("prop", prop.thing), prop.thing),
      bounds: around(prop.point, this.#radiusOf(prop) + reach / 3),
    };
  }

  /** @param {Prop} prop */
  #radiusOf({ thing }) {
    return (this.#layers.get(thing.layer)?.radius ?? 0) * thing.scale;
  }
}
