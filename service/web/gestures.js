// Turns a mouse, fingers and keys into two things: moving a picture, and pointing at it.

import { distance } from "./camera.js";

/** @import { Point } from "./camera.js" */

/**
 * Places are in pixels from the element's top left.
 * @typedef {object} Handlers
 * @property {(from: Point, to: Point, zoom: number) => void} move What lay at `from` goes to `to`.
 * @property {(at: Point | undefined, byKeys?: boolean) => void} point
 * @property {() => void} fit
 */

export const ZOOM_STEP = Math.SQRT2;
const WHEEL_PIXELS_PER_STEP = 100;
const WHEEL_PIXELS_PER_LINE = 33;
// A touchpad's pinch comes as small turns of the wheel, with Ctrl.
const PINCH_BOOST = 3;
const KEY_PIXELS = 60;
const FINE_KEY_PIXELS = 8;
// A finger that moves less than this has tapped.
const TAP_PIXELS = 6;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

/** @param {MouseEvent} event */
function placeOf(event) {
  return { x: event.offsetX, y: event.offsetY };
}

/**
 * The middle of one or two fingers, and how far apart they are.
 * @param {Map<number, Point>} fingers
 */
function gripOf(fingers) {
  const [a, b = a] = fingers.values();
  return { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, spread: distance(a, b) || 1 };
}

/**
 * @param {HTMLElement} target
 * @param {Handlers} handlers
 */
function listenToPointers(target, { move, point }) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let travelled = 0;
  target.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      target.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, placeOf(event));
      travelled = fingers.size === 1 ? 0 : Infinity;
    }
  });
  target.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) {
      point(placeOf(event));
      return;
    }
    const before = gripOf(fingers);
    const after = gripOf(fingers.set(event.pointerId, placeOf(event)));
    travelled += distance(before.middle, after.middle);
    point(undefined);
    move(before.middle, after.middle, after.spread / before.spread);
  });
  target.addEventListener("pointerup", (event) => {
    fingers.delete(event.pointerId);
    if (travelled < TAP_PIXELS) {
      point(placeOf(event));
    }
  });
  target.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  target.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && point(undefined));
}

/**
 * @param {HTMLElement} target
 * @param {Handlers} handlers
 */
function listenToKeys(target, { move, point, fit }) {
  const middle = () => ({ x: target.clientWidth / 2, y: target.clientHeight / 2 });
  target.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const zoom = ZOOM_KEYS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || zoom || event.key === "0")) {
      return;
    }
    event.preventDefault();
    const from = middle();
    if (arrow || zoom) {
      const [right, down] = arrow ?? [0, 0];
      const pixels = event.shiftKey ? FINE_KEY_PIXELS : KEY_PIXELS;
      move(from, { x: from.x + right * pixels, y: from.y + down * pixels }, zoom ?? 1);
    } else {
      fit();
    }
    point(from, true);
  });
  target.addEventListener("blur", () => point(undefined));
}

/**
 * @param {HTMLElement} target
 * @param {Handlers} handlers
 */
export function listenToGestures(target, handlers) {
  listenToPointers(target, handlers);
  listenToKeys(target, handlers);
  const wheeled = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_PER_LINE);
    const steps = (-pixels / WHEEL_PIXELS_PER_STEP) * (event.ctrlKey ? PINCH_BOOST : 1);
    handlers.move(placeOf(event), placeOf(event), ZOOM_STEP ** steps);
  };
  target.addEventListener("wheel", wheeled, { passive: false });
  target.addEventListener("dblclick", (event) => handlers.move(placeOf(event), placeOf(event), ZOOM_STEP ** 2));
}
