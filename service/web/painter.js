// Draws sprites on a canvas, in world units.

import { freshContext } from "./dom.js";
import { circlesOf } from "./scene.js";

/** @import { Bounds, Point, Sprite } from "./scene.js" */

const COLOURS = { ground: "#242938", grid: "#2d3345", wall: "#434b66", obstacle: "#565f82", dark: "#14161f" };
const MARGIN = 1.08;
const FEWEST_GRID_PIXELS = 24;
const NODE_RADIUS = 0.13;
const DOT_RADIUS = 0.045;
const MOST_WITH_TARGETS = 64;
// Up to this many, walkers that need not be to scale are drawn large enough to follow.
const MOST_ENLARGED = 500;
const ENLARGED_PIXELS = 5;
const FAINT = 0.3;

export class Painter {
  #context;
  #parameters;
  /** One CSS pixel, in world units. */
  #pixel;

  /**
   * Clears the canvas, and draws the ground.
   * @param {HTMLCanvasElement} canvas
   * @param {Bounds} bounds
   * @param {Record<string, any>} parameters
   */
  constructor(canvas, bounds, parameters) {
    const { left, right, bottom, top } = bounds;
    const { clientWidth: width, clientHeight: height } = canvas;
    this.#parameters = parameters;
    this.#pixel = MARGIN * Math.max((right - left) / (width || 1), (top - bottom) / (height || 1));
    this.#context = freshContext(canvas);
    this.#context.translate(width / 2, height / 2);
    this.#context.scale(1 / this.#pixel, -1 / this.#pixel);
    this.#context.translate(-(left + right) / 2, -(bottom + top) / 2);
    this.#ground(bounds);
    for (const circle of circlesOf(parameters)) {
      this.#disc(circle, circle.radius, COLOURS.obstacle);
    }
  }

  /** @param {Sprite[]} sprites */
  draw(sprites) {
    for (const sprite of sprites.filter(({ thing, angle }) => !thing.nodes && angle === undefined)) {
      this.#dot(sprite);
    }
    for (const sprite of sprites) {
      if (sprite.thing.nodes) {
        this.#body(sprite);
      } else if (sprite.angle !== undefined) {
        this.#walker(sprite, sprite.angle, sprites.length);
      }
    }
  }

  /** @param {Bounds} bounds */
  #ground({ left, right, bottom, top }) {
    const context = this.#context;
    context.fillStyle = COLOURS.ground;
    context.fillRect(left, bottom, right - left, top - bottom);
    const least = FEWEST_GRID_PIXELS * this.#pixel;
    const power = 10 ** Math.ceil(Math.log10(least));
    const spacing = power / 2 >= least ? power / 2 : power;
    context.beginPath();
    for (let x = Math.ceil(left / spacing) * spacing; x < right; x += spacing) {
      context.moveTo(x, bottom);
      context.lineTo(x, top);
    }
    for (let y = Math.ceil(bottom / spacing) * spacing; y < top; y += spacing) {
      context.moveTo(left, y);
      context.lineTo(right, y);
    }
    context.lineWidth = this.#pixel;
    context.strokeStyle = COLOURS.grid;
    context.stroke();
    context.strokeStyle = COLOURS.wall;
    context.strokeRect(left, bottom, right - left, top - bottom);
  }

  /**
   * @param {Point} centre
   * @param {number} radius
   * @param {string} colour
   */
  #disc({ x, y }, radius, colour, opacity = 1) {
    const context = this.#context;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.globalAlpha = opacity;
    context.fill();
    context.globalAlpha = 1;
  }

  /** @param {Sprite} sprite */
  #dot({ points: [centre], colour, thing }) {
    const weight = thing.weight > 1 ? thing.weight : 1;
    const radius = Math.max(DOT_RADIUS * Math.sqrt(weight), (thing.weight ? 1.5 : 3) * this.#pixel);
    if (weight > 1) {
      this.#disc(centre, 1.8 * radius, colour, FAINT);
    }
    this.#disc(centre, radius, colour);
  }

  /** @param {Sprite} sprite */
  #body({ points, colour, angle = 0, thing }) {
    const radius = Math.max(NODE_RADIUS, this.#pixel);
    const [head] = points;
    if (thing.boost) {
      points.forEach((node) => this.#disc(node, 1.7 * radius, colour, FAINT / 2));
    }
    if (thing.player) {
      this.#disc(head, 2.2 * radius, "white", FAINT);
    }
    for (let index = points.length - 1; index >= 0; index--) {
      this.#disc(points[index], radius, colour);
      if (index % 2 === 1) {
        this.#disc(points[index], radius, COLOURS.dark, FAINT);
      }
    }
    const onHead = (/** @type {number} */ turn, /** @type {number} */ reach) => ({
      x: head.x + Math.cos(angle + turn) * reach * radius,
      y: head.y + Math.sin(angle + turn) * reach * radius,
    });
    for (const side of [-1, 1]) {
      this.#disc(onHead(side, 0.6), 0.48 * radius, "white");
      this.#disc(onHead(0.8 * side, 0.7), 0.24 * radius, COLOURS.dark);
    }
  }

  /**
   * A drop whose point shows the heading, and lengthens with the speed.
   * @param {Sprite} sprite
   * @param {number} angle
   * @param {number} count How many sprites there are.
   */
  #walker({ points: [{ x, y }], colour, target, thing }, angle, count) {
    const context = this.#context;
    const isEnlarged = count <= MOST_ENLARGED && !this.#parameters.avoid;
    const radius = Math.max(this.#parameters.radius ?? 0, (isEnlarged ? ENLARGED_PIXELS : 1) * this.#pixel);
    if (target && count <= MOST_WITH_TARGETS) {
      context.beginPath();
      context.moveTo(x, y);
      context.lineTo(target.x, target.y);
      context.strokeStyle = colour;
      context.globalAlpha = FAINT;
      context.stroke();
      this.#disc(target, 2.5 * this.#pixel, colour, 2 * FAINT);
    }
    const reach = 1.3 + 0.7 * Math.min(1, Math.abs(thing.speed ?? 1));
    const shoulder = Math.acos(1 / reach);
    context.beginPath();
    context.arc(x, y, radius, angle + shoulder, angle - shoulder);
    context.lineTo(x + Math.cos(angle) * reach * radius, y + Math.sin(angle) * reach * radius);
    context.fillStyle = colour;
    context.fill();
  }
}
