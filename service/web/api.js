// Talks to the daemon, and writes the curl line that does the same.

/** @import { Catalogue, Format, Query } from "./query.js" */
/** @typedef {{param: string, message: string}} FieldError */
/** @typedef {{body: Blob, cache: string | null, milliseconds: number}} Reply */

// Found from this file's own address, which holds under any proxy's prefix.
const API = new URL("../v1/", import.meta.url).href;
// Half of the daemon's limit, which leaves a proxy room. Longer queries go in a body.
const LONGEST_URL = 4096;
const CANNOT_BE_MET = 422;
const PRINTABLE_ASCII = /^[ -~]+$/;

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
  }
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function send(url, options) {
  const response = await fetch(url, options).catch((cause) => {
    throw new Error("Seedbed did not answer. Is it running?", { cause });
  });
  if (!response.ok) {
    // A proxy's own error page is not JSON.
    throw new Refusal(response.status, await response.json().catch(() => ({})));
  }
  return response;
}

/** @returns {Promise<Catalogue>} */
export async function fetchCatalogue() {
  return (await send(`${API}generators`)).json();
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
 * @returns {Promise<Reply>}
 */
export async function fetchReply(query, signal) {
  const { url, body } = requestFor(query);
  const start = performance.now();
  const response = await send(url, {
    signal,
    ...(body && { method: "POST", body: new URLSearchParams(body) }),
  });
  const content = await response.blob();
  signal?.throwIfAborted();
  return { body: content, cache: response.headers.get("X-Cache"), milliseconds: performance.now() - start };
}

/**
 * @param {Reply} reply
 * @param {AbortSignal} signal
 */
export async function documentOf(reply, signal) {
  const text = await reply.body.text();
  signal.throwIfAborted();
  return JSON.parse(text);
}

/** @param {string} mediaType */
export function isText(mediaType) {
  return /^text\/|json|xml/.test(mediaType);
}

/**
 * @param {Query} query
 * @param {Format} format
 */
export function fileName(query, format) {
  return `${query.generator.name.replaceAll("/", "-")}.${format.extension}`;
}

/** @param {string} word */
function shellQuoted(word) {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * @param {Query} query
 * @param {Format} format
 */
export function curlLine(query, format) {
  const { url, body } = requestFor(query);
  const output = isText(format.media_type) ? "" : ` --fail -o ${shellQuoted(fileName(query, format))}`;
  if (body) {
    return `curl ${shellQuoted(url)} --data-raw ${shellQuoted(body)}${output}`;
  }
  // A list is unreadable once escaped, so curl is left to escape any that is safe to paste.
  const lists = [...query.values].filter(
    ([name, value]) => query.parameter(name)?.kind === "list" && PRINTABLE_ASCII.test(value),
  );
  const rest = query.with(Object.fromEntries(lists.map(([name]) => [name, ""])));
  const data = lists.map(([name, value]) => ` --data-urlencode ${shellQuoted(`${name}=${value}`)}`).join("");
  return `curl ${shellQuoted(API + rest)}${data && ` --get${data}`}${output}`;
}
