// The JavaScript client, online and offline. test_javascript.py gives it a daemon and a moody proxy.
import assert from "node:assert/strict";
import { describe, test } from "node:test";

const { SEEDBED_PACKAGE, DAEMON, PROXY, PACK, TOKEN } = process.env;
const { ChunkStreamer, GroundStreamer, Seedbed, SeedbedError } = await import(`${SEEDBED_PACKAGE}/seedbed.js`);

const online = new Seedbed(DAEMON);
const offline = await Seedbed.offline();
const dungeon = await online.generate("dungeon", { seed: "a" });
const refused = (status) => (error) => error instanceof SeedbedError && error.problem.status === status;
const LODS = [{ radius: 0, step: 1 }, { radius: 2, step: 4 }];

for (const [name, seedbed] of Object.entries({ online, offline })) {
  describe(name, () => {
    test("a number is one seed in a URL and in a body, or is refused", async () => {
      const long = Array.from({ length: 1000 }, (_, cx) => ({ cx, cz: 0 }));
      for (const [seed, text] of [[12345.0, "12345"], [0.25, "0.25"], [2n ** 64n, "18446744073709551616"]]) {
        for (const have of [[], long]) assert.equal((await seedbed.generate("terrain/window", { seed, have })).seed, text);
      }
      for (const seed of [2 ** 53, 1e21, NaN]) await assert.rejects(seedbed.generate("dungeon", { seed }), TypeError);
    });

    test("a game that is stepped, saved and restored is the game that one request gives", async () => {
      const values = { seed: "a", players: 1, snakes: 4 };
      const inputs = [{ tick: 10, heading: 90 }, { tick: 45, heading: -30, boost: true }];
      const [whole] = (await online.generate("snakes", { ...values, inputs, tick: 100 })).frames;
      const game = await seedbed.simulate("snakes", values);
      game.step(10);
      await game.step(35, { inputs: [{ heading: 90 }] });
      await assert.rejects(game.step(1, { inputs: [{ heading: 1, snake: 3 }] }), refused(422));
      await assert.rejects(game.step(-1), RangeError);
      const saved = await game.save();
      await game.close();
      await assert.rejects(game.step(), /closed/);
      for (const other of [online, offline]) {
        const again = await other.simulate("snakes", { ...values, ...saved });
        assert.deepEqual(await again.step(55, { inputs: [{ heading: -30, boost: true }] }), whole);
      }
      await assert.rejects(seedbed.simulate("snakes", { ...values, ...saved, seed: "b" }), SeedbedError);
    });

    test("fire reaches a crowd", async () => {
      const fire = [{ from: 20, to: 200 }];
      const crowd = await seedbed.simulate("crowd", { seed: "a" });
      await crowd.step(10);
      await crowd.step(90, { fire });
      assert.deepEqual(await crowd.step(200), (await online.generate("crowd", { seed: "a", fire, tick: 300 })).frames[0]);
    });

    test("a pack is added, and gives a Tiled map with its pictures, and a crowd to step", async () => {
      const admin = { name: "crypt", token: TOKEN };
      await assert.rejects(seedbed.addPack(new Uint8Array(9), admin), refused(400));
      assert.deepEqual(await seedbed.packs(), []);
      const { id } = await seedbed.addPack(PACK, admin);
      assert.deepEqual((await seedbed.packs()).map(({ ids }) => ids), [[id]]);

      const values = { seed: "a", pack: `crypt@${id}`, preset: "easy" };
      const { tilesets } = await seedbed.generate("dungeon", { ...values, format: "tmj" });
      for (const { image, imagewidth } of tilesets) {
        const png = await (await seedbed.follow(`/v1/assets/${image}`)).arrayBuffer();
        assert.equal(new DataView(png).getUint32(16), imagewidth);
      }

      const [whole] = (await online.generate("dungeon/crowd", { ...values, tick: 400 })).frames;
      const crowd = await seedbed.simulate("dungeon/crowd", values);
      for (const ticks of [1, 7, 92]) await crowd.step(ticks);
      const saved = await crowd.save();
      assert.deepEqual(await crowd.step(300), whole);
      assert.deepEqual(await (await online.simulate("dungeon/crowd", { ...values, ...saved })).step(300), whole);
    });

    test("ChunkStreamer passes on biomes, normals and chunk_format", async () => {
      const nearest = async (more) => (await new ChunkStreamer(seedbed, { seed: "a", size: 4, radius: 0, ...more }).moveTo(0, 0)).loaded[0];
      const plain = await nearest({});
      const rich = await nearest({ biomes: true, normals: true });
      assert.deepEqual([rich.heights, rich.biomes.length, rich.normals.length], [plain.heights, 25, 75]);
      assert.equal(new TextDecoder().decode((await nearest({ chunk_format: "glb" })).bytes.slice(0, 4)), "glTF");
      (await nearest({ chunk_format: "raw16" })).heights.forEach((height, at) => assert(Math.abs(height - plain.heights[at]) < 1e-3));
    });

    for (const generator of ["terrain", "world"]) {
      test(`GroundStreamer keeps the rings and props of ${generator}, and nothing else`, async () => {
        const shown = new Set();
        const [onLoad, onUnload] = [(thing) => shown.add(thing), (thing) => assert(shown.delete(thing))];
        const scatter = { layers: [{ name: "tree", spacing: 3 }] };
        const values = { seed: "a", size: 16 };
        const options = { scatter, onLoad, onUnload, onPropsLoad: onLoad, onPropsUnload: onUnload };
        const ground = new GroundStreamer(seedbed, generator, { ...values, lods: LODS }, options);
        for (const [x, z] of [[1.3, 2.9], [-1e-9, 7.1], [500.75, -40.5]]) {
          ground.moveTo(9000, 9000); // Left again before anything has come.
          ground.moveTo(x, z);
          await ground.settled();
          const place = { cx: Math.floor(x / 16), cz: Math.floor(z / 16) };
          assert.deepEqual([ground.chunks.size, ground.props.size, shown.size], [25, 9, 34]);
          for (const { cx, cz, step, samples } of ground.chunks.values()) {
            assert.deepEqual([step, samples], cx === place.cx && cz === place.cz ? [1, 17] : [4, 5]);
          }
          const { points } = await online.generate(`${generator}/points`, { seed: "a", points: [{ x, z }] });
          assert(Math.abs(ground.heightAt(x, z) - points[0].y) < 0.01);
          const { props } = await online.generate(`${generator}/scatter`, { ...values, ...place, ...scatter });
          assert.deepEqual(ground.props.get(`${place.cx},${place.cz}`).props, props);
        }
        ground.close();
        assert.equal(shown.size, 0);
      });
    }
  });
}

test("a daily seed comes only from a daemon", async () => {
  await assert.rejects(offline.daily("run"), /Only a daemon/);
  const today = await (await Seedbed.offline({ fallback: online })).daily("run");
  assert.match(today.seed, /^[0-9a-f]{32}$/);
  assert.deepEqual(await online.daily("run", today.date), today);
  assert.equal((await online.daily("run", "2020-02-29")).ends_at, "2020-03-01T00:00:00Z");
  await assert.rejects(online.daily("run", "9000-01-01"), refused(404));
});

test("a pack that is damaged, or too large for the memory, stops the start", async () => {
  await assert.rejects(Seedbed.offline({ packs: [PACK, new Uint8Array(9)] }), refused(400));
  await assert.rejects(Seedbed.offline({ packs: [new Uint8Array(5e6)], maxMemoryMb: 4 }), refused(503));
});

test("a busy daemon is asked again, as often as is allowed", async () => {
  assert.deepEqual(await new Seedbed(`${PROXY}/busy-1`).generate("dungeon", { seed: "a" }), dungeon);
  await assert.rejects(new Seedbed(`${PROXY}/busy-2`, { retries: 1 }).generate("dungeon", { seed: "a" }), refused(503));
});

test("a fallback answers for a daemon that is busy, down or stalled, but not for a refusal", async () => {
  for (const mood of ["busy-3", "down-1", "stalled-1"]) {
    const seedbed = new Seedbed(`${PROXY}/${mood}`, { fallback: offline, timeoutSeconds: 0.5 });
    assert.deepEqual(await seedbed.generate("dungeon", { seed: "a" }), dungeon);
    assert.equal((await (await seedbed.simulate("crowd", { seed: "a" })).step(5)).tick, 5);
  }
  const fallback = { follow: () => assert.fail("it was asked") };
  await assert.rejects(new Seedbed(DAEMON, { fallback }).generate("dungeon", { seed: "a", room: 1 }), refused(400));
});

test("GroundStreamer bounds its requests, and asks nothing within a chunk", async () => {
  const ground = new GroundStreamer(new Seedbed(`${PROXY}/slow-1`), "terrain", { seed: "a", size: 16, lods: LODS }, { maxInFlight: 3 });
  for (const x of [0, 1, 15.9]) {
    ground.moveTo(x, 0);
    await ground.settled();
  }
});

test("GroundStreamer drops what is on its way when the player leaves, and mends a failure", async (t) => {
  const signals = [];
  let follow = (_, { signal }) =>
    new Promise((_, reject) => {
      signals.push(signal);
      signal.onabort = () => reject(signal.reason);
    });
  const seedbed = { generate: (...given) => offline.generate(...given), follow: (...given) => follow(...given) };
  const ground = new GroundStreamer(seedbed, "terrain", { seed: "a", size: 4 }, { onError() {} });
  ground.moveTo(0, 0);
  while (signals.length < 4) await new Promise(setImmediate);
  follow = () => Promise.reject(new Error("no network"));
  ground.moveTo(400, 0);
  await assert.rejects(ground.settled(), /no network/);
  assert.deepEqual(signals.map(({ aborted }) => aborted), [true, true, true, true]);
  await new Promise(setImmediate);

  follow = (...given) => offline.follow(...given);
  const later = performance.now() + 2000;
  t.mock.method(performance, "now", () => later);
  ground.moveTo(400, 0);
  await ground.settled();
  assert.equal(ground.chunks.size, 9);
});

test("GroundStreamer reads a glb's heights and water as it reads JSON's", async () => {
  const values = { seed: "a", scale: 2000, size: 1024, step: 32, radius: 1, skirt: 5, decimals: 9 };
  const [json, ...glbs] = await Promise.all([{}, { chunk_format: "glb" }, { chunk_format: "glb", engine: "unity" }].map(async (format) => {
    const ground = new GroundStreamer(offline, "world", { ...values, ...format });
    ground.moveTo(0, 0);
    await ground.settled();
    const places = Array.from({ length: 3000 }, (_, index) => [index - 1000.25, (index * 37) % 3000 - 1000.5]);
    return places.map(([x, z]) => [ground.heightAt(x, z), ground.surfaceAt(x, z)]);
  }));
  assert(json.some(([height, surface]) => height < -1 && surface === 0) && json.some(([height, surface]) => height === surface));
  for (const glb of glbs) assert(glb.flat().every((level, index) => Math.abs(level - json[index >> 1][index & 1]) < 1e-6));
});

test("GroundStreamer keeps a chunk until the model of the next is built", async () => {
  const [events, finishers] = [[], []];
  const ground = new GroundStreamer(offline, "terrain", { seed: "a", size: 16, lods: [{ radius: 0, step: 1 }, { radius: 1, step: 4 }] }, {
    maxInFlight: 9,
    build: ({ cx, cz, step }) => (cx === 0 && cz === 0 ? new Promise((resolve) => finishers.push(() => resolve(step))) : 0),
    onLoad: ({ model }) => model && events.push(`load ${model}`),
    onUnload: ({ model }) => model && events.push(`unload ${model}`),
  });
  for (const x of [0, 16]) {
    const before = events.length;
    ground.moveTo(x, 0);
    while (finishers.length === 0) await new Promise(setImmediate);
    assert.equal(events.length, before);
    finishers.pop()();
    await ground.settled();
  }
  assert.deepEqual(events, ["load 1", "load 4", "unload 1"]);
});

test("long work tells its progress, and can be cancelled", async () => {
  const control = new AbortController();
  const shares = [];
  const onProgress = (share) => shares.push(share) === 3 && control.abort();
  const long = { seed: "a", snakes: 100, tick: 30000 };
  await assert.rejects(offline.generate("snakes", long, { signal: control.signal, onProgress }), { name: "AbortError" });
  assert(shares.length === 3 && shares[0] < shares[2] && shares[2] < 1);
  await assert.rejects(offline.generate("snakes", long, { onProgress: () => assert.fail("from the game") }), /from the game/);
  assert.deepEqual(await offline.generate("dungeon", { seed: "a" }), dungeon);
});

test("limits are kept", async () => {
  const modest = await Seedbed.offline({ maxReplyMb: 1, maxWorkSeconds: 0.25 });
  assert.deepEqual((await modest.generators()).limits, { work_seconds: 0.25, reply_bytes: 1 << 20 });
  await assert.rejects(modest.generate("terrain", { seed: "a", size: 1000 }), refused(422));
  await assert.rejects(Seedbed.offline({ memoMb: -1 }), RangeError);
  modest.close();
  await assert.rejects(modest.generate("dungeon", { seed: "a" }), /closed/);
});

test("memory that runs out gives a problem, and none is lost by it or by many calls", async () => {
  const small = await Seedbed.offline({ maxMemoryMb: 4 });
  const large = { seed: "a", size: 2000, format: "f32" };
  const fits = { seed: "a", size: 700, format: "f32" };
  const many = (count) => ({ seed: "a", players: 1, inputs: Array.from({ length: count }, (_, tick) => ({ tick, heading: 1 })) });
  await small.request("terrain", fits);
  for (const [name, values] of [["terrain", large], ["snakes", many(40000)], ["dungeon", { seed: "a".repeat(4e6) }]]) {
    await assert.rejects(small.request(name, values), refused(503));
  }
  const game = await small.simulate("snakes", { seed: "a", players: 1, snakes: 1, food: 0 });
  for (let turn = 0; turn < 20000; turn++) await game.step(1, { inputs: [{ heading: turn }] });
  await game.close();
  await small.request("terrain", fits);
  small.fallback = online;
  assert.equal((await small.request("terrain", large)).headers.get("X-Samples"), "2001");
});
