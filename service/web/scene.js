// Reads any simulation's frame as sprites on a plane, going by the fields that its things have.

/** @import { Frame } from "./reel.js" */
/** @typedef {Record<string, any>} Thing An element of one of a frame's lists. */
/** @typedef {{x: number, y: number}} Point Seen from above, with y up the screen. */
/** @typedef {{left: number, right: number, bottom: number, top: number}} Bounds */

/**
 * @typedef {object} Sprite
 * @property {string} [key] The same in every frame, for a thing that has an id.
 * @property {Thing} thing
 * @property {Point[]} points One, or a body from its head.
 * @property {number} [angle] In radians, anticlockwise from +x.
 * @property {Point} [target]
 * @property {string} colour
 */

// The colours of the daemon's own pictures.
const PALETTE = [
  "#f25f5c", "#ff9f43", "#ffe066", "#a8e05f", "#3dd68c", "#35d0c5",
  "#4db8ff", "#6c8cff", "#a78bfa", "#e879f9", "#ff8fb8", "#d9c7a3",
];
const KIND_COLOURS = new Map([["dude", 6], ["teddy", 1]]);
const DEGREE = Math.PI / 180;
const TURN = 2 * Math.PI;
const LEADERS = 10;

/**
 * @param {any} place
 * @returns {Point | undefined}
 */
function pointOf(place) {
  const point = { x: place?.x, y: place?.z ?? place?.y };
  return typeof point.x === "number" && typeof point.y === "number" ? point : undefined;
}

/** @param {Thing} thing */
function colourOf(thing) {
  const kind = String(thing.kind ?? "");
  const spelling = [...kind].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const index = [thing.skin, thing.color, KIND_COLOURS.get(kind), spelling].find(Number.isInteger);
  return PALETTE[Math.abs(index) % PALETTE.length];
}

/**
 * @param {string} list
 * @param {Thing} thing
 * @returns {Sprite}
 */
function spriteOf(list, thing) {
  /** @type {any[]} */
  const places = Array.isArray(thing.nodes) ? thing.nodes : [thing.position ?? thing];
  // On the ground a heading is Unity's yaw, and in two dimensions the mathematician's angle.
  const degrees = places[0]?.z === undefined ? thing.heading : 90 - thing.heading;
  return {
    key: thing.id === undefined ? undefined : `${list}/${thing.id}`,
    thing,
    points: places.flatMap((place) => pointOf(place) ?? []),
    angle: Number.isFinite(degrees) ? degrees * DEGREE : undefined,
    target: pointOf(thing.target),
    colour: colourOf(thing),
  };
}

/**
 * @param {Record<string, unknown>} holder
 * @returns {[string, any[]][]}
 */
function listsOf(holder) {
  return Object.entries(holder).flatMap(([name, value]) => (Array.isArray(value) ? [[name, value]] : []));
}

/** @param {Frame} frame */
export function spritesOf(frame) {
  return listsOf(frame)
    .flatMap(([name, list]) => list.filter((each) => each instanceof Object).map((each) => spriteOf(name, each)))
    .filter(({ points }) => points.length > 0);
}

/**
 * The ground to show, or nothing if the frame cannot be drawn.
 * @param {Record<string, any>} parameters As the reply resolved them.
 * @param {Frame} frame
 * @returns {Bounds | undefined}
 */
export function boundsOf(parameters, frame) {
  const points = spritesOf(frame).flatMap((sprite) => sprite.points);
  const right = Math.max(1, parameters.half_width ?? parameters.range);
  const top = Math.max(1, parameters.half_height ?? parameters.range);
  if (right && top) {
    const isEmpty = listsOf(frame).every(([, list]) => list.length === 0);
    return points.length > 0 || isEmpty ? { left: -right, right, bottom: -top, top } : undefined;
  }
  const nowhere = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  const including = (/** @type {Bounds} */ bounds, /** @type {Point} */ { x, y }) => ({
    left: Math.min(bounds.left, x - 1),
    right: Math.max(bounds.right, x + 1),
    bottom: Math.min(bounds.bottom, y - 1),
    top: Math.max(bounds.top, y + 1),
  });
  return points.length > 0 ? points.reduce(including, nowhere) : undefined;
}

/**
 * The circles among the parameters, such as obstacles.
 * @param {Record<string, any>} parameters
 * @returns {(Point & {radius: number})[]}
 */
export function circlesOf(parameters) {
  return listsOf(parameters).flatMap(([, list]) => list).flatMap((each) => {
    const centre = pointOf(each);
    return centre && each.radius > 0 ? [{ ...centre, radius: each.radius }] : [];
  });
}

/**
 * Moves each sprite `share` of the way to where it is in the next frame.
 * @param {Sprite[]} sprites
 * @param {Sprite[]} next
 * @param {number} share
 * @returns {Sprite[]}
 */
export function blend(sprites, next, share) {
  const later = new Map(next.map((sprite) => [sprite.key, sprite]));
  return sprites.map((sprite) => {
    const goal = sprite.key && later.get(sprite.key);
    if (!goal) {
      return sprite;
    }
    const points = sprite.points.map((from, index) => {
      const to = goal.points[index] ?? from;
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    });
    if (sprite.angle === undefined || goal.angle === undefined) {
      return { ...sprite, points };
    }
    const turn = goal.angle - sprite.angle;
    return { ...sprite, points, angle: sprite.angle + (turn - TURN * Math.round(turn / TURN)) * share };
  });
}

/**
 * The frame's leaders with their lengths, or else a count of each kind.
 * @param {Frame} frame
 * @param {Sprite[]} sprites
 * @returns {{label: string, colour: string, figure: number}[]}
 */
export function legendOf(frame, sprites) {
  if (Array.isArray(frame.leaderboard)) {
    const named = new Map(sprites.filter(({ thing }) => thing.name).map((each) => [each.thing.id, each]));
    return frame.leaderboard
      .flatMap((id) => named.get(id) ?? [])
      .slice(0, LEADERS)
      .map(({ thing, colour, points }) => ({ label: String(thing.name), colour, figure: points.length }));
  }
  const kinds = new Map();
  for (const { thing, colour } of sprites.filter((each) => each.thing.kind)) {
    kinds.set(thing.kind, { label: String(thing.kind), colour, figure: (kinds.get(thing.kind)?.figure ?? 0) + 1 });
  }
  return [...kinds.values()].slice(0, LEADERS);
}
