// Says what the page is waiting for, once the wait is long enough to notice.

import { byId, setText } from "./dom.js";

/**
 * @typedef {object} Wait
 * @property {string} what
 * @property {number} since
 * @property {string} trouble Why the last attempt failed, if one has.
 * @property {() => void} hurry Starts the next attempt now.
 */

const NOTICED_MILLISECONDS = 800;
const LONG_MILLISECONDS = 5000;
const REFRESH_MILLISECONDS = 200;

/** @type {Set<Wait>} */
const waits = new Set();
let timer = 0;

function refresh() {
  const all = [...waits];
  const wait = all.find(({ trouble }) => trouble) ?? all.at(0);
  const elapsed = wait ? Date.now() - wait.since : 0;
  byId("waiting").hidden = !wait?.trouble && elapsed < NOTICED_MILLISECONDS;
  if (!wait) {
    clearInterval(timer);
    timer = 0;
    return;
  }
  const text = wait.trouble ? `${wait.trouble} Trying ${wait.what} again…` : `Waiting for ${wait.what}…`;
  setText(byId("waiting-text"), text);
  setText(byId("waiting-time"), `${Math.round(elapsed / 1000)} s`);
  byId("hurry").hidden = !wait.trouble && elapsed < LONG_MILLISECONDS;
}

/**
 * @template T
 * @param {string} what
 * @param {(wait: Wait) => Promise<T>} work
 */
export async function whileWaiting(what, work) {
  const wait = { what, since: Date.now(), trouble: "", hurry: () => {} };
  waits.add(wait);
  timer ||= setInterval(refresh, REFRESH_MILLISECONDS);
  try {
    return await work(wait);
  } finally {
    waits.delete(wait);
  }
}

export function hurry() {
  waits.forEach((wait) => wait.hurry());
}
