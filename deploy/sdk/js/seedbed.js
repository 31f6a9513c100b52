// Seedbed for browsers and Node.js. `new Seedbed(address)` asks a daemon, and `Seedbed.offline()`
// runs the same engine here.
export { ChunkStreamer } from "./chunk_streamer.js";
export { Seedbed } from "./client.js";
export { SeedbedError } from "./errors.js";
export { GroundStreamer } from "./ground_streamer.js";
export { Simulation } from "./simulation.js";

/**
 * @typedef {import("./values.js").Values} Values
 * @typedef {import("./schema.js").Problem} Problem
 * @typedef {Problem["errors"][number]} BadParameter
 * @typedef {import("./client.js").TiledMap} TiledMap
 * @typedef {import("./chunks.js").Place} Place
 * @typedef {import("./chunks.js").Chunk} Chunk
 * @typedef {import("./chunks.js").TerrainWindow} TerrainWindow
 * @typedef {import("./ground_streamer.js").GroundChunk} GroundChunk
 * @typedef {import("./ground_streamer.js").Props} Props
 */
