// A Seedbed client for browsers and for Node.js 18 or later.

/**
 * @typedef {Record<string, string | number | boolean | object[] | undefined>} Values
 * @typedef {{param: string, message: string}} BadParameter
 * @typedef {{type: string, status: number, detail: string, errors: BadParameter[]}} Problem
 * @typedef {{cx: number, cz: number}} Place
 * @typedef {{load: (Place & {url: string})[], unload: Place[]}} TerrainWindow
 * @typedef {Place & {samples: number, heights: Float32Array}} Chunk At z * samples + x.
 */

/** The daemon refused a request. The message says how to mend it. */
export class SeedbedError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.name = "SeedbedError";
    this.problem = problem;
  }
}

// Caches keep only what is fetched by GET, but the daemon and most proxies take no longer URL.
const LONGEST_PATH = 8000;

export class Seedbed {
  /** @param {string} address Such as "http://127.0.0.1:8080". */
  constructor(address) {
    this.address = address.replace(/\/$/, "");
  }

  /**
   * A generator's JSON reply.
   * @template [Reply=any]
   * @param {string} generator Such as "dungeon" or "terrain/window".
   * @param {Values} values
   * @returns {Promise<Reply>}
   */
  async generate(generator, values) {
    return /** @type {Reply} */ (await (await this.request(generator, values)).json());
  }

  /**
   * A generator's response, in any format.
   * @param {string} generator
   * @param {Values} values
   */
  request(generator, values) {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries(values)) {
      if (value !== undefined) {
        query.set(name, typeof value === "object" ? JSON.stringify(value) : String(value));
      }
    }
    const path = `/v1/${generator}?${query}`;
    return path.length <= LONGEST_PATH
      ? this.follow(path)
      : this.follow(`/v1/${generator}`, { method: "POST", body: JSON.stringify(values) });
  }

  /**
   * Fetches a url that a reply gave.
   * @param {string} url
   * @param {RequestInit} [options]
   */
  async follow(url, options) {
    const response = await fetch(this.address + url, options);
    if (response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
      throw new SeedbedError(/** @type {Problem} */ (await response.json()));
    }
    if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
    return response;
  }
}

/** Keeps the terrain round a player loaded. */
export class ChunkStreamer {
  /** @type {Map<string, Chunk>} By "cx,cz". */
  chunks = new Map();

  /**
   * @param {Seedbed} seedbed
   * @param {Values} world The seed, and any other parameters of terrain/window.
   */
  constructor(seedbed, world) {
    this.seedbed = seedbed;
    this.world = world;
  }

  /**
   * Await one call before the next. A call that fails changes nothing.
   * @param {number} x
   * @param {number} z
   * @returns {Promise<{loaded: Chunk[], unloaded: Place[]}>}
   */
  async moveTo(x, z) {
    const have = [...this.chunks.values()].map(({ cx, cz }) => ({ cx, cz }));
    const values = { ...this.world, x, z, have, chunk_format: "f32" };
    /** @type {TerrainWindow} */
    const { load, unload } = await this.seedbed.generate("terrain/window", values);
    const loaded = await Promise.all(
      load.map(async ({ cx, cz, url }) => {
        const heights = new Float32Array(await (await this.seedbed.follow(url)).arrayBuffer());
        return { cx, cz, heights, samples: Math.sqrt(heights.length) };
      }),
    );
    for (const { cx, cz } of unload) this.chunks.delete(`${cx},${cz}`);
    for (const chunk of loaded) this.chunks.set(`${chunk.cx},${chunk.cz}`, chunk);
    return { loaded, unloaded: unload };
  }
}
