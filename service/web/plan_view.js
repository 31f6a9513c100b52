// Shows things that stand in an area, with the names that the user gave them.

import { fetchPicture, unlessOverLimit } from "./api.js";
import { around, boundsOfArea, distance, nearest, spanOf } from "./camera.js";
import { clamp } from "./dom.js";
import { DARK } from "./pen.js";
import { Surface } from "./surface.js";
import { distinctColour, listsOf, noteOf, pointOf, titleOf } from "./things.js";

/** @import { Bounds, Point } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Query } from "./query.js" */
/** @import { Entry } from "./surface.js" */
/** @import { Thing } from "./things.js" */
/** @import { Showing } from "./views.js" */
/** @typedef {{title: string, colour: string, point: Point, thing: Thing}} Marker */

const LAND = "#2f4a45";
// The daemon's picture of an area has this margin round the land, and a caption under it.
const PICTURE_MARGIN = 24;
const NARROWEST_LAND = 16;
const MOST_ZOOM = 200;
// A marker's radius, as a share of the usual gap between two, and its bounds in pixels.
const MARKER_SHARE = 0.16;
const MARKER_PIXELS = [1, 9];
const MOST_NAMED = 25;
const MOST_IN_LEGEND = 100;
const VISIT_GAPS = 2;

/**
 * The daemon's picture of the land with nothing on it, cut down to the area.
 * @param {Query} query
 * @param {Bounds} area
 * @param {AbortSignal} signal
 */
async function fetchLand(query, { left, right, bottom, top }, signal) {
  const canBeEmpty = query.generator.formats.includes("png") && query.parameter("count")?.min === 0;
  const page = canBeEmpty && (await fetchPicture(query.with({ count: 0 }), signal).catch(unlessOverLimit));
  if (!page) {
    return undefined;
  }
  const side = page.width - 2 * PICTURE_MARGIN;
  const aspect = (right - left) / (top - bottom) || 1;
  const [width, height] = [side * aspect, side / aspect].map((size) => clamp(Math.round(size), NARROWEST_LAND, side));
  return createImageBitmap(page, Math.floor((page.width - width) / 2), PICTURE_MARGIN, width, height);
}

/**
 * A name keeps the colour of its place in the parameters, whichever things a seed gives.
 * @param {Record<string, any>} document
 * @returns {Marker[] | undefined}
 */
function markersOf(document) {
  const lists = listsOf(document).filter(([, things]) => things.every((thing) => pointOf(thing?.position)));
  const names = listsOf(document.parameters).flatMap(([, items]) => items.flatMap((item) => item.name ?? []));
  const colours = new Map(names.map((name, index) => [name, distinctColour(index)]));
  return lists.length === 0 ? undefined : lists.flatMap(([list, things]) => things.map((thing) => {
    const title = titleOf(list, thing);
    const point = /** @type {Point} */ (pointOf(thing.position));
    return { title, colour: colours.get(title) ?? distinctColour(0), point, thing };
  }));
}

/**
 * @param {Marker[]} markers
 * @param {number} gap
 * @returns {Entry[]}
 */
function legendOf(markers, gap) {
  const titles = [...new Set(markers.map(({ title }) => title))].slice(0, MOST_IN_LEGEND);
  const entries = titles.map((label) => {
    const all = markers.filter(({ title }) => title === label);
    const places = () => all.map(({ point }) => around(point, VISIT_GAPS * gap));
    return { label, colour: all[0].colour, count: all.length, places };
  });
  return entries.sort((a, b) => b.count - a.count);
}

/**
 * @param {Pen} pen
 * @param {Marker[]} markers
 * @param {number} gap
 */
function paintMarkers(pen, markers, gap) {
  const { left, right, bottom, top } = pen.sight;
  const inSight = markers.filter(({ point: { x, y } }) => x >= left && x <= right && y >= bottom && y <= top);
  const pixels = clamp(MARKER_SHARE * gap * pen.camera.scale, MARKER_PIXELS[0], MARKER_PIXELS[1]);
  for (const { point, colour } of inSight) {
    if (pixels > 2) {
      pen.disc(point, (pixels + 1.5) * pen.pixel, DARK);
    }
    pen.disc(point, pixels * pen.pixel, colour);
  }
  const differ = markers.some(({ title }) => title !== markers[0].title);
  for (const { point, title, colour } of differ && inSight.length <= MOST_NAMED ? inSight : []) {
    pen.label(point, title, { colour, lift: 2 * MARKER_PIXELS[1] + 2 });
  }
}

export class PlanView {
  #surface = new Surface("The area, from above");
  element = this.#surface.element;

  /** @param {Showing} showing */
  async show({ query, reply, signal }) {
    const document = await reply.document();
    const home = boundsOfArea(document.parameters);
    const markers = markersOf(document);
    if (!markers || !(spanOf(home) > 0)) {
      return false;
    }
    const land = await fetchLand(query, home, signal);
    signal.throwIfAborted();
    const gap = spanOf(home) / Math.sqrt(markers.length + 1);
    this.#surface.show({
      home,
      mostScale: (MOST_ZOOM * MARKER_PIXELS[1]) / gap,
      unit: "m",
      paint(pen) {
        pen.fill(home, LAND);
        if (land) {
          pen.context.drawImage(land, ...pen.box(home));
        }
        paintMarkers(pen, markers, gap);
      },
      pick(at, reach) {
        const marker = nearest(markers, ({ point }) => distance(point, at), 1.5 * reach);
        return marker && { ...noteOf(marker.title, marker.thing), bounds: around(marker.point, 1.4 * reach) };
      },
    });
    this.#surface.setLegend(legendOf(markers, gap));
    const figures = Object.entries(document).filter(([name, value]) => name !== "version" && typeof value === "number");
    this.#surface.setCaption(noteOf("", Object.fromEntries(figures)).lines.join(" · "));
    return true;
  }
}
