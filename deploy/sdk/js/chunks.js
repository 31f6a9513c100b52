// Reading a chunk of ground, in whichever format it came.

/**
 * @typedef {{cx: number, cz: number}} Place
 * @typedef {{load: (Place & {url: string})[], unload: Place[]}} TerrainWindow
 */

/**
 * @typedef {object} Chunk A sample's index is z * samples + x.
 * @property {number} cx
 * @property {number} cz
 * @property {number} samples On each side. 0 for a picture.
 * @property {Float32Array} heights Empty for a picture.
 * @property {Float32Array} [normals] With `normals`: x, y and z for each sample.
 * @property {Uint8Array} [biomes] With `biomes`: an id from `legend` for each sample.
 * @property {Float32Array} [water] In a world: its level, which equals the height where it is dry.
 *   A glb with no water in it has none.
 * @property {{id: number, name: string, color: string}[]} [legend]
 * @property {{vertices: number[], uvs: number[], triangles: number[]}} [mesh] With `mesh`.
 * @property {any} [reply] With the format json: the whole reply.
 * @property {ArrayBuffer} [bytes] With the formats png, png16 and glb: the file.
 */

const HIGHEST_LEVEL = 65535;
const GLB_JSON_START = 20;
const GLB_CHUNK_HEADER = 8;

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
 * The x, y and z of each vertex of each mesh in a glb.
 * @param {ArrayBuffer} bytes
 * @returns {Float32Array[]}
 */
function positionsIn(bytes) {
  const jsonSize = new DataView(bytes).getUint32(GLB_JSON_START - GLB_CHUNK_HEADER, true);
  const gltf = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, GLB_JSON_START, jsonSize)));
  return gltf.meshes.map((/** @type {any} */ mesh) => {
    const { bufferView, count } = gltf.accessors[mesh.primitives[0].attributes.POSITION];
    const start = GLB_JSON_START + jsonSize + GLB_CHUNK_HEADER + gltf.bufferViews[bufferView].byteOffset;
    return new Float32Array(bytes, start, 3 * count);
  });
}

/**
 * The ground's first vertices are its samples. The water has vertices only in and beside it.
 * @param {ArrayBuffer} bytes
 */
function fromGlb(bytes) {
  const [ground, pools] = positionsIn(bytes);
  const step = Math.abs(ground[3]); // x is negated for Unity.
  let samples = 1;
  while (ground[3 * samples + 2] === 0) samples++;
  const heights = Float32Array.from({ length: samples ** 2 }, (_, sample) => ground[3 * sample + 1]);
  const water = pools && heights.slice();
  for (let at = 0; at < pools?.length; at += 3) {
    const sample = (pools[at + 2] * samples + Math.abs(pools[at])) / step;
    water[sample] = Math.max(pools[at + 1], heights[sample]);
  }
  return { samples, heights, water, bytes };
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
  if (format === "glb") return { cx, cz, ...fromGlb(bytes) };
  if (format !== "f32" && format !== "raw16") return { cx, cz, samples: 0, heights: new Float32Array(), bytes };
  const heights = format === "f32" ? new Float32Array(bytes) : heightsOfLevels(bytes, response.headers);
  return { cx, cz, heights, samples: Math.sqrt(heights.length) };
}

/**
 * The height on a chunk's triangles.
 * @param {Pick<Chunk, "samples" | "heights">} chunk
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
