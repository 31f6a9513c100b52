// What only a browser shows. Usage: node in_browser.mjs ADDRESS
import assert from "node:assert/strict";

import { withPage } from "./page.mjs";

async function inPage(address) {
  const { GroundStreamer, Seedbed } = await import("/seedbed.js");
  const clients = [new Seedbed(address), await Seedbed.offline(), await Seedbed.offline({ worker: true })];
  const dungeons = [];
  const hashes = [];
  for (const seedbed of clients) {
    dungeons.push(await (await seedbed.request("dungeon", { seed: "Zoë", interiors: true })).text());
    const game = await seedbed.simulate("snakes", { seed: "a", players: 1 });
    hashes.push((await game.step(30, { inputs: [{ heading: 90 }] })).hash);
  }

  const worker = clients[2];
  let turns = 0;
  const timer = setInterval(() => turns++);
  const shares = [];
  const control = new AbortController();
  const long = worker.generate("snakes", { seed: "a", snakes: 100, tick: 4000 }, { onProgress: (share) => shares.push(share) });
  const dropped = worker.generate("dungeon", { seed: "a" }, { signal: control.signal }).catch((error) => error.name);
  setTimeout(() => control.abort());
  await long;
  clearInterval(timer);

  const ground = new GroundStreamer(worker, "terrain", { seed: "a", size: 16 });
  ground.moveTo(0, 0);
  await ground.settled();
  const cut = worker.generate("dungeon", { seed: "a" }).catch((error) => error.message);
  worker.close();
  return { dungeons, hashes, turns, shares, dropped: await dropped, chunks: ground.chunks.size, cut: await cut };
}

const seen = await withPage([], (page) => page.evaluate(inPage, process.argv[2]));
assert.equal(new Set(seen.dungeons).size, 1);
assert.equal(new Set(seen.hashes).size, 1);
assert(seen.turns > 1, "the page went on while the worker worked");
assert(seen.shares.length > 1 && seen.shares[0] < seen.shares.at(-1));
assert.deepEqual([seen.dropped, seen.chunks, seen.cut], ["AbortError", 9, "The engine was closed."]);
