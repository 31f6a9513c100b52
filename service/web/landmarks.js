// Asks a ground's views what lies at a place: its height and biome, and any town, river or road.

import { fetchDocument } from "./api.js";
import { around, boundsOfArea, distance, nearest } from "./camera.js";
import { clamp, figure } from "./dom.js";
import { takes } from "./query.js";
import { listsOf, noteOf, pointOf } from "./things.js";

/** @import { Bounds, Point } from "./camera.js" */
/** @import { Query } from "./query.js" */
/** @import { Note } from "./surface.js" */
/** @import { Thing } from "./things.js" */

/**
 * The features in an area, or nothing if the family has no view that gives them.
 * @param {Query} query
 * @param {Bounds} area
 * @param {AbortSignal} signal
 */
export async function fetchFeatures(query, { left, right, bottom, top }, signal) {
  const view = query.relative((generator) => takes(generator, "min_x", "min_z", "max_x", "max_z"));
  const edges = { min_x: Math.floor(left), max_x: Math.ceil(right), min_z: Math.floor(bottom), max_z: Math.ceil(top) };
  return view && fetchDocument(view.with(edges), signal);
}

/**
 * The bounds of the landmass at the origin, if the ground has landmasses.
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export async function fetchHome(query, signal) {
  const landmass = (await fetchFeatures(query, around({ x: 0, y: 0 }, 1), signal))?.landmasses?.[0];
  return landmass ? boundsOfArea(landmass) : undefined;
}

/**
 * @param {Point} point
 * @param {Point} from
 * @param {Point} to
 */
function gapToSegment(point, from, to) {
  const along = { x: to.x - from.x, y: to.y - from.y };
  const dot = (point.x - from.x) * along.x + (point.y - from.y) * along.y;
  const share = clamp(dot / (along.x ** 2 + along.y ** 2) || 0, 0, 1);
  return distance(point, { x: from.x + share * along.x, y: from.y + share * along.y });
}

/**
 * @param {string} title
 * @param {Thing} line With `points`.
 * @param {Point} at
 */
function candidateOnLine(title, { id, points }, at) {
  /** @type {Point[]} */
  const path = points.map(pointOf);
  const gaps = path.map((point, index) => gapToSegment(at, point, path[index + 1] ?? point) - points[index].width / 2);
  const gap = gaps.reduce((a, b) => Math.min(a, b), Infinity);
  const length = path.reduce((sum, point, index) => sum + distance(point, path[index + 1] ?? point), 0);
  const { width, bridge } = points[gaps.indexOf(gap)];
  return { gap, note: { ...noteOf(title, { length: Math.round(length), width, bridge, id }), path } };
}

/**
 * A round place, or else a line.
 * @param {Record<string, any>} features
 * @param {Point} at
 * @param {number} reach
 * @param {Thing} ground What the ground is at that very point.
 */
function featureAt(features, at, reach, ground) {
  const things = listsOf(features)
    .flatMap(([list, all]) => all.map((thing) => ({ title: list.replace(/s$/, ""), thing })));
  const places = things.filter(({ thing }) => thing.radius > 0 && pointOf(thing)).map(({ title, thing }) => {
    const centre = /** @type {Point} */ (pointOf(thing));
    // A radius only bounds a place. The biome tells whether the point is really in it.
    const radius = ground.biome === title ? thing.radius : 0;
    const note = { ...noteOf(title, thing), bounds: around(centre, Math.max(thing.radius, reach)) };
    return { gap: distance(centre, at) - radius, note };
  });
  const lines = things.filter(({ thing }) => thing.points).map(({ title, thing }) => candidateOnLine(title, thing, at));
  return (nearest(places, ({ gap }) => gap, reach) ?? nearest(lines, ({ gap }) => gap, reach / 2))?.note;
}

/**
 * @param {Query} query
 * @param {Point} at
 * @param {number} reach
 * @param {AbortSignal} signal
 * @returns {Promise<Note | undefined>}
 */
export async function describePlace(query, at, reach, signal) {
  const view = query.relative((generator) => takes(generator, "points"));
  const points = JSON.stringify([{ x: Number(at.x.toFixed(2)), z: Number(at.y.toFixed(2)) }]);
  const [features, reply] = await Promise.all([
    fetchFeatures(query, around(at, reach), signal),
    view && fetchDocument(view.with({ points }), signal),
  ]);
  if (!reply) {
    return undefined;
  }
  const [ground] = reply.points;
  const { x, y, z, water, normal, biome } = ground;
  const degrees = (Math.acos(normal.y) * 180) / Math.PI;
  const lines = [
    `height ${figure(y, 1)}`,
    water > y ? `under ${figure(water - y, 1)} of water` : `slope ${figure(degrees, 0)}°`,
    `x ${figure(x, 0)}   z ${figure(z, 0)}`,
  ];
  return (features && featureAt(features, at, reach, ground)) ?? { title: biome, lines };
}
