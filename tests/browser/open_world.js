// Plays docs/examples/open-world. The test hands out the frames, so no result depends on speed.

const assert = require("node:assert/strict");
const { scenario } = require("./support.js");

const SMALL = { viewport: { width: 480, height: 300 } };
const SIZE = 128;
const EYE_HEIGHT = 1.8;

/** Opens the game. In the page, `game` has its modules' exports, and `frame()` plays 100 ms. */
async function start(page, open) {
  await page.addInitScript(() => {
    let waiting = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.frame = () => {
      const due = waiting;
      waiting = [];
      now += 100;
      due.forEach((callback) => callback(now));
    };
  });
  await open("");
  await page.evaluate(async () => {
    window.game = { ...await import("./main.js"), ...await import("./stage.js"), THREE: await import("three") };
    window.game.camera.rotation.y = 0; // Toward -z.
    window.frame();
    await window.game.ground.settled();
    window.frame();
  });
}

/** What is loaded, and how high the eye is over the meshes that are drawn under it. */
function look(page) {
  return page.evaluate(() => {
    const { THREE, camera, ground, scene } = window.game;
    const grounds = [...ground.chunks.values()].map((chunk) => chunk.model);
    scene.updateMatrixWorld();
    const [hit] = new THREE.Raycaster(camera.position, new THREE.Vector3(0, -1, 0)).intersectObjects(grounds);
    return {
      position: camera.position.toArray(),
      eye: hit.distance,
      steps: Object.fromEntries([...ground.chunks].map(([key, chunk]) => [key, chunk.step])),
      props: [...ground.props.values()].reduce((count, chunk) => count + chunk.props.length, 0),
      waters: scene.getObjectsByProperty("name", "water").length,
      strays: scene.children.filter((child) => child.isGroup).length - ground.chunks.size - ground.props.size,
    };
  });
}

/** Plays frames without drawing the land, which is slow in software. */
function play(page, frames) {
  return page.evaluate(async (count) => {
    const { ground, scene } = window.game;
    scene.visible = false;
    for (let played = 0; played < count; played++) window.frame();
    await ground.settled();
    scene.visible = true;
  }, frames);
}

scenario("the player walks on the ground, and the world streams", SMALL, async ({ page, open }) => {
  await start(page, open);
  const before = await look(page);
  assert.equal(Object.keys(before.steps).length, 25 * 25);
  assert.deepEqual(["0,0", "0,-2", "0,-7", "0,12", "0,-13"].map((key) => before.steps[key]), [1, 4, 8, 16, undefined]);
  assert.ok(before.props > 1000 && before.waters > 0);

  await page.keyboard.down("KeyW");
  await play(page, 10);
  assert.ok(Math.abs((await look(page)).position[2] + 6) < 1e-6);
  await page.keyboard.down("Shift");
  const heights = new Set();
  for (let leg = 0; leg < 8; leg++) {
    await play(page, 4);
    const { position, eye } = await look(page);
    assert.ok(Math.abs(eye - EYE_HEIGHT) < 0.1, `The eye is ${eye} above the ground.`);
    heights.add(position[1]);
  }
  assert.ok(heights.size > 2);

  const after = await look(page);
  assert.equal(Math.floor(after.position[2] / SIZE), -2);
  assert.equal(Object.keys(after.steps).length, 25 * 25);
  assert.deepEqual(["0,0", "0,-2", "0,12", "0,-13"].map((key) => after.steps[key]), [4, 1, undefined, 16]);
  assert.deepEqual([before.strays, after.strays], [0, 0]);

  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(400, 100);
  await play(page, 1);
  assert.ok((await look(page)).position[0] > 3, "Dragging to the right turns the walk toward +x.");
});
