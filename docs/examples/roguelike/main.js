// A roguelike on a pack of its own. Seedbed runs in the page, so no daemon is needed.
import * as Phaser from "phaser";
import { Seedbed } from "seedbed";
import { FloorScene } from "./floor_scene.js";

const seed = new URLSearchParams(location.search).get("seed") || "alpha";
const seedbed = await Seedbed.offline({ packs: ["abbey.pack"] });

export const game = new Phaser.Game({
  type: Phaser.CANVAS,
  pixelArt: true,
  backgroundColor: "#282340",
  scale: { mode: Phaser.Scale.RESIZE },
  audio: { noAudio: true },
  banner: false,
});

const purse = { coins: 0, items: [] };

/** @param {number} floor */
async function enter(floor) {
  const values = { seed, pack: "abbey", preset: "run", floor };
  const { map, pictures } = await seedbed.tiledMap("level", values);
  const spawns = [{ mark: "start_room" }];
  const crowd = await seedbed.simulate("level/crowd", { ...values, agents: 12, spawns, shut: "locked" });
  game.scene.remove("floor");
  const descend = () => enter(floor + 1);
  game.scene.add("floor", new FloorScene({ floor, map, pictures, crowd, purse, descend }), true);
}

await enter(1);
