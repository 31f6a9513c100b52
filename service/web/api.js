// Talks to the daemon, and tries again for as long as a failure may pass.

import { whileWaiting } from "./waiting.js";

/** @import { Catalogue, Pack, Query } from "./query.js" */
/** @import { Wait } from "./waiting.js" */
/** @typedef {{param: string, message: string}} FieldError */

// Found from this file's own address, which holds under any proxy's prefix.
export const API = new URL("../v1/", import.meta.url).href;
// Half of the daemon's limit, which leaves a proxy room. Longer queries go in a body.
const LONGEST_URL = 4096;
const CANNOT_BE_MET = 422;
const PASSING_STATUSES = [429, 502, 503, 504];
const FIRST_PAUSE_MILLISECONDS = 250;
const LONGEST_PAUSE_MILLISECONDS = 4000;
const FIRST_PATIENCE_MILLISECONDS = 30_000;

/** A reply that is not content. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{detail?: string, errors?: FieldError[]}} problem
   */
  constructor(status, problem) {
    super(problem.detail ?? `The server answered with status ${status}.`);
    this.errors = problem.errors ?? [];
    this.cannotBeMet = status === CANNOT_BE_MET;
    this.mayPass = PASSING_STATUSES.includes(status);
  }
}

export class Reply {
  /** @type {Promise<any> | undefined} */
  #document;
  #signal;

  /**
   * @param {Blob} body
   * @param {boolean} wasCached
   * @param {number} milliseconds
   * @param {AbortSignal} [signal]
   */
  constructor(body, wasCached, milliseconds, signal) {
    this.body = body;
    this.wasCached = wasCached;
    this.milliseconds = milliseconds;
    this.#signal = signal;
  }

  async document() {
    const parsed = await (this.#document ??= this.body.text().then(JSON.parse));
    this.#signal?.throwIfAborted();
    return parsed;
  }

  async picture() {
    const picture = await createImageBitmap(this.body);
    this.#signal?.throwIfAborted();
    return picture;
  }
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {number} patience In milliseconds.
 * @param {Wait} wait
 */
async function attempt(url, options, patience, wait) {
  const impatience = new AbortController();
  wait.hurry = () => impatience.abort();
  const timer = setTimeout(wait.hurry, patience);
  const start = performance.now();
  try {
    const signal = AbortSignal.any([impatience.signal, ...(options.signal ? [options.signal] : [])]);
    const response = await fetch(url, { ...options, signal });
    if (!response.ok) {
      // A proxy's own error page is not JSON.
      throw new Refusal(response.status, await response.json().catch(() => ({})));
    }
    const body = await response.blob();
    options.signal?.throwIfAborted();
    const wasCached = response.headers.get("X-Cache") === "HIT";
    return new Reply(body, wasCached, performance.now() - start, options.signal ?? undefined);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {number} milliseconds
 * @param {Wait} wait
 * @param {AbortSignal | null} [signal]
 * @returns {Promise<void>}
 */
function pause(milliseconds, wait, signal) {
  return new Promise((resolve) => {
    wait.hurry = () => resolve();
    setTimeout(resolve, milliseconds);
    signal?.addEventListener("abort", wait.hurry, { once: true });
  });
}

/**
 * @param {string} what
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<Reply>}
 */
function send(what, url, options = {}) {
  return whileWaiting(what, async (wait) => {
    // Patience grows, so that a reply that is merely slow comes in the end.
    for (let tries = 1; ; tries++) {
      try {
        return await attempt(url, options, tries * FIRST_PATIENCE_MILLISECONDS, wait);
      } catch (error) {
        if (options.signal?.aborted || (error instanceof Refusal && !error.mayPass)) {
          throw error;
        }
        wait.trouble = error instanceof Refusal ? "Seedbed is busy." : "Seedbed did not answer.";
      }
      const milliseconds = Math.min(FIRST_PAUSE_MILLISECONDS * 2 ** (tries - 1), LONGEST_PAUSE_MILLISECONDS);
      await pause(milliseconds, wait, options.signal);
    }
  });
}

/**
 * Asks once and says nothing, since the page asks again and again.
 * @returns {Promise<Pack[] | undefined>}
 */
export async function fetchPacks() {
  try {
    const response = await fetch(`${API}packs`, { signal: AbortSignal.timeout(FIRST_PATIENCE_MILLISECONDS) });
    return (await response.json()).packs;
  } catch {
    return undefined;
  }
}

/** @returns {Promise<Catalogue>} */
export async function fetchCatalogue() {
  const catalogue = await (await send("the list of generators", `${API}generators`)).document();
  return { ...catalogue, packs: (await fetchPacks()) ?? [] };
}

/**
 * @param {Query} query
 * @returns {{url: string, body?: string}}
 */
export function requestFor(query) {
  const url = `${API}${query}`;
  return url.length <= LONGEST_URL
    ? { url }
    : { url: API + query.generator.name, body: String(query.values) };
}

/**
 * @param {Query} query
 * @param {AbortSignal} [signal]
 */
export function fetchReply(query, signal) {
  const { url, body } = requestFor(query);
  const post = body && { method: "POST", body: new URLSearchParams(body) };
  return send(query.generator.name, url, { signal, ...post });
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export async function fetchDocument(query, signal) {
  return (await fetchReply(query, signal)).document();
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export async function fetchPicture(query, signal) {
  return (await fetchReply(query.with({ format: "png" }), signal)).picture();
}

/**
 * A picture that a tile map names.
 * @param {string} file
 * @param {AbortSignal} signal
 */
export async function fetchAsset(file, signal) {
  return (await send(file, `${API}assets/${encodeURIComponent(file)}`, { signal })).picture();
}

/**
 * For `catch`: gives nothing in place of what is over one of the daemon's limits.
 * @param {unknown} error
 */
export function unlessOverLimit(error) {
  if (!(error instanceof Refusal && error.cannotBeMet)) {
    throw error;
  }
  return undefined;
}

/** @param {string} mediaType */
export function isText(mediaType) {
  return /^text\/|json|xml/.test(mediaType);
}
