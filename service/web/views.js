// Chooses how to show a query: by what its generator offers and returns, and never by its name.

import { MapView } from "./map_view.js";
import { PlayerView } from "./player_view.js";
import { PictureView, ReplyView } from "./reply_view.js";
import { TableView } from "./table_view.js";

/** @import { Reply } from "./api.js" */
/** @import { Catalogue, Changes, Query } from "./query.js" */

/**
 * What a view may ask of the page.
 * @typedef {object} Host
 * @property {Catalogue} catalogue
 * @property {(changes: Changes) => void} change Sets values, and has the result shown.
 * @property {(changes: Changes) => void} record Sets values that the view is showing already.
 * @property {(error: unknown) => void} fail Reports a failure that came after `show`.
 */

/**
 * `show` resolves to the reply that it showed, or to nothing if the reply's shape does not suit the
 * view. Once `signal` is aborted the view must stop, and must show nothing more of that query.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(query: Query, signal: AbortSignal) => Promise<Reply | undefined>} show
 */

/** @typedef {new (host: Host) => View} ViewClass */

/**
 * The views to try, best first. The last shows any reply.
 * @param {Query} query
 * @returns {ViewClass[]}
 */
export function viewsFor(query) {
  if (query.text("format")) {
    return [ReplyView];
  }
  const takes = (/** @type {string[]} */ ...names) =>
    names.every((name) => query.parameter(name)?.kind === "integer");
  const hasPicture = query.generator.formats.includes("png");
  return [
    ...(takes("tick", "frames", "every") ? [PlayerView] : []),
    ...(hasPicture && takes("cx", "cz") ? [MapView] : []),
    hasPicture ? PictureView : TableView,
    ReplyView,
  ];
}
