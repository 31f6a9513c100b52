import { keyOf, readChunk } from "./chunks.js";

/**
 * @import { Chunk, Place, TerrainWindow } from "./chunks.js"
 * @import { Seedbed } from "./client.js"
 * @import { Values } from "./values.js"
 */

/** Keeps the terrain round a player loaded, one whole move at a time. */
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
    const { world, seedbed } = this;
    // Only JSON holds more than heights. With nine decimals, its heights are those of f32.
    const more = !world.chunk_format && (world.biomes || world.normals || world.mesh);
    const format = String(world.chunk_format ?? (more ? "json" : "f32"));
    const have = [...this.chunks.values()].map(({ cx, cz }) => ({ cx, cz }));
    const values = { ...(more ? { decimals: 9 } : {}), ...world, x, z, have, chunk_format: format };
    const response = await seedbed.request(/** @type {string} */ ("terrain/window"), values);
    const { load, unload } = /** @type {TerrainWindow} */ (await response.json());
    const loaded = await Promise.all(load.map(async (link) => readChunk(link, format, await seedbed.follow(link.url))));
    for (const place of unload) this.chunks.delete(keyOf(place));
    for (const chunk of loaded) this.chunks.set(keyOf(chunk), chunk);
    return { loaded, unloaded: unload };
  }
}
