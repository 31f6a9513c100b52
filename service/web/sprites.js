// Reads any simulation's frame as sprites on a plane, going by the fields that its things have.

import { around } from "./camera.js";
import { distinctColour, listsOf, PALETTE, pointOf } from "./things.js";

/** @import { Bounds, Point } from "./camera.js" */
/** @import { Frame } from "./reel.js" */
/** @import { Entry } from "./surface.js" */
/** @import { Thing } from "./things.js" */

/**
 * @typedef {object} Sprite
 * @property {string} [key] The same in every frame, for a thing that has an id.
 * @property {string} list
 * @property {Thing} thing
 * @property {Point[]} points One, or a body from its head.
 * @property {number} [angle] In radians, anticlockwise from +x.
 * @property {Point} [target]
 * @property {string} colour
 */

const KIND_COLOURS = new Map([["dude", 6], ["teddy", 1]]);
const DEGREE = Math.PI / 180;
const TURN = 2 * Math.PI;
const LEADERS = 10;
const VISIT_UNITS = 4;

/**
 * @param {Thing} thing
 * @param {Thing[]} kinds Those that the request names, which get colours far apart.
 */
function colourOf(thing, kinds) {
  const kind = String(thing.kind ?? "");
  const place = kinds.findIndex(({ name }) => name === kind);
  if (place >= 0 && kinds.length > 1) {
    return distinctColour(place);
  }
  const spelling = [...kind].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const index = [thing.skin, thing.color, KIND_COLOURS.get(kind), spelling].find(Number.isInteger);
  return PALETTE[Math.abs(index) % PALETTE.length];
}

/**
 * @param {string} list
 * @param {Thing} thing
 * @param {Thing[]} kinds
 * @returns {Sprite}
 */
function spriteOf(list, thing, kinds) {
  /** @type {any[]} */
  const places = Array.isArray(thing.nodes) ? thing.nodes : [thing.position ?? thing];
  // On the ground a heading is Unity's yaw, and in two dimensions the mathematician's angle.
  const degrees = places[0]?.z === undefined ? thing.heading : 90 - thing.heading;
  return {
    key: thing.id === undefined ? undefined : `${list}/${thing.id}`,
    list,
    thing,
    points: places.flatMap((place) => pointOf(place) ?? []),
    angle: Number.isFinite(degrees) ? degrees * DEGREE : undefined,
    target: pointOf(thing.target),
    colour: colourOf(thing, kinds),
  };
}

/**
 * @param {Frame} frame
 * @param {Record<string, any>} parameters
 */
export function spritesOf(frame, { kinds = [] }) {
  return listsOf(frame)
    .flatMap(([name, list]) => list.flatMap((each) => (each instanceof Object ? spriteOf(name, each, kinds) : [])))
    .filter(({ points }) => points.length > 0);
}

/**
 * The ground to show, or nothing if the frame cannot be drawn.
 * @param {Record<string, any>} parameters As the reply resolved them.
 * @param {Frame} frame
 * @returns {Bounds | undefined}
 */
export function boundsOf(parameters, frame) {
  const points = spritesOf(frame, parameters).flatMap((sprite) => sprite.points);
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
 * The best few that have names, in the order of the frame's leaderboard.
 * @param {Frame} frame
 * @param {Sprite[]} sprites
 * @returns {Sprite[]}
 */
export function leadersOf(frame, sprites) {
  const named = new Map(sprites.filter(({ thing }) => thing.name).map((each) => [each.thing.id, each]));
  const ids = Array.isArray(frame.leaderboard) ? frame.leaderboard : [];
  return ids.flatMap((id) => named.get(id) ?? []).slice(0, LEADERS);
}

/**
 * The frame's leaders with their lengths, or else a count of each kind.
 * @param {Frame} frame
 * @param {Sprite[]} sprites
 * @returns {Entry[]}
 */
export function legendOf(frame, sprites) {
  const placeOf = (/** @type {Sprite} */ { points }) => around(points[0], VISIT_UNITS);
  if (frame.leaderboard) {
    return leadersOf(frame, sprites).map((each) => (
      { label: String(each.thing.name), colour: each.colour, count: each.points.length, places: () => [placeOf(each)] }
    ));
  }
  const kinds = new Set(sprites.map(({ thing }) => thing.kind).filter(Boolean));
  return [...kinds].slice(0, LEADERS).map((kind) => {
    const all = sprites.filter(({ thing }) => thing.kind === kind);
    return { label: String(kind), colour: all[0].colour, count: all.length, places: () => all.map(placeOf) };
  });
}
