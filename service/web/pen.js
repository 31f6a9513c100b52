// Draws on a canvas through a camera. Places are on the plane, and line widths and text in pixels.
// The sums are done here, since a canvas's own transform is too coarse far from the origin.

import { overlap } from "./camera.js";
import { clamp } from "./dom.js";

/** @import { Bounds, Camera, Point } from "./camera.js" */

export const DARK = "#14161f";
export const INK = "#e8eaf2";
const FONT = "600 11px system-ui, sans-serif";
const LABEL_HEIGHT = 17;
const LABEL_PADDING = 5;
const LONGEST_LABEL = 28;
const FEWEST_GRID_PIXELS = 24;

/**
 * The least of 1, 2, 5, 10 and so on that is at least `least`.
 * @param {number} least
 */
export function roundLength(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

export class Pen {
  /** @type {Bounds[]} */
  #labels = [];

  /**
   * Matches the canvas to the camera's size, and clears it.
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   */
  constructor(canvas, camera) {
    const width = Math.round(camera.width * devicePixelRatio);
    const height = Math.round(camera.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    this.camera = camera;
    this.sight = camera.sight;
    /** One CSS pixel, in the plane's units. */
    this.pixel = 1 / camera.scale;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.reset();
    this.context.scale(devicePixelRatio, devicePixelRatio);
  }

  /**
   * Left, top, width and height on screen. Edges on whole device pixels leave no hairlines.
   * @param {Bounds} bounds
   * @returns {[number, number, number, number]}
   */
  box({ left, right, bottom, top }) {
    const snap = (/** @type {number} */ edge) => Math.round(edge * devicePixelRatio) / devicePixelRatio;
    const from = this.camera.toScreen({ x: left, y: top });
    const to = this.camera.toScreen({ x: right, y: bottom });
    return [snap(from.x), snap(from.y), snap(to.x) - snap(from.x), snap(to.y) - snap(from.y)];
  }

  /**
   * @param {Bounds} bounds
   * @param {string} colour
   */
  fill(bounds, colour) {
    this.context.fillStyle = colour;
    this.context.fillRect(...this.box(bounds));
  }

  /**
   * @param {Bounds} bounds
   * @param {string} colour
   */
  outline(bounds, colour, width = 1) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width });
    this.context.strokeRect(...this.box(bounds));
  }

  /**
   * @param {Point} centre
   * @param {number} radius
   * @param {string} colour
   */
  disc(centre, radius, colour, opacity = 1) {
    const { context, camera } = this;
    const { x, y } = camera.toScreen(centre);
    const pixels = radius * camera.scale;
    if (x > -pixels && y > -pixels && x < camera.width + pixels && y < camera.height + pixels) {
      context.beginPath();
      context.arc(x, y, pixels, 0, 2 * Math.PI);
      context.fillStyle = colour;
      context.globalAlpha = opacity;
      context.fill();
      context.globalAlpha = 1;
    }
  }

  /**
   * @param {Point[]} points
   * @param {string} colour
   */
  line(points, colour, width = 1, opacity = 1) {
    const { context } = this;
    context.beginPath();
    for (const point of points) {
      const { x, y } = this.camera.toScreen(point);
      context.lineTo(x, y);
    }
    Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round", globalAlpha: opacity });
    context.stroke();
    context.globalAlpha = 1;
  }

  /**
   * @param {Bounds} bounds
   * @param {string} colour
   */
  grid(bounds, colour, spacing = roundLength(FEWEST_GRID_PIXELS * this.pixel)) {
    const [left, right] = [Math.max(bounds.left, this.sight.left), Math.min(bounds.right, this.sight.right)];
    const [bottom, top] = [Math.max(bounds.bottom, this.sight.bottom), Math.min(bounds.top, this.sight.top)];
    for (let x = Math.ceil(left / spacing) * spacing; x < right; x += spacing) {
      this.line([{ x, y: bottom }, { x, y: top }], colour);
    }
    for (let y = Math.ceil(bottom / spacing) * spacing; y < top; y += spacing) {
      this.line([{ x: left, y }, { x: right, y }], colour);
    }
  }

  /**
   * Writes a tag `lift` pixels above a place, or as far below if an earlier tag is in the way.
   * If both are taken the tag is left out, unless it `insists`, when it looks further.
   * @param {Point} at
   * @param {string} text
   * @param {{colour?: string, ground?: string, lift?: number, insists?: boolean}} [style]
   */
  label(at, text, { colour = INK, ground = `${DARK}d0`, lift = 0, insists = false } = {}) {
    const { context, camera } = this;
    const { x, y } = camera.toScreen(at);
    if (x < 0 || y < 0 || x > camera.width || y > camera.height) {
      return;
    }
    const letters = [...text];
    const shown = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL).join("")}…` : text;
    Object.assign(context, { font: FONT, textAlign: "center", textBaseline: "middle" });
    const width = context.measureText(shown).width + 2 * LABEL_PADDING;
    const left = clamp(x - width / 2, 0, camera.width - width);
    const further = Math.abs(lift) + LABEL_HEIGHT + 1;
    const rooms = [lift, -lift, ...(insists ? [further, -further] : [])].map((up) => {
      const top = clamp(y - up - LABEL_HEIGHT / 2, 0, camera.height - LABEL_HEIGHT);
      return { left, right: left + width, bottom: top, top: top + LABEL_HEIGHT };
    });
    const room = rooms.find((each) => !this.#labels.some((other) => overlap(each, other)));
    if (room) {
      this.#labels.push(room);
      context.beginPath();
      context.roundRect(left, room.bottom, width, LABEL_HEIGHT, LABEL_PADDING);
      context.fillStyle = ground;
      context.fill();
      context.fillStyle = colour;
      context.fillText(shown, left + width / 2, room.bottom + LABEL_HEIGHT / 2 + 0.5);
    }
  }
}
