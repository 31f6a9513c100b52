// Which part of a plane is on screen. The plane has y up, and the screen has y down.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, right: number, bottom: number, top: number}} Bounds */

const MARGIN = 1.08;

/**
 * @param {Point} centre
 * @param {number} reach
 * @returns {Bounds}
 */
export function around({ x, y }, reach) {
  return { left: x - reach, right: x + reach, bottom: y - reach, top: y + reach };
}

/** @param {Bounds} bounds */
export function middleOf({ left, right, bottom, top }) {
  return { x: (left + right) / 2, y: (bottom + top) / 2 };
}

/** @param {Bounds} bounds */
export function spanOf({ left, right, bottom, top }) {
  return Math.max(right - left, top - bottom);
}

/**
 * @param {Bounds} a
 * @param {Bounds} b
 */
export function overlap(a, b) {
  return a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * The item with the least gap, if that is within `reach`.
 * @template Item
 * @param {Iterable<Item>} items
 * @param {(item: Item) => number} gapOf
 * @param {number} reach
 */
export function nearest(items, gapOf, reach) {
  let best;
  for (const item of items) {
    const gap = gapOf(item);
    if (gap <= reach) {
      [best, reach] = [item, gap];
    }
  }
  return best;
}

/**
 * Reads the four edges that parameters and replies give an area.
 * @param {Record<string, number>} area
 * @returns {Bounds}
 */
export function boundsOfArea(area) {
  return { left: area.min_x, right: area.max_x, bottom: area.min_z, top: area.max_z };
}

export class Camera {
  /** @type {Point} */
  centre = { x: 0, y: 0 };
  /** CSS pixels to a unit. */
  scale = 1;
  width = 1;
  height = 1;

  /** @returns {Bounds} */
  get sight() {
    const low = this.toPlane({ x: 0, y: this.height });
    const high = this.toPlane({ x: this.width, y: 0 });
    return { left: low.x, right: high.x, bottom: low.y, top: high.y };
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    return {
      x: this.width / 2 + (x - this.centre.x) * this.scale,
      y: this.height / 2 - (y - this.centre.y) * this.scale,
    };
  }

  /** @param {Point} pixel */
  toPlane({ x, y }) {
    return {
      x: this.centre.x + (x - this.width / 2) / this.scale,
      y: this.centre.y - (y - this.height / 2) / this.scale,
    };
  }

  /** @param {Bounds} bounds */
  scaleToFit({ left, right, bottom, top }) {
    return Math.min(this.width / (right - left), this.height / (top - bottom)) / MARGIN;
  }

  /**
   * Moves so that a point of the plane lies under a pixel.
   * @param {Point} point
   * @param {Point} pixel
   */
  pin(point, pixel) {
    const there = this.toPlane(pixel);
    this.centre = { x: this.centre.x + point.x - there.x, y: this.centre.y + point.y - there.y };
  }
}
