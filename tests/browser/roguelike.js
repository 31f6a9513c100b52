// Plays docs/examples/roguelike with the keyboard. The way is planned on the level's JSON, which the
// game itself never reads.

const assert = require("node:assert/strict");
const { becomes, eventually, scenario } = require("./support.js");

const [FLOOR, DOOR] = [0, 2];
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const same = (a, b) => a.x === b.x && a.y === b.y;

/** The steps from one tile to another. It goes round the stairs, and round wares that cost money. */
function wayBetween(level, from, to) {
  const avoided = level.entities.filter(({ kind }) => kind === "stock" || kind === "exit");
  const ways = new Map([[from.y * level.width + from.x, []]]);
  for (const [index, way] of ways) {
    for (const [key, [dx, dy]] of Object.entries(STEPS)) {
      const next = { key, x: index % level.width + dx, y: Math.floor(index / level.width) + dy };
      const at = next.y * level.width + next.x;
      if (same(next, to)) return [...way, next];
      const isFree = [FLOOR, DOOR].includes(level.tiles[at]) && !avoided.some((each) => same(each, next));
      if (isFree && !ways.has(at)) ways.set(at, [...way, next]);
    }
  }
  throw new Error("There is no way.");
}

scenario("the player takes the key, opens the lock and goes down the stairs", { viewport: { width: 480, height: 320 } }, async ({ page, open, text }) => {
  await open("");
  await becomes(text("#status"), "Floor 1 · 0 coins · 0 keys");
  const level = await page.evaluate(async () => {
    window.game = (await import("./main.js")).game;
    const seedbed = await (await import("seedbed")).Seedbed.offline({ packs: ["abbey.pack"] });
    return seedbed.generate("level", { seed: "alpha", pack: "abbey", preset: "run" });
  });
  const where = async () => {
    const { x, y } = await page.evaluate(() => window.game.scene.getScene("floor").at);
    return { x, y: level.height - 1 - y };
  };
  // Phaser takes a key in its next frame.
  const press = async (key) => {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise((resolve) => window.game.events.once("poststep", resolve)));
  };
  const follow = async (way) => {
    for (const step of way) {
      for (let blows = 0; !same(await where(), step); blows++) {
        assert.ok(blows < 5, `Stuck before ${JSON.stringify(step)}`);
        await press(step.key);
      }
    }
  };
  assert.deepEqual(await where(), level.entrance);

  let wall = level.entrance.y;
  while (level.tiles[wall * level.width + level.entrance.x] === FLOOR) wall--;
  assert.notEqual(level.tiles[wall * level.width + level.entrance.x], DOOR);
  for (let y = level.entrance.y; y >= wall - 1; y--) await press("ArrowDown");
  assert.equal((await where()).y, wall + 1);

  const lockTiles = level.doors.filter(({ kind }) => kind === "locked").flatMap(({ tiles }) => tiles);
  const toExit = wayBetween(level, await where(), level.exit);
  const lock = toExit.findIndex((step) => lockTiles.some((tile) => same(tile, step)));
  await follow(toExit.slice(0, lock));
  await press(toExit[lock].key);
  assert.equal(await text("#message")(), "The door is locked.");
  assert.ok(same(await where(), toExit[lock - 1]));

  await follow(wayBetween(level, await where(), level.entities.find(({ kind }) => kind === "key")));
  assert.match(await text("#status")(), /1 keys/);

  const townsfolk = () => page.evaluate(() => window.game.scene.getScene("floor").children.getAll("name", "townsperson")
    .map(({ x, y }) => ({ x: Math.floor(x / 16), y: Math.floor(y / 16) })));
  const before = await townsfolk();
  await eventually(async () => assert.ok((await townsfolk()).filter((each, id) => !same(each, before[id] ?? each)).length > 5));
  for (const { x, y } of await townsfolk()) {
    assert.ok([FLOOR, DOOR].includes(level.tiles[(level.height - 1 - y) * level.width + x]));
  }

  const last = wayBetween(level, await where(), level.exit);
  await follow(last.slice(0, -1));
  await press(last.at(-1).key);
  await becomes(text("#status"), /^Floor 2 · \d+ coins · 0 keys/);
  await eventually(async () => assert.ok((await townsfolk()).length > 0));
});
