// A program written for release 1.0's client. Usage: node drive.mjs ADDRESS SEED...
import assert from "node:assert/strict";

const { ChunkStreamer, Seedbed, SeedbedError } = await import(`${process.env.SEEDBED_PACKAGE}/seedbed.js`);

const [address, ...seeds] = process.argv.slice(2);
const seedbed = new Seedbed(address + "/");

for (const seed of seeds) {
  const loot = [{ name: seed.slice(0, 8), weight: 0.5 }];
  const reply = await seedbed.generate("chests", { seed, loot, max_x: 3e1, count: undefined });
  assert.deepEqual([reply.seed, reply.parameters.loot, reply.count], [seed, loot, 10]);
}

const tooLongForAUrl = Array.from({ length: 1000 }, (_, tick) => ({ tick, heading: tick }));
const game = await seedbed.generate("snakes", { seed: "a", players: 1, inputs: tooLongForAUrl });
assert.equal(game.parameters.inputs.at(1).heading, 1);

await assert.rejects(seedbed.generate("dungeon", { seed: "a", room: 3, shops: -1 }), (error) => {
  assert(error instanceof SeedbedError);
  assert.deepEqual(error.problem.errors.map(({ param }) => param), ["room", "shops"]);
  return true;
});

const world = { seed: seeds[0], size: 4 };
const streamer = new ChunkStreamer(seedbed, world);
const moves = [[0, 0, 9, 0], [3.9, 1, 0, 0], [-0.1, 1, 3, 3], [99, -99, 9, 9]];
for (const [x, z, loads, unloads] of moves) {
  const { loaded, unloaded } = await streamer.moveTo(x, z);
  assert.deepEqual([loaded.length, unloaded.length, streamer.chunks.size], [loads, unloads, 9]);
  const [cx, cz] = [Math.floor(x / world.size), Math.floor(z / world.size)];
  const held = streamer.chunks.get(`${cx},${cz}`);
  const asked = await seedbed.generate("terrain", { ...world, cx, cz, decimals: 9 });
  assert.deepEqual([held.samples, held.heights], [asked.samples, Float32Array.from(asked.heights)]);
}

const before = new Map(streamer.chunks);
await assert.rejects(streamer.moveTo(1e15, 0), SeedbedError);
assert.deepEqual(streamer.chunks, before);
console.log("done");
