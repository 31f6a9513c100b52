// A simulation's frame as a scene: sprites on a floor, or on plain ground.

import { around, distance, nearest } from "./camera.js";
import { DARK } from "./pen.js";
import { circlesOf, leadersOf, spritesOf } from "./sprites.js";
import { noteOf, titleOf } from "./things.js";

/** @import { Bounds, Point } from "./camera.js" */
/** @import { Floor } from "./floor.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Frame } from "./reel.js" */
/** @import { Sprite } from "./sprites.js" */
/** @import { Thing } from "./things.js" */

const COLOURS = { ground: "#242938", grid: "#2d3345", wall: "#434b66", obstacle: "#565f82", goal: "#3dd68c" };
const MOST_SCALE = 160;
const NODE_RADIUS = 0.13;
const DOT_RADIUS = 0.045;
const MOST_WITH_TARGETS = 64;
// Up to this many, walkers are drawn large enough to follow.
const MOST_ENLARGED = 500;
// In pixels. Walkers that keep apart are enlarged less, so that they do not seem to overlap.
const ENLARGED = 5;
const ENLARGED_SOLID = 2.5;
const NAME_LIFT = 13;
const FAINT = 0.3;

/**
 * @param {Pen} pen
 * @param {Sprite} sprite
 */
function drawDot(pen, { points: [centre], colour, thing }) {
  const weight = thing.weight > 1 ? thing.weight : 1;
  const radius = Math.max(DOT_RADIUS * Math.sqrt(weight), (thing.weight ? 1.5 : 3) * pen.pixel);
  if (weight > 1) {
    pen.disc(centre, 1.8 * radius, colour, FAINT);
  }
  pen.disc(centre, radius, colour);
}

/**
 * @param {Pen} pen
 * @param {Sprite} sprite
 */
function drawBody(pen, { points, colour, angle = 0, thing }) {
  const radius = Math.max(NODE_RADIUS, pen.pixel);
  const [head] = points;
  if (thing.boost) {
    points.forEach((node) => pen.disc(node, 1.7 * radius, colour, FAINT / 2));
  }
  if (thing.player) {
    pen.disc(head, 2.2 * radius, "white", FAINT);
  }
  for (let index = points.length - 1; index >= 0; index--) {
    pen.disc(points[index], radius, colour);
    if (index % 2 === 1) {
      pen.disc(points[index], radius, DARK, FAINT);
    }
  }
  const onHead = (/** @type {number} */ turn, /** @type {number} */ reach) => ({
    x: head.x + Math.cos(angle + turn) * reach * radius,
    y: head.y + Math.sin(angle + turn) * reach * radius,
  });
  for (const side of [-1, 1]) {
    pen.disc(onHead(side, 0.6), 0.48 * radius, "white");
    pen.disc(onHead(0.8 * side, 0.7), 0.24 * radius, DARK);
  }
}

/**
 * A drop whose point shows the heading, and lengthens with the speed.
 * @param {Pen} pen
 * @param {Sprite} sprite
 * @param {number} pixels Its radius.
 */
function drawWalker({ context, camera }, { points: [centre], colour, angle = 0, thing }, pixels) {
  const { x, y } = camera.toScreen(centre);
  const reach = 1.3 + 0.7 * Math.min(1, Math.abs(thing.speed ?? 1));
  const shoulder = Math.acos(1 / reach);
  context.beginPath();
  context.arc(x, y, pixels, shoulder - angle, -shoulder - angle);
  context.lineTo(x + Math.cos(angle) * reach * pixels, y - Math.sin(angle) * reach * pixels);
  context.closePath();
  if (pixels >= ENLARGED_SOLID) {
    Object.assign(context, { strokeStyle: DARK, lineWidth: 2 });
    context.stroke();
  }
  context.fillStyle = colour;
  context.fill();
}

/** @param {Thing} goal */
function boundsOfGoal({ x, z, width, depth }) {
  return { left: x, right: x + width, bottom: z, top: z + depth };
}

export class Arena {
  mostScale = MOST_SCALE;
  /** @type {Frame} */
  frame = { tick: 0 };
  /** @type {Sprite[]} */
  sprites = [];
  /** @type {WeakMap<Frame, Sprite[]>} */
  #read = new WeakMap();
  #parameters;
  /** @type {Thing[]} */
  #goals;
  #floor;

  /**
   * @param {Bounds} home
   * @param {Record<string, any>} reply
   * @param {Floor} [floor]
   */
  constructor(home, { parameters, goals = [] }, floor) {
    this.home = home;
    this.#parameters = parameters;
    // Those that the daemon makes up, for want of any, cover the whole floor.
    this.#goals = goals.filter((/** @type {Thing} */ { source, name }) => name || source >= 0);
    this.#floor = floor;
  }

  /** @param {Frame} frame */
  spritesOf(frame) {
    const sprites = this.#read.get(frame) ?? spritesOf(frame, this.#parameters);
    this.#read.set(frame, sprites);
    return sprites;
  }

  /** @param {Pen} pen */
  paint(pen) {
    if (this.#floor) {
      this.#floor.paintArt(pen);
    } else {
      pen.fill(this.home, COLOURS.ground);
      pen.grid(this.home, COLOURS.grid);
      pen.outline(this.home, COLOURS.wall);
      circlesOf(this.#parameters).forEach((circle) => pen.disc(circle, circle.radius, COLOURS.obstacle));
    }
    for (const goal of this.#goals) {
      const bounds = boundsOfGoal(goal);
      pen.outline(bounds, COLOURS.goal);
      if (goal.name) {
        pen.label({ x: goal.x + goal.width / 2, y: bounds.top }, goal.name, { colour: COLOURS.goal, lift: NAME_LIFT });
      }
    }
  }

  /** @param {Pen} pen */
  paintAbove(pen) {
    const { sprites } = this;
    const isSolid = this.#floor || this.#parameters.avoid;
    const enlarged = sprites.length > MOST_ENLARGED ? 1 : isSolid ? ENLARGED_SOLID : ENLARGED;
    const pixels = Math.max((this.#parameters.radius ?? 0) * pen.camera.scale, enlarged);
    for (const sprite of sprites) {
      // On a floor the way to a target is not straight.
      if (sprite.target && !this.#floor && sprites.length <= MOST_WITH_TARGETS) {
        pen.line([sprite.points[0], sprite.target], sprite.colour, 1, FAINT);
        pen.disc(sprite.target, 2.5 * pen.pixel, sprite.colour, 2 * FAINT);
      } else if (!sprite.thing.nodes && sprite.angle === undefined) {
        drawDot(pen, sprite);
      }
    }
    for (const sprite of sprites) {
      if (sprite.thing.nodes) {
        drawBody(pen, sprite);
      } else if (sprite.angle !== undefined) {
        drawWalker(pen, sprite, pixels);
      }
    }
    leadersOf(this.frame, sprites).forEach(({ points: [head], thing, colour }, rank) => {
      const lift = NODE_RADIUS * pen.camera.scale + NAME_LIFT;
      pen.label(head, `${rank + 1} ${thing.name}`, { colour, lift, insists: true });
    });
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  pick(point, reach) {
    const radius = this.#parameters.radius ?? NODE_RADIUS;
    const gapOf = (/** @type {Sprite} */ { points }) =>
      points.reduce((gap, each) => Math.min(gap, distance(each, point)), Infinity);
    // What has an id matters more than the food that lies round it.
    const actors = this.sprites.filter(({ key }) => key);
    const sprite = nearest(actors, gapOf, radius + reach) ?? nearest(this.sprites, gapOf, reach);
    if (!sprite) {
      return this.#floor?.pick(point, reach);
    }
    const { list, thing, points: [head], target } = sprite;
    const bounds = around(head, radius + reach / 2);
    return { ...noteOf(titleOf(list, thing), thing), bounds, path: target && [head, target] };
  }
}
