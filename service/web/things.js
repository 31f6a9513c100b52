// Reads the things in any reply's lists by the fields that they have: where they are, and what.

import { figure } from "./dom.js";

/** @import { Point } from "./camera.js" */
/** @import { Note } from "./surface.js" */
/** @typedef {Record<string, any>} Thing */

// The colours of the daemon's own pictures.
export const PALETTE = [
  "#f25f5c", "#ff9f43", "#ffe066", "#a8e05f", "#3dd68c", "#35d0c5",
  "#4db8ff", "#6c8cff", "#a78bfa", "#e879f9", "#ff8fb8", "#d9c7a3",
];
// Steps of this many through the palette meet every colour, and never two alike in a row.
const PALETTE_STRIDE = 5;
const MOST_LINES = 7;

/**
 * A colour for each of a few things that must be told apart.
 * @param {number} index
 */
export function distinctColour(index) {
  return PALETTE[(2 + Math.abs(index) * PALETTE_STRIDE) % PALETTE.length];
}

/**
 * Seen from above.
 * @param {any} place
 * @returns {Point | undefined}
 */
export function pointOf(place) {
  const point = { x: place?.x, y: place?.z ?? place?.y };
  return typeof point.x === "number" && typeof point.y === "number" ? point : undefined;
}

/**
 * @param {Record<string, unknown>} holder
 * @returns {[string, any[]][]}
 */
export function listsOf(holder) {
  return Object.entries(holder).flatMap(([name, value]) => (Array.isArray(value) ? [[name, value]] : []));
}

/**
 * What sort of thing it is: the first text that it has beside its id, or else its list's name.
 * @param {string} list
 * @param {Thing} thing
 */
export function titleOf(list, thing) {
  const texts = Object.entries(thing).filter(([name, value]) => name !== "id" && typeof value === "string");
  return String(thing.name || texts.at(0)?.[1] || list);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function lineOf(name, value) {
  if (typeof value === "number") {
    return `${name} ${figure(value)}`;
  }
  return value === true ? name : `${name} ${value}`;
}

/**
 * A thing's plain fields, as a few short lines.
 * @param {string} title
 * @param {Thing} thing
 * @returns {Note}
 */
export function noteOf(title, thing) {
  const { x, y, z, ...rest } = { ...thing, ...thing.position };
  const place = Object.entries({ x, y, z }).filter(([, value]) => typeof value === "number");
  const lines = Object.entries(rest)
    .filter(([, value]) => (value || value === 0) && !(value instanceof Object) && value !== title)
    .slice(0, MOST_LINES)
    .map(([name, value]) => lineOf(name, value));
  const where = place.map(([name, value]) => lineOf(name, value)).join("   ");
  return { title, lines: where ? [...lines, where] : lines };
}
