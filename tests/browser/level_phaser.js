// Phaser loads a level's tmj and its tile sets from the daemon, and draws it.

const assert = require("node:assert/strict");
const { documentOf, scenario } = require("./support.js");

const [WALL, OBSTACLE, NOTHING] = [1, 3, 4];

/** Runs in the page. Gives what Phaser makes of each tile, in the order of a level's `tiles`. */
async function load(address) {
  const { tilesets } = await (await fetch(address)).json();
  const scene = await new Promise((resolve) => new window.Phaser.Game({
    type: window.Phaser.CANVAS, transparent: true, banner: false, audio: { noAudio: true },
    scene: {
      preload() {
        this.load.tilemapTiledJSON("level", address);
        tilesets.forEach((set) => this.load.image(set.name, `/v1/assets/${set.image}`));
      },
      create() { resolve(this); },
    },
  }));
  const map = scene.make.tilemap({ key: "level" });
  const sets = tilesets.map((set) => map.addTilesetImage(set.name));
  const layers = map.layers.map((layer) => map.createLayer(layer.name, sets));
  layers.forEach((layer) => layer.setCollisionFromCollisionGroup().setCollisionByProperty({ collides: true }).setCollisionByProperty({ solid: true }));
  scene.scale.resize(map.widthInPixels, map.heightInPixels);
  await new Promise((resolve) => scene.game.events.once("postrender", resolve));

  const { data } = scene.game.context.getImageData(0, 0, map.widthInPixels, map.heightInPixels);
  const tiles = Array.from({ length: map.width * map.height }, (_, at) => {
    const [x, row] = [at % map.width, map.height - 1 - Math.floor(at / map.width)];
    const middle = (row + 0.5) * map.tileHeight * map.widthInPixels + (x + 0.5) * map.tileWidth;
    return {
      drawn: data[4 * middle + 3] === 255,
      collides: layers.some((layer) => layer.getTileAt(x, row)?.collides),
    };
  });
  const exit = map.findObject("entities", (object) => object.type === "exit");
  return { tiles, exit: { x: exit.x / map.tileWidth, y: map.height - exit.y / map.tileHeight } };
}

for (const look of ["style=caves", "style=pack&pack=crypt"]) {
  scenario(`Phaser draws ${look}, and knows its walls`, {}, async ({ page }) => {
    const address = `level?seed=alpha&rooms=5&${look}`;
    const level = await documentOf(address);
    // An empty page of the test's own, at the daemon's origin.
    await page.route("**/game", (route) => route.fulfill({ contentType: "text/html", body: "<body>" }));
    await page.goto(`${process.env.SEEDBED_URL}/game`);
    await page.addScriptTag({ path: `${__dirname}/../node_modules/phaser/dist/phaser.min.js` });
    const { tiles, exit } = await page.evaluate(load, `/v1/${address}&format=tmj`);
    assert.deepEqual(exit, level.exit);
    assert.deepEqual(tiles.map((tile) => tile.drawn), level.tiles.map((tile) => tile !== NOTHING));
    assert.deepEqual(tiles.map((tile) => tile.collides),
                     level.tiles.map((tile) => tile === WALL || tile === OBSTACLE));
  });
}
