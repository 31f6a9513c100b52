// One floor: its Tiled map, and what happens when the player steps on a tile.
import * as Phaser from "phaser";
import { TILE, Townsfolk, drawPerson } from "./people.js";

/**
 * @import { Simulation, TiledMap } from "seedbed"
 * @typedef {Phaser.Types.Tilemaps.TiledObject} TiledObject
 * @typedef {object} Floor
 * @property {number} floor
 * @property {TiledMap["map"]} map
 * @property {TiledMap["pictures"]} pictures
 * @property {Simulation<any>} crowd
 * @property {{coins: number, items: string[]}} purse
 * @property {() => void} descend
 */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(id: string, text: string) => void} */
const show = (id, text) => document.getElementById(id)?.replaceChildren(text);

/** @type {(object: TiledObject) => Record<string, any>} */
const propertiesOf = ({ properties = [] }) => Object.fromEntries(properties.map((/** @type {any} */ each) => [each.name, each.value]));

export class FloorScene extends Phaser.Scene {
  /** @type {Set<number>} */
  keys = new Set();
  /** @type {Map<string, Phaser.GameObjects.Sprite>} By "x,y". */
  things = new Map();
  /** @type {Map<string, number>} The key of each locked door's tile. */
  locks = new Map();
  at = { x: 0, y: 0 };

  /** @param {Floor} given */
  constructor(given) {
    super("floor");
    this.given = given;
  }

  preload() {
    this.cache.tilemap.add("floor", { format: Phaser.Tilemaps.Formats.TILED_JSON, data: this.given.map });
    for (const [name, picture] of this.given.pictures) {
      if (!this.textures.exists(name)) this.load.spritesheet(name, URL.createObjectURL(picture), { frameWidth: TILE });
    }
  }

  create() {
    const map = this.make.tilemap({ key: "floor" });
    for (const { name, image } of this.given.map.tilesets) map.addTilesetImage(name, image);
    for (const { name } of map.layers) map.createLayer(name, map.tilesets);
    for (const door of map.getObjectLayer("doors")?.objects ?? []) this.hang(map, door);
    for (const entity of map.getObjectLayer("entities")?.objects ?? []) this.place(map, entity);

    const townsfolk = new Townsfolk(this, this.given.crowd, map.height);
    const player = drawPerson(this, 0xf2b84b).setPosition((this.at.x + 0.5) * TILE, (this.at.y + 0.5) * TILE);
    this.cameras.main.setZoom(3).startFollow(player);
    this.input.keyboard?.on("keydown", (/** @type {KeyboardEvent} */ { key }) => {
      if (key in STEPS && this.tryToEnter(map, this.at.x + STEPS[key][0], this.at.y + STEPS[key][1])) {
        this.tweens.add({ targets: player, x: (this.at.x + 0.5) * TILE, y: (this.at.y + 0.5) * TILE, duration: 70 });
      }
    });
    this.events.on("update", townsfolk.walk, townsfolk).once("destroy", () => this.given.crowd.close());
    this.say("Walk with the arrow keys. Find the key, then the stairs.");
  }

  /** @type {(map: Phaser.Tilemaps.Tilemap, door: TiledObject) => void} */
  hang(map, door) {
    const { x = 0, y = 0, width = 0, height = 0 } = door;
    for (const tile of map.getTilesWithinWorldXY(x, y, width, height, {}, undefined, "door_tiles") ?? []) {
      if (door.name === "locked") this.locks.set(`${tile.x},${tile.y}`, propertiesOf(door).key);
      if (door.name === "open") tile.setVisible(false);
    }
  }

  /** @type {(map: Phaser.Tilemaps.Tilemap, entity: TiledObject) => void} */
  place(map, entity) {
    // Tiled places a tile object by its bottom left corner.
    const [x, y, gid] = [(entity.x ?? 0) / TILE, (entity.y ?? 0) / TILE - 1, entity.gid ?? 0];
    const set = map.tilesets.find((each) => each.containsTileIndex(gid));
    if (entity.type === "start") {
      this.at = { x, y };
    } else if (set?.image) {
      const sprite = this.add.sprite(x * TILE, y * TILE, set.image, gid - set.firstgid).setOrigin(0);
      this.things.set(`${x},${y}`, sprite.setName(entity.name).setData({ ...propertiesOf(entity), kind: entity.type }));
    }
  }

  /** @type {(map: Phaser.Tilemaps.Tilemap, x: number, y: number) => boolean} */
  tryToEnter(map, x, y) {
    const [thing, lock] = [this.things.get(`${x},${y}`), this.locks.get(`${x},${y}`)];
    if (map.layers.some((layer) => layer.data[y][x].properties.solid)) return false;
    if (lock !== undefined && !this.keys.has(lock)) return this.say("The door is locked.");
    if (thing && !this.meet(thing)) return false;
    if (!thing?.active) this.things.delete(`${x},${y}`);
    map.removeTileAt(x, y, false, false, "door_tiles");
    this.at = { x, y };
    return true;
  }

  /**
   * Tells whether the player may step onto it.
   * @param {Phaser.GameObjects.Sprite} thing
   */
  meet(thing) {
    const { purse, descend } = this.given;
    const { kind, key, value, price = 0 } = thing.data.values;
    if (kind === "entrance") return true;
    if (kind === "exit") {
      this.input.keyboard?.removeAllListeners();
      descend();
      return true;
    }
    if (price > purse.coins) return this.say(`The ${thing.name} costs ${price} coins.`);
    const isFoe = kind === "monster" || kind === "boss";
    if (isFoe && --thing.data.values.health > 0) return this.say(`You hit the ${thing.name}.`);
    if (kind === "key") this.keys.add(key);
    if (kind === "chest" || kind === "stock") purse.items.push(thing.name);
    purse.coins += kind === "drop" ? value : -price;
    this.say(`You ${isFoe ? "defeat" : "take"} the ${thing.name}.`);
    thing.destroy();
    return true;
  }

  /**
   * Gives false, so that a refusal can be said and returned in one line.
   * @param {string} message
   */
  say(message) {
    const { floor, purse } = this.given;
    show("status", [`Floor ${floor}`, `${purse.coins} coins`, `${this.keys.size} keys`, ...purse.items].join(" · "));
    show("message", message);
    return false;
  }
}
