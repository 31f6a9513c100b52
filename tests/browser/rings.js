// Draws rings of detail in three.js against magenta. It borrows the open world's import map.

const assert = require("node:assert/strict");
const { scenario } = require("./support.js");

const RINGS = {
  size: 64,
  lods: [{ radius: 0, step: 1 }, { radius: 1, step: 4 }, { radius: 2, step: 8 }, { radius: 4, step: 32 }],
  chunk_format: "glb",
};

/**
 * Runs in the page. To a level camera, all that lies below a pixel of ground is ground too, so each
 * magenta pixel there is a hole.
 */
async function countPixels({ generator, values }) {
  const THREE = await import("three");
  const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
  const { GroundStreamer, Seedbed } = await import("seedbed");
  const [width, height] = [400, 400];
  const scene = new THREE.Scene();
  scene.background = new THREE.Color("magenta");
  scene.overrideMaterial = new THREE.MeshBasicMaterial({ color: "green" });
  window.seedbed ??= await Seedbed.offline();

  // On the world, the player stands at the highest of these places, as flat land has no gaps.
  const points = Array.from({ length: 400 }, (_, i) => ({ x: (i % 20 - 10) * 128 + 32, z: (Math.floor(i / 20) - 10) * 128 + 32 }));
  const found = await window.seedbed.generate(`${generator}/points`, { ...values.land, points });
  const { x, y, z } = found.points.reduce((a, b) => (a.y > b.y ? a : b));
  const ground = new GroundStreamer(window.seedbed, generator, { ...values.land, ...values.chunks }, {
    build: async ({ bytes }) => (await new GLTFLoader().parseAsync(bytes, "")).scene,
    onLoad: ({ model }) => scene.add(model),
  });
  ground.moveTo(x, z);
  await ground.settled();

  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(width, height);
  const gl = renderer.getContext();
  const camera = new THREE.PerspectiveCamera(90, width / height, 0.1, 1000);
  const pixels = new Uint8Array(4 * width * height);
  const counts = { chunks: ground.chunks.size, ground: 0, holes: 0 };
  for (let view = 0; view < 8; view++) {
    camera.position.set(x, y + (view < 4 ? 2 : 25), z);
    camera.rotation.y = view * Math.PI / 2 + 0.3;
    renderer.render(scene, camera);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    for (let column = 0; column < width; column++) {
      let isBelowGround = false;
      for (let row = height - 1; row >= 0; row--) {
        const isMagenta = pixels[4 * (row * width + column)] > 0;
        isBelowGround ||= !isMagenta;
        if (isBelowGround) counts[isMagenta ? "holes" : "ground"]++;
      }
    }
  }
  renderer.dispose();
  return counts;
}

for (const [generator, land] of [["terrain", { seed: "alpha" }], ["world", { seed: "alpha", scale: 4000 }]]) {
  scenario(`no magenta shows through four rings of ${generator} with skirts`, {}, async ({ page, open }) => {
    await page.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await open("");
    const count = (skirt) => page.evaluate(countPixels, { generator, values: { land, chunks: { ...RINGS, skirt } } });
    const [bare, skirted] = [await count(0), await count(20)];
    console.log(generator, { bare, skirted });
    assert.ok(bare.holes > 100, "Without skirts there are holes to find.");
    assert.ok(skirted.chunks === 81 && skirted.ground > 100_000);
    assert.equal(skirted.holes, 0);
  });
}
