// The player's figure, and the townsfolk, whom Seedbed walks about.

/**
 * @import * as Phaser from "phaser"
 * @import { Simulation } from "seedbed"
 */

export const TILE = 16;
const TICKS_PER_MILLISECOND = 60 / 1000;
const ROBES = [0x5b9bd5, 0x8fbf6a, 0xc77dbb, 0xd9d2c0];

/** @type {(scene: Phaser.Scene, robe: number) => Phaser.GameObjects.Graphics} */
export function drawPerson(scene, robe) {
  const figure = scene.add.graphics();
  figure.fillStyle(0x1c1830).fillRect(-3, -11, 6, 6).fillRect(-4, -6, 8, 10);
  return figure.fillStyle(0xf0c8a0).fillRect(-2, -10, 4, 4).fillStyle(robe).fillRect(-3, -5, 6, 8);
}

export class Townsfolk {
  #ticks = 0;

  /**
   * @param {Phaser.Scene} scene
   * @param {Simulation<any>} crowd
   * @param {number} rows The map's height in tiles.
   */
  constructor(scene, crowd, rows) {
    this.scene = scene;
    this.crowd = crowd;
    this.rows = rows;
    /** @type {Phaser.GameObjects.Graphics[]} By the agent's id. */
    this.figures = [];
  }

  /** @type {(time: number, milliseconds: number) => Promise<void>} */
  async walk(time, milliseconds) {
    this.#ticks += milliseconds * TICKS_PER_MILLISECOND;
    const whole = Math.floor(this.#ticks);
    this.#ticks -= whole;
    for (const { id, position } of this.crowd.frame.agents) {
      this.figures[id] ??= drawPerson(this.scene, ROBES[id % ROBES.length]).setName("townsperson");
      // Seedbed's z goes up the map, and Phaser's y goes down.
      this.figures[id].setPosition(position.x * TILE, (this.rows - position.z) * TILE);
    }
    await this.crowd.step(whole);
  }
}
