// An endless map, with +z up. The request's chunk is outlined, and follows the middle of the screen.

import { around, boundsOfArea, middleOf, spanOf } from "./camera.js";
import { boundsOfChunk } from "./chunk_stream.js";
import { button, clamp } from "./dom.js";
import { describePlace, fetchFeatures, fetchHome } from "./landmarks.js";
import { Props } from "./props.js";
import { takes } from "./query.js";
import { Relief } from "./relief.js";
import { Surface } from "./surface.js";

/** @import { Bounds, Point } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Query } from "./query.js" */
/** @import { Entry, Scene } from "./surface.js" */
/** @import { Host, Showing } from "./views.js" */

// In pixels to a unit.
const MOST_SCALE = 64;
const GRID_FROM_SCALE = 24;
// Zoomed right out, a landmass is this wide in pixels.
const LANDMASS_PIXELS = 110;
const CHUNKS_AT_START = 3;
// Even a phone shows this far from its middle.
const PROPS_REACH_PIXELS = 100;
// A smaller chunk stays where it is, so that a look at the whole land leaves the request alone.
const FOLLOWED_PIXELS = 6;
const TOWN_RADII = 2.5;
const FARTHEST = 1e13;
const COLOURS = { outline: "#ffffff", shade: "#00000060", grid: "#00000018", town: "#fbf3e4" };
const STALE_OPACITY = 0.35;

/** @param {Query} query */
function chunkOf(query) {
  return { cx: query.number("cx"), cz: query.number("cz"), size: query.number("size") };
}

/** @param {{x: number, z: number, radius: number}} town */
function surroundingsOf({ x, z, radius }) {
  return around({ x, y: z }, TOWN_RADII * radius);
}

/**
 * A chunk and its neighbours, or less if props must show.
 * @param {Bounds} chunk
 * @param {Props | undefined} props
 */
function neighbourhoodOf(chunk, props) {
  const reach = (CHUNKS_AT_START * spanOf(chunk)) / 2;
  return around(middleOf(chunk), Math.min(reach, PROPS_REACH_PIXELS / (props?.leastScale ?? 0) || reach));
}

export class MapView {
  #host;
  #propsButton = button("Props", () => this.#toggleProps());
  #surface = new Surface("The map", this.#propsButton);
  element = this.#surface.element;
  /**
   * The request's chunk or area.
   * @type {Bounds | undefined}
   */
  #outline;
  #caption = "";
  /** @type {Relief | undefined} */
  #relief;
  /**
   * The last query's ground, which shows dimly until this one's has come.
   * @type {Relief | undefined}
   */
  #stale;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Showing} showing */
  async show({ query, reply, signal }) {
    const isChunk = takes(query.generator, "cx", "cz");
    const area = isChunk ? undefined : (await reply.document()).area;
    if (!isChunk && !area) {
      return false;
    }
    const landmass = await fetchHome(query, signal);
    const isOfProps = takes(query.generator, "layers");
    const props = this.#propsFor(query, signal);
    // Plain ground opens close up, where props would hide it.
    this.#propsButton.ariaPressed ??= String(isOfProps || landmass !== undefined);
    this.#propsButton.hidden = isOfProps || !props;

    const outline = area ? boundsOfArea(area) : boundsOfChunk(chunkOf(query));
    const near = area ? outline : neighbourhoodOf(outline, isOfProps ? props : undefined);
    const home = landmass ?? near;
    const namesAPlace = area || query.text("cx") || query.text("cz") || isOfProps;
    const isElsewhere = this.#setOutline(query, outline);
    const scene = { home, ...this.#sceneOf(query, landmass, props, signal) };
    this.#surface.show(scene, isElsewhere ? (namesAPlace ? near : home) : undefined);
    this.#showLegend(query, landmass, props?.legend ?? [], signal);
    return true;
  }

  /**
   * @param {Query} query
   * @param {Bounds | undefined} landmass
   * @param {Props | undefined} props
   * @param {AbortSignal} signal
   * @returns {Omit<Scene, "home">}
   */
  #sceneOf(query, landmass, props, signal) {
    const relief = new Relief(/** @type {Query} */ (query.relative()), signal, () => this.#surface.redraw());
    this.#stale ??= this.#relief;
    this.#relief = relief;
    const shownProps = () => (this.#propsButton.ariaPressed === "true" ? props : undefined);
    return {
      limits: around({ x: 0, y: 0 }, FARTHEST),
      mostScale: MOST_SCALE,
      leastScale: Math.max(relief.leastScale, landmass ? LANDMASS_PIXELS / spanOf(landmass) : 0),
      unit: "m",
      paint: (pen) => this.#paint(pen, relief, shownProps()),
      paintAbove: (pen) => this.#paintOutline(pen),
      pick: (at, reach) => shownProps()?.pick(at, reach),
      inquire: (at, reach, asking) => describePlace(query, at, reach, asking),
      moved: (centre) => takes(query.generator, "cx", "cz") && !signal.aborted && this.#follow(query, centre),
    };
  }

  #toggleProps() {
    this.#propsButton.ariaPressed = String(this.#propsButton.ariaPressed !== "true");
    this.#surface.redraw();
  }

  /** @param {Pen} pen */
  #paintOutline(pen) {
    if (this.#outline) {
      pen.outline(this.#outline, COLOURS.shade, 3.5);
      pen.outline(this.#outline, COLOURS.outline, 1.5);
    }
  }

  /**
   * The props are those of the family's form that has `layers`, whichever form is open.
   * @param {Query} query
   * @param {AbortSignal} signal
   */
  #propsFor(query, signal) {
    const view = query.family.find((generator) => takes(generator, "layers", "cx", "cz"));
    const arrived = () => this.#surface.redraw();
    return view && new Props(view === query.generator ? query : this.#host.recall(view), signal, arrived);
  }

  /**
   * The towns are added when they come, since the map need not wait for them.
   * @param {Query} query
   * @param {Bounds | undefined} landmass
   * @param {Entry[]} layers
   * @param {AbortSignal} signal
   */
  async #showLegend(query, landmass, layers, signal) {
    const chunk = {
      label: takes(query.generator, "cx") ? "chunk" : "area",
      colour: COLOURS.outline,
      places: () => (this.#outline ? [around(middleOf(this.#outline), spanOf(this.#outline))] : []),
    };
    this.#surface.setLegend([chunk, ...layers]);
    const features = landmass && (await fetchFeatures(query, landmass, signal).catch(() => undefined));
    if (features?.towns) {
      /** @type {Bounds[]} */
      const towns = features.towns.map(surroundingsOf);
      const entry = { label: "towns", colour: COLOURS.town, count: towns.length, places: () => towns };
      this.#surface.setLegend([chunk, entry, ...layers]);
    }
  }

  /**
   * @param {Query} query
   * @param {Bounds} outline
   * @returns {boolean} Whether it has moved.
   */
  #setOutline(query, outline) {
    const hasMoved = JSON.stringify(outline) !== JSON.stringify(this.#outline);
    this.#outline = outline;
    this.#caption = takes(query.generator, "cx") ? `cx ${query.number("cx")}, cz ${query.number("cz")}` : "";
    return hasMoved;
  }

  /**
   * @param {Query} query
   * @param {Point} centre
   */
  #follow(query, { x, y }) {
    if (query.number("size") * this.#surface.camera.scale < FOLLOWED_PIXELS) {
      return;
    }
    const index = (/** @type {string} */ axis, /** @type {number} */ at) =>
      clamp(Math.floor(at / query.number("size")), query.parameter(axis)?.min ?? 0, query.parameter(axis)?.max ?? 0);
    const place = { cx: index("cx", x), cz: index("cz", y) };
    const moved = query.with(place);
    if (this.#setOutline(moved, boundsOfChunk(chunkOf(moved)))) {
      this.#host.record(place);
    }
  }

  /**
   * @param {Pen} pen
   * @param {Relief} relief
   * @param {Props | undefined} props
   */
  #paint(pen, relief, props) {
    pen.context.globalAlpha = STALE_OPACITY;
    this.#stale?.paintKept(pen);
    pen.context.globalAlpha = 1;
    const ground = relief.paint(pen);
    if (ground.isWhole) {
      this.#stale = undefined;
    }
    if (pen.camera.scale >= GRID_FROM_SCALE) {
      pen.grid(pen.sight, COLOURS.grid, 1);
    }
    const above = props?.paint(pen);
    const isTooFar = props && pen.camera.scale < props.leastScale && props.leastScale < Infinity;
    const remark = ground.refusal ?? above?.refusal ?? (isTooFar ? "zoom in for props" : "");
    this.#surface.setCaption([this.#caption, remark].filter(Boolean).join(" · "));
    this.#surface.setBusy(!ground.isWhole || above?.isWhole === false);
  }
}
