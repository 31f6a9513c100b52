// Chooses how to show a query: by what its generator offers and returns, and never by its name.

import { FloorView } from "./floor_view.js";
import { MapView } from "./map_view.js";
import { PictureView } from "./picture_view.js";
import { PlanView } from "./plan_view.js";
import { PlayerView } from "./player_view.js";
import { takes } from "./query.js";
import { StatsView } from "./stats_view.js";
import { TableView } from "./table_view.js";
import { TextView } from "./text_view.js";

/** @import { Reply } from "./api.js" */
/** @import { Changes, Generator, Query } from "./query.js" */

/**
 * What a view may ask of the page.
 * @typedef {object} Host
 * @property {(changes: Changes) => void} change Sets values, and has the result shown.
 * @property {(changes: Changes) => void} record Sets values that the view is showing already.
 * @property {(generator: Generator) => Query} recall What another route's form holds.
 * @property {(error: unknown) => void} fail Reports a failure that came after `show`.
 */

/**
 * @typedef {object} Showing
 * @property {Query} query
 * @property {Reply} reply To the query as it stands.
 * @property {AbortSignal} signal Once it is aborted, the view must show nothing more of this query.
 * @property {boolean} isArrival Whether the user has come by a link or the history.
 */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(showing: Showing) => Promise<boolean>} show False if the reply does not suit the view.
 * @property {() => void} [hold] Stops whatever moves.
 */

/** @typedef {new (host: Host) => View} ViewClass */

/**
 * The views to try, best first. The last shows any reply.
 * @param {Query} query
 * @returns {ViewClass[]}
 */
export function viewsFor(query) {
  if (query.format) {
    return [PictureView, TextView];
  }
  const { generator, family: [base] } = query;
  const hasPicture = generator.formats.includes("png");
  const hasArea = takes(generator, "min_x", "min_z", "max_x", "max_z");
  const isOnGround = base.shapes.includes("ground") && base.formats.includes("png");
  /** @type {[ViewClass, boolean][]} */
  const views = [
    [PlayerView, takes(generator, "tick", "frames", "every")],
    [FloorView, generator.formats.includes("tmj")],
    [MapView, isOnGround && (takes(generator, "cx", "cz") || hasArea)],
    [PlanView, hasArea],
    [StatsView, generator !== base],
    [PictureView, hasPicture],
    [TableView, true],
    [TextView, true],
  ];
  return views.filter(([, suits]) => suits).map(([Kind]) => Kind);
}
