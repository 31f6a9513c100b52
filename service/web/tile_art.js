// Draws a Tiled map (TMJ) in its own art. A tile is one unit of the plane.

import { fetchAsset } from "./api.js";
import { overlap } from "./camera.js";
import { clamp } from "./dom.js";

/** @import { Bounds, Point } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @typedef {Record<string, any>} Tiled A map, tile set, layer or object, as the format has it. */

/**
 * @typedef {object} Tile
 * @property {ImageBitmap} picture
 * @property {[number, number, number, number]} source Left, top, width and height in the picture.
 * @property {Tiled} set
 * @property {Tiled} [about] Its entry among the set's `tiles`.
 * @property {Uint8ClampedArray} [mean] Its colour from afar.
 */

const FLIP_X = 1 << 31;
const FLIP_Y = 1 << 30;
const FLIP_DIAGONAL = 1 << 29;
const NUMBER = (1 << 28) - 1;
// With smaller tiles than this, in pixels, each is drawn as one colour.
const SMALLEST_TILE = 5;
const MOST_OVERVIEW_PIXELS = 4096;
// Tiles that are larger than the grid reach in from this far outside the screen.
const OVERHANG = 4;

/**
 * Where a tile object's x and y lie in its picture, as shares of its size from the top left.
 * @param {Tiled} set
 */
function anchorOf({ objectalignment: name = "unspecified" }) {
  if (name === "unspecified") {
    return { x: 0, y: 1 };
  }
  const share = (/** @type {string} */ low, /** @type {string} */ high) =>
    (1 - Number(name.includes(low)) + Number(name.includes(high))) / 2;
  return { x: share("left", "right"), y: share("top", "bottom") };
}

/**
 * @param {number} width
 * @param {number} height
 */
function scratch(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  return /** @type {OffscreenCanvasRenderingContext2D} */ (context);
}

/** @param {Tile} tile */
function meanOf({ picture, source }) {
  const [, , width, height] = source;
  const context = scratch(width, height);
  context.drawImage(picture, ...source, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const sums = [0, 0, 0, 0];
  data.forEach((value, at) => (sums[at % 4] += at % 4 === 3 ? value : value * data[at | 3]));
  return Uint8ClampedArray.from(sums, (sum, channel) => sum / (channel === 3 ? width * height : sums[3]));
}

/**
 * @param {ImageBitmap} picture
 * @param {string} tint As #rrggbb or #aarrggbb.
 */
function tinted(picture, tint) {
  const context = scratch(picture.width, picture.height);
  context.drawImage(picture, 0, 0);
  Object.assign(context, { globalCompositeOperation: "multiply", fillStyle: `#${tint.slice(-6)}` });
  context.fillRect(0, 0, picture.width, picture.height);
  context.globalCompositeOperation = "destination-in";
  context.globalAlpha = tint.length === "#aarrggbb".length ? parseInt(tint.slice(1, 3), 16) / 255 : 1;
  context.drawImage(picture, 0, 0);
  return context.canvas.transferToImageBitmap();
}

export class TileArt {
  #pictures;
  /** @type {Map<string, ImageBitmap>} */
  #tinted = new Map();
  /** @type {Map<string | number, Tile | undefined>} */
  #tiles = new Map();
  /** @type {Map<Tiled, OffscreenCanvas>} */
  #overviews = new Map();

  /**
   * @param {Tiled} map
   * @param {Map<string, ImageBitmap>} pictures By file name.
   * @param {Point} origin Where the map's bottom left corner lies.
   */
  constructor(map, pictures, origin) {
    this.map = map;
    this.#pictures = pictures;
    this.bounds = { left: origin.x, right: origin.x + map.width, bottom: origin.y, top: origin.y + map.height };
  }

  /**
   * @param {Tiled} map
   * @param {Point} origin
   * @param {AbortSignal} signal
   */
  static async load(map, origin, signal) {
    /** @type {Tiled[]} */
    const users = [...map.tilesets.flatMap((/** @type {Tiled} */ set) => [set, ...(set.tiles ?? [])]), ...map.layers];
    const files = [...new Set(users.flatMap(({ image }) => image || []))];
    const pictures = await Promise.all(files.map((file) => fetchAsset(file, signal)));
    return new TileArt(map, new Map(files.map((file, index) => [file, pictures[index]])), origin);
  }

  /**
   * The type of the topmost tile at a place, "" if it has none, or nothing if no tile is there.
   * @param {Point} point
   */
  typeAt({ x, y }) {
    const { width, height, layers } = this.map;
    const column = Math.floor(x - this.bounds.left);
    const row = Math.floor(this.bounds.top - y);
    const isInside = column >= 0 && column < width && row >= 0 && row < height;
    /** @type {Tile[]} */
    const tiles = layers.flatMap((/** @type {Tiled} */ layer) =>
      (isInside && layer.data && this.#tile(layer.data[row * width + column])) || []);
    return tiles.length > 0 ? String(tiles.map(({ about }) => about?.type).filter(Boolean).at(-1) ?? "") : undefined;
  }

  /**
   * Before any rotation.
   * @param {Tiled} layer
   * @param {Tiled} object
   */
  boundsOf(layer, { gid, x, y, width = 0, height = 0 }) {
    const tile = this.#tile(gid);
    if (!tile) {
      return this.#place(layer, x, y, width, height);
    }
    const [wide, high] = [width || tile.source[2], height || tile.source[3]];
    const anchor = anchorOf(tile.set);
    const { x: right = 0, y: down = 0 } = tile.set.tileoffset ?? {};
    return this.#place(layer, x + right - anchor.x * wide, y + down - anchor.y * high, wide, high);
  }

  /** @param {Pen} pen */
  paint(pen) {
    const { context, camera } = pen;
    if (this.map.backgroundcolor) {
      pen.fill(pen.sight, `#${this.map.backgroundcolor.slice(-6)}`);
    }
    for (const layer of this.map.layers.filter((/** @type {Tiled} */ each) => each.visible)) {
      context.globalAlpha = layer.opacity;
      context.imageSmoothingEnabled = camera.scale * devicePixelRatio < this.map.tilewidth;
      if (layer.objects) {
        this.#paintObjects(pen, layer);
      } else if (layer.image) {
        const picture = this.#picture(layer.image, layer.tintcolor);
        context.drawImage(picture, ...pen.box(this.#place(layer, 0, 0, picture.width, picture.height)));
      } else if (layer.data && camera.scale < SMALLEST_TILE) {
        context.imageSmoothingEnabled = camera.scale < 1;
        context.drawImage(this.#overview(layer), ...pen.box(this.bounds));
      } else if (layer.data) {
        this.#paintCells(pen, layer);
      }
    }
    context.globalAlpha = 1;
  }

  /**
   * Takes a rectangle in the map's pixels from its top left.
   * @param {Tiled} layer
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @returns {Bounds}
   */
  #place({ offsetx = 0, offsety = 0 }, x, y, width, height) {
    const { tilewidth, tileheight } = this.map;
    const left = this.bounds.left + (x + offsetx) / tilewidth;
    const top = this.bounds.top - (y + offsety) / tileheight;
    return { left, right: left + width / tilewidth, bottom: top - height / tileheight, top };
  }

  /**
   * @param {string} file
   * @param {string} [tint]
   */
  #picture(file, tint) {
    const plain = /** @type {ImageBitmap} */ (this.#pictures.get(file));
    if (tint && !this.#tinted.has(tint + file)) {
      this.#tinted.set(tint + file, tinted(plain, tint));
    }
    return (tint && this.#tinted.get(tint + file)) || plain;
  }

  /**
   * @param {number} gid With any flips.
   * @param {string} [tint]
   */
  #tile(gid, tint) {
    const number = gid & NUMBER;
    const key = tint ? `${tint} ${number}` : number;
    if (number !== 0 && !this.#tiles.has(key)) {
      this.#tiles.set(key, this.#findTile(number, tint));
    }
    return this.#tiles.get(key);
  }

  /**
   * @param {number} number
   * @param {string} [tint]
   * @returns {Tile | undefined}
   */
  #findTile(number, tint) {
    const set = this.map.tilesets.filter((/** @type {Tiled} */ each) => each.firstgid <= number).at(-1);
    const id = number - set.firstgid;
    const about = set.tiles?.find((/** @type {Tiled} */ each) => each.id === id);
    if (!set.image) {
      const picture = about?.image && this.#picture(about.image, tint);
      return picture && { picture, source: [0, 0, picture.width, picture.height], set, about };
    }
    const { margin, spacing, columns, tilewidth, tileheight } = set;
    const left = margin + (id % columns) * (tilewidth + spacing);
    const top = margin + Math.floor(id / columns) * (tileheight + spacing);
    return { picture: this.#picture(set.image, tint), source: [left, top, tilewidth, tileheight], set, about };
  }

  /**
   * @param {Pen} pen
   * @param {Tile} tile
   * @param {number} gid
   * @param {number[]} box On screen.
   */
  #paintTile({ context }, { picture, source }, gid, [left, top, width, height]) {
    if ((gid & (FLIP_X | FLIP_Y | FLIP_DIAGONAL)) === 0) {
      context.drawImage(picture, ...source, left, top, width, height);
      return;
    }
    context.save();
    context.translate(left + width / 2, top + height / 2);
    context.scale(gid & FLIP_X ? -width : width, gid & FLIP_Y ? -height : height);
    if (gid & FLIP_DIAGONAL) {
      context.transform(0, 1, 1, 0, 0, 0);
    }
    context.drawImage(picture, ...source, -0.5, -0.5, 1, 1);
    context.restore();
  }

  /**
   * @param {Pen} pen
   * @param {Tiled} layer
   */
  #paintCells(pen, layer) {
    const { width, height, tilewidth, tileheight } = this.map;
    const { sight } = pen;
    const columnAt = (/** @type {number} */ x) => clamp(Math.floor(x - this.bounds.left), 0, width - 1);
    const rowAt = (/** @type {number} */ y) => clamp(Math.floor(this.bounds.top - y), 0, height - 1);
    const [first, last] = [columnAt(sight.left - OVERHANG), columnAt(sight.right + OVERHANG)];
    for (let row = rowAt(sight.top + OVERHANG); row <= rowAt(sight.bottom - OVERHANG); row++) {
      for (let column = first; column <= last; column++) {
        const gid = layer.data[row * width + column];
        const tile = this.#tile(gid, layer.tintcolor);
        if (tile) {
          // A tile stands on the bottom left corner of its cell.
          const [wide, high] = gid & FLIP_DIAGONAL ? [tile.source[3], tile.source[2]] : tile.source.slice(2);
          const x = column * tilewidth + (tile.set.tileoffset?.x ?? 0);
          const y = (row + 1) * tileheight - high + (tile.set.tileoffset?.y ?? 0);
          this.#paintTile(pen, tile, gid, pen.box(this.#place(layer, x, y, wide, high)));
        }
      }
    }
  }

  /**
   * @param {Pen} pen
   * @param {Tiled} layer
   */
  #paintObjects(pen, layer) {
    /** @type {Tiled[]} */
    const objects = layer.objects.filter((/** @type {Tiled} */ each) => each.gid && each.visible);
    if (layer.draworder !== "index") {
      objects.sort((a, b) => a.y - b.y);
    }
    for (const object of objects) {
      const tile = this.#tile(object.gid, layer.tintcolor);
      const bounds = this.boundsOf(layer, object);
      if (tile && (object.rotation || overlap(bounds, pen.sight))) {
        const [x, y] = pen.box(this.#place(layer, object.x, object.y, 0, 0));
        const [left, top, width, height] = pen.box(bounds);
        pen.context.save();
        pen.context.translate(x, y);
        pen.context.rotate((object.rotation * Math.PI) / 180);
        this.#paintTile(pen, tile, object.gid, [left - x, top - y, width, height]);
        pen.context.restore();
      }
    }
  }

  /**
   * A picture of a layer with a pixel for each tile, or for every few tiles of a vast map.
   * @param {Tiled} layer
   */
  #overview(layer) {
    const made = this.#overviews.get(layer);
    if (made) {
      return made;
    }
    const { width, height } = this.map;
    const stride = Math.ceil(Math.max(width, height) / MOST_OVERVIEW_PIXELS);
    const image = new ImageData(Math.ceil(width / stride), Math.ceil(height / stride));
    for (let row = 0; row < image.height; row++) {
      for (let column = 0; column < image.width; column++) {
        const tile = this.#tile(layer.data[(row * width + column) * stride], layer.tintcolor);
        if (tile) {
          image.data.set((tile.mean ??= meanOf(tile)), 4 * (row * image.width + column));
        }
      }
    }
    const context = scratch(image.width, image.height);
    context.putImageData(image, 0, 0);
    this.#overviews.set(layer, context.canvas);
    return context.canvas;
  }
}
