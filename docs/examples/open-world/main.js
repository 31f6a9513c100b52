// A walk through an endless world. Seedbed runs in the page, so no daemon is needed.
import { GroundStreamer, Seedbed } from "seedbed";
import { buildGround, buildProps, dispose } from "./models.js";
import { camera, draw, renderer, scene } from "./stage.js";
import { walk } from "./walker.js";

const world = {
  seed: new URLSearchParams(location.search).get("seed") || "alpha",
  scale: 6000, // The largest islands are about 6 km wide.
  size: 128,
  // Rings of detail: a sample every metre in the nearest chunks, and fewer farther out.
  lods: [{ radius: 1, step: 1 }, { radius: 3, step: 4 }, { radius: 7, step: 8 }, { radius: 12, step: 16 }],
  skirt: 30, // Hides the gaps where two rings meet.
  chunk_format: "glb",
  normals: true,
  biomes: true,
};

// An earlier layer has the right of way. All keep off water and roads.
const layers = [
  { name: "house", spacing: 11, radius: 5, towns: "only" },
  { name: "rock", spacing: 14, radius: 1, density: 0.5, clumping: 1, min_scale: 0.4, max_scale: 1.6 },
  { name: "woods", spacing: 7, radius: 1.5, clumping: 0.7, biomes: "forest,rainforest,swamp", names: "oak:2,birch,pine",
    min_scale: 0.7, max_scale: 1.3 },
  { name: "pine", spacing: 7, radius: 1.5, clumping: 0.7, biomes: "taiga", max_slope: 42, min_scale: 0.6, max_scale: 1.3 },
  { name: "groves", spacing: 8, radius: 1.5, density: 0.8, clumping: 1, clump_size: 110, biomes: "grassland",
    max_slope: 35, names: "oak:2,birch,pine:2", min_scale: 0.7, max_scale: 1.3 },
  { name: "bush", spacing: 9, radius: 1, density: 0.4, clumping: 0.8, biomes: "grassland,savanna,scrub",
    min_scale: 0.5, max_scale: 1.2 },
];

const seedbed = await Seedbed.offline({ worker: true });

export const ground = new GroundStreamer(seedbed, "world", world, {
  build: buildGround,
  onLoad: ({ model }) => scene.add(model),
  onUnload: ({ model }) => dispose(model),
  scatter: { layers },
  scatterRadius: 5,
  buildProps,
  onPropsLoad: ({ model }) => scene.add(model),
  onPropsUnload: ({ model }) => dispose(model),
});

const EYE_HEIGHT = 1.8;
let lastTime = 0;

// The walk starts at x = 0 and z = 0, which is dry, level ground in every world.
camera.rotation.y = 2.5;
renderer.setAnimationLoop((time) => {
  walk(camera, Math.min((time - lastTime) / 1000, 0.1));
  lastTime = time;
  const { x, z } = camera.position;
  ground.moveTo(x, z);
  const surface = ground.surfaceAt(x, z);
  if (surface !== undefined) camera.position.y = surface + EYE_HEIGHT;
  draw();
});
