// A floor of tiles as a scene: its art, with tags on what matters and a name for everything.

import { fetchDocument, unlessOverLimit } from "./api.js";
import { around, distance, middleOf, nearest, overlap, spanOf } from "./camera.js";
import { DARK, INK } from "./pen.js";
import { distinctColour, noteOf } from "./things.js";
import { TileArt } from "./tile_art.js";

/** @import { Bounds, Point } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Query } from "./query.js" */
/** @import { Entry, Note } from "./surface.js" */
/** @import { Tiled } from "./tile_art.js" */

/**
 * An object of the map.
 * @typedef {object} Item
 * @property {string} type
 * @property {string} name
 * @property {Record<string, any>} properties
 * @property {number} [key] Which key it is, or which opens it.
 * @property {Bounds} bounds
 */

// In pixels to a tile.
const MOST_SCALE = 128;
const NAMES_FROM_SCALE = 44;
const VISIT_TILES = 7;
const TAG_LIFT = 10;
// In pixels: a smaller room has no tag.
const SMALLEST_TAGGED_ROOM = 12;
/** @type {Record<string, string | undefined>} */
const COLOURS = {
  start: "#3dd68c", boss: "#f25f5c", treasure: "#ffe066", shop: "#4db8ff", secret: "#a78bfa",
  monster: "#ff8fb8", chest: "#ff9f43", key: "#ffe066", lock: "#d9c7a3",
};
const LANDMARKS = ["start", "boss"];
const OTHER_COLOUR = "#9aa2bb";

/**
 * @param {TileArt} art
 * @returns {Item[]}
 */
function itemsOf(art) {
  /** @type {Tiled[]} */
  const layers = art.map.layers;
  return layers.flatMap((layer) => (layer.objects ?? []).map((/** @type {Tiled} */ object) => {
    const pairs = (object.properties ?? []).map((/** @type {Tiled} */ { name, value }) => [name, value]);
    const { key, ...properties } = Object.fromEntries(pairs);
    const isKey = Number.isInteger(key) && key >= 0;
    return {
      type: object.type ?? "",
      name: object.name ?? "",
      properties: isKey || key === -1 ? properties : Object.fromEntries(pairs),
      key: isKey ? key : undefined,
      bounds: art.boundsOf(layer, object),
    };
  }));
}

/** @param {Item} item */
function titleOf({ type, name, key }) {
  if (key !== undefined) {
    return type === "door" ? `lock ${key}` : `key ${key}`;
  }
  return type === "room" || type === "door" ? `${name} ${type}` : name || type || "object";
}

/**
 * What the legend counts an item as, if anything.
 * @param {Item} item
 */
function sortOf({ type, name, key }) {
  if (type === "door") {
    return key === undefined ? "" : "lock";
  }
  if (type === "room") {
    return name === "normal" || LANDMARKS.includes(name) ? "" : name;
  }
  return type;
}

/** @param {Item} item */
function surroundingsOf({ bounds }) {
  return around(middleOf(bounds), Math.max(VISIT_TILES, spanOf(bounds) / 2));
}

/**
 * @param {Item[]} items
 * @param {Point} point
 */
function smallestAt(items, point) {
  const there = items.filter(({ bounds }) => overlap(bounds, around(point, 0)));
  return nearest(there, ({ bounds }) => spanOf(bounds), Infinity);
}

/**
 * @param {Pen} pen
 * @param {Item} room
 */
function tagRoom(pen, { name, bounds }) {
  const style = { colour: COLOURS[name] ?? INK, insists: LANDMARKS.includes(name) };
  pen.label({ x: middleOf(bounds).x, y: bounds.top }, name, style);
}

/**
 * A key's tag is filled with its colour, and those of its locks are written in it.
 * @param {Pen} pen
 * @param {Item} item
 */
function tagThing(pen, item) {
  const lift = pen.camera.scale / 2 + TAG_LIFT;
  const colour = distinctColour(item.key ?? 0);
  const keyStyle = item.type === "door" ? { colour, lift } : { colour: DARK, ground: colour, lift, insists: true };
  pen.label(middleOf(item.bounds), titleOf(item), item.key === undefined ? { lift: -lift } : keyStyle);
}

export class Floor {
  mostScale = MOST_SCALE;
  #art;
  #items;
  #rooms;
  #things;

  /** @param {TileArt} art */
  constructor(art) {
    this.#art = art;
    this.#items = itemsOf(art);
    this.#rooms = this.#items.filter(({ type }) => type === "room");
    this.#things = this.#items.filter(({ type }) => type !== "room");
    this.home = art.bounds;
  }

  /**
   * Gives nothing if the floor is too large to be had as a tile map.
   * @param {Query} query Of a generator with the format tmj.
   * @param {AbortSignal} signal
   * @param {Point} [origin] Where its bottom left corner lies.
   */
  static async load(query, signal, origin = { x: 0, y: 0 }) {
    const map = await fetchDocument(query.with({ format: "tmj" }), signal).catch(unlessOverLimit);
    return map ? new Floor(await TileArt.load(map, origin, signal)) : undefined;
  }

  /** @returns {Entry[]} */
  get legend() {
    const sorts = new Set(this.#items.map(sortOf).filter(Boolean));
    const rank = (/** @type {string} */ sort) => (Object.keys(COLOURS).indexOf(sort) + 1 || Infinity);
    return [...sorts].sort((a, b) => rank(a) - rank(b) || 0).map((label) => {
      const items = this.#items.filter((item) => sortOf(item) === label).sort((a, b) => (a.key ?? 0) - (b.key ?? 0));
      const places = () => items.map(surroundingsOf);
      return { label, colour: COLOURS[label] ?? OTHER_COLOUR, count: items.length, places };
    });
  }

  /** @param {Pen} pen */
  paintArt(pen) {
    this.#art.paint(pen);
  }

  /** @param {Pen} pen */
  paint(pen) {
    this.paintArt(pen);
    const { scale } = pen.camera;
    const things = this.#things.filter(({ bounds }) => overlap(bounds, pen.sight));
    const keyed = things.filter(({ key }) => key !== undefined);
    // Where tags compete for room, the earlier ones win.
    this.#rooms.filter(({ name }) => LANDMARKS.includes(name)).forEach((room) => tagRoom(pen, room));
    keyed.filter(({ type }) => type !== "door").forEach((key) => tagThing(pen, key));
    keyed.filter(({ type }) => type === "door").forEach((lock) => tagThing(pen, lock));
    this.#rooms
      .filter((room) => sortOf(room) && spanOf(room.bounds) * scale >= SMALLEST_TAGGED_ROOM)
      .forEach((room) => tagRoom(pen, room));
    if (scale >= NAMES_FROM_SCALE) {
      things.filter(({ type, key }) => type !== "door" && key === undefined).forEach((thing) => tagThing(pen, thing));
    }
  }

  /**
   * A thing, or else the room, or else the tile.
   * @param {Point} point
   * @param {number} reach
   * @returns {Note | undefined}
   */
  pick(point, reach) {
    const tileType = this.#art.typeAt(point);
    const tile = { x: Math.floor(point.x), y: Math.floor(point.y) };
    const item = smallestAt(this.#things.filter(({ bounds }) => spanOf(bounds) < VISIT_TILES), point)
      ?? nearest(this.#things, ({ bounds }) => distance(middleOf(bounds), point), reach)
      ?? (tileType === undefined ? undefined : smallestAt(this.#items, point));
    if (item) {
      const title = titleOf(item);
      const note = noteOf(title, item.properties);
      const type = title.includes(item.type) || item.key !== undefined ? [] : [item.type];
      const ground = item.type === "room" && tileType ? [`on ${tileType}`] : [];
      return { title, lines: [...type, ...note.lines, ...ground], bounds: item.bounds };
    }
    const bounds = around({ x: tile.x + 0.5, y: tile.y + 0.5 }, 0.5);
    return tileType === undefined ? undefined : { ...noteOf(tileType || "tile", tile), bounds };
  }
}
