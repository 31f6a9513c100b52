// Reading a chunk of ground, in whichever format it came.

/**
 * @typedef {{cx: number, cz: number}} Place
 * @typedef {{load: (Place & {url: string})[], unload: Place[]}} TerrainWindow
 */

/**
 * @typedef {object} Chunk A sample's index is z * samples + x.
 * @property {number} cx
 * @property {number} cz
 * @property {number} samples On each side. 0 for a picture or a model.
 * @property {Float32Array} heights Empty for a picture or a model.
 * @property {Float32Array} [normals] With `normals`: x, y and z for each sample.
 * @property {Uint8Array} [biomes] With `biomes`: an id from `legend` for each sample.
 * @property {Float32Array} [water] In a world: its level, which equals the height where it is dry.
 * @property {{id: number, name: string, color: string}[]} [legend]
 * @property {{vertices: number[], uvs: number[], triangles: number[]}} [mesh] With `mesh`.
 * @property {any} [reply] With the format json: the whole reply.
 * @property {ArrayBuffer} [bytes] With the formats png, png16 and glb: the file.
 */

const HIGHEST_LEVEL = 65535;

/** @param {Place} place */
export const keyOf = ({ cx, cz }) => `${cx},${cz}`;

/** @param {any} reply */
function fromJson(reply) {
  const { samples, heights, normals, biomes, water, legend, mesh } = reply;
  return {
    samples,
    heights: Float32Array.from(heights),
    normals: normals && Float32Array.from(normals),
    biomes: biomes && Uint8Array.from(biomes),
    water: water && Float32Array.from(water),
    legend,
    mesh,
    reply,
  };
}

/**
 * @param {ArrayBuffer} bytes
 * @param {Headers} headers
 */
function heightsOfLevels(bytes, headers) {
  const [low, high] = ["X-Height-Min", "X-Height-Max"].map((name) => Number(headers.get(name)));
  return Float32Array.from(new Uint16Array(bytes), (level) => low + (level / HIGHEST_LEVEL) * (high - low));
}

/**
 * @param {Place} place
 * @param {string} format
 * @param {Response} response
 * @returns {Promise<Chunk>}
 */
export async function readChunk({ cx, cz }, format, response) {
  if (format === "json") return { cx, cz, ...fromJson(await response.json()) };
  const bytes = await response.arrayBuffer();
  if (format !== "f32" && format !== "raw16") return { cx, cz, samples: 0, heights: new Float32Array(), bytes };
  const heights = format === "f32" ? new Float32Array(bytes) : heightsOfLevels(bytes, response.headers);
  return { cx, cz, heights, samples: Math.sqrt(heights.length) };
}

/**
 * The height on a chunk's triangles.
 * @param {Chunk} chunk
 * @param {number} u From 0 to 1 along x.
 * @param {number} v From 0 to 1 along z.
 */
export function heightIn({ samples, heights }, u, v) {
  const cells = samples - 1;
  const [column, row] = [u, v].map((share) => Math.min(Math.floor(share * cells), cells - 1));
  const [x, z] = [u * cells - column, v * cells - row];
  const at = row * samples + column;
  const [near, east, north, far] = [0, 1, samples, samples + 1].map((offset) => heights[at + offset]);
  return x + z <= 1
    ? near + x * (east - near) + z * (north - near)
    : far + (1 - x) * (north - far) + (1 - z) * (east - far);
}
