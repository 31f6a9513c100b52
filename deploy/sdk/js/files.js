// Loading the engine's code and packs, from wherever a game keeps them.

/**
 * @typedef {string | URL | ArrayBuffer | Uint8Array} Source
 *   Bytes, or a URL. In Node.js, a string that is no URL is a path.
 */

// In a variable, so that bundlers for the browser do not look for it.
const NODE_FILES = "node:fs/promises";

/**
 * @param {Source} source
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function bytesOf(source) {
  if (typeof source !== "string" && !(source instanceof URL)) {
    return new Uint8Array(/** @type {ArrayBuffer} */ (source));
  }
  const text = String(source);
  if (!("location" in globalThis) && !/^(https?|data|blob):/.test(text)) {
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ NODE_FILES);
    return readFile(text.startsWith("file:") ? new URL(text) : text);
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${text} gave status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let packaged;

/** @param {Source} source */
const compile = async (source) => WebAssembly.compile(await bytesOf(source));

/**
 * The package's own module is compiled once, however many engines there are.
 * @param {Source} [source]
 */
export function moduleOf(source) {
  if (source !== undefined) return compile(source);
  packaged ??= compile(new URL("./seedbed.wasm", import.meta.url)).catch((error) => {
    packaged = undefined;
    throw error;
  });
  return packaged;
}
