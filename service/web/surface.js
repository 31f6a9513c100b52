// The one surface on which every picture is shown. It zooms, pans, and names what is pointed at.

import { Camera, middleOf } from "./camera.js";
import { button, clamp, element, figure, setText, showAll } from "./dom.js";
import { listenToGestures, ZOOM_STEP } from "./gestures.js";
import { Pen, roundLength } from "./pen.js";

/** @import { Bounds, Point } from "./camera.js" */

/**
 * What is said of a thing that is pointed at, and how it is marked.
 * @typedef {{title: string, lines: string[], bounds?: Bounds, path?: Point[]}} Note
 */

/**
 * @typedef {object} Scene
 * @property {Bounds} home What Fit shows.
 * @property {Bounds} [limits] Where the middle of the screen may go, if further than `home`.
 * @property {number} mostScale In pixels to a unit.
 * @property {number} [leastScale] By default, what fits `home`.
 * @property {string} [unit] With a unit, there is a ruler.
 * @property {(pen: Pen) => void} paint Draws what changes only with the camera.
 * @property {(pen: Pen) => void} [paintAbove] Draws what moves.
 * @property {(point: Point, reach: number) => Note | undefined} [pick]
 * @property {(point: Point, reach: number, signal: AbortSignal) => Promise<Note | undefined>} [inquire]
 *   For what only the daemon knows. It is asked once the pointer rests, if `pick` gave nothing.
 * @property {(centre: Point) => void} [moved] Told when the user moves the camera.
 */

/**
 * An entry of the legend. Pressing it goes to each of its places in turn.
 * @typedef {{label: string, colour: string, count?: number, places: () => Bounds[]}} Entry
 */

const REACH_PIXELS = 9;
const REST_MILLISECONDS = 150;
const TIP_GAP = 16;
const RULER_PIXELS = 50;
const MARK = "#ffffff";

export class Surface {
  camera = new Camera();
  /** @type {Scene | undefined} */
  #scene;
  /**
   * What stays fitted as the surface changes size. Moving the camera lets go of it.
   * @type {Bounds | undefined}
   */
  #framed;
  /** @type {Point | undefined} */
  #pointer;
  /** @type {Note | undefined} */
  #answer;
  #inquiry = new AbortController();
  #isMeasured = false;
  #isDue = false;
  #isGroundStale = true;
  /** @type {Entry[]} */
  #entries = [];
  #visits = { label: "", count: 0 };
  #ground = element("canvas", { class: "ground" });
  #above = element("canvas", { class: "above", tabindex: "0", role: "application" });
  #tip = element("div", { class: "tip", role: "status" }, element("strong"), element("span"));
  #ruler = element("span", { class: "ruler" });
  #caption = element("span", { class: "caption" });
  #legend = element("div", { class: "legend", role: "group", "aria-label": "Legend" });

  /**
   * @param {string} what The surface shows, for a screen reader.
   * @param {HTMLElement[]} extras Buttons to stand beside those for the zoom.
   */
  constructor(what, ...extras) {
    this.#above.ariaLabel = `${what}. The arrow keys move it, plus and minus zoom, and 0 fits it.`;
    const zoom = (/** @type {number} */ factor) => () => this.#move(this.#middle, this.#middle, factor);
    const buttons = element("div", { class: "corner" }, ...extras,
      button("−", zoom(1 / ZOOM_STEP ** 2), { "aria-label": "Zoom out" }),
      button("+", zoom(ZOOM_STEP ** 2), { "aria-label": "Zoom in" }),
      button("Fit", () => this.fit()));
    const footnote = element("div", { class: "footnote" }, this.#ruler, this.#caption);
    const pane = element("div", { class: "pane" }, this.#ground, this.#above, footnote, buttons, this.#tip);
    this.element = element("div", { class: "view surface" }, pane, this.#legend);
    listenToGestures(this.#above, {
      move: (from, to, factor) => this.#move(from, to, factor),
      point: (at, byKeys) => this.#point(at, byKeys),
      fit: () => this.fit(),
    });
    new ResizeObserver(() => this.#resize()).observe(this.#above);
  }

  /**
   * The camera stays where the user put it, unless `start` is given or the scene has another size.
   * @param {Scene} scene
   * @param {Bounds} [start]
   */
  show(scene, start) {
    const before = this.#scene;
    const extent = (/** @type {Scene} */ { home, limits }) => JSON.stringify(limits ?? home);
    const goesHome = !before || this.#framed === before.home || extent(before) !== extent(scene);
    this.#scene = scene;
    this.#framed = start ?? (goesHome ? scene.home : this.#framed);
    this.#settle();
  }

  fit() {
    this.#framed = this.#scene?.home;
    this.#settle();
  }

  /** @param {string} text */
  setCaption(text) {
    setText(this.#caption, text);
  }

  /** @param {boolean} isBusy Whether parts of the picture are still to come. */
  setBusy(isBusy) {
    this.#ground.ariaBusy = String(isBusy);
  }

  /** @param {Entry[]} entries */
  setLegend(entries) {
    this.#entries = entries;
    const make = (/** @type {number} */ index) => {
      const made = button("", () => this.#visit(this.#entries[index]));
      made.append(element("span"), element("b"));
      return made;
    };
    showAll(this.#legend, entries, make, (child, { label, colour, count }) => {
      child.style.setProperty("--swatch", colour);
      setText(child.children[0], label);
      setText(child.children[1], count === undefined ? "" : figure(count));
    });
  }

  /** Has the whole scene drawn again. */
  redraw() {
    this.#isGroundStale = true;
    this.#drawSoon();
  }

  /** Draws now. The ground is drawn only if it has changed. */
  draw() {
    const scene = this.#scene;
    if (!scene || !this.#isMeasured) {
      return;
    }
    if (this.#isGroundStale) {
      this.#isGroundStale = false;
      this.setBusy(false);
      scene.paint(new Pen(this.#ground, this.camera));
      this.#showRuler(scene.unit);
    }
    const pen = new Pen(this.#above, this.camera);
    scene.paintAbove?.(pen);
    const note = this.#pick() ?? this.#answer;
    if (note?.bounds) {
      pen.outline(note.bounds, MARK, 1.5);
    }
    if (note?.path) {
      pen.line(note.path, MARK, 2);
    }
    this.#showTip(note);
  }

  get #middle() {
    return { x: this.camera.width / 2, y: this.camera.height / 2 };
  }

  #drawSoon() {
    if (!this.#isDue) {
      this.#isDue = true;
      requestAnimationFrame(() => {
        this.#isDue = false;
        this.draw();
      });
    }
  }

  #resize() {
    if (this.#above.clientWidth > 0 && this.#above.clientHeight > 0) {
      Object.assign(this.camera, { width: this.#above.clientWidth, height: this.#above.clientHeight });
      this.#isMeasured = true;
      this.#settle();
      this.draw();
    }
  }

  /** @param {number} scale */
  #allowed(scale) {
    const { home, leastScale, mostScale } = /** @type {Scene} */ (this.#scene);
    const fitting = this.camera.scaleToFit(home);
    return clamp(scale, leastScale ?? fitting, Math.max(mostScale, fitting));
  }

  /** Brings the camera within the scene's limits, and shows what it then sees. */
  #settle() {
    const { camera } = this;
    if (!this.#scene) {
      return;
    }
    const { left, right, bottom, top } = this.#scene.limits ?? this.#scene.home;
    const { x, y } = this.#framed ? middleOf(this.#framed) : camera.centre;
    camera.centre = { x: clamp(x, left, right), y: clamp(y, bottom, top) };
    camera.scale = this.#allowed(this.#framed ? camera.scaleToFit(this.#framed) : camera.scale);
    this.#inquire();
    this.setBusy(true);
    this.redraw();
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {number} zoom
   */
  #move(from, to, zoom) {
    if (this.#scene) {
      const held = this.camera.toPlane(from);
      this.camera.scale = this.#allowed(this.camera.scale * zoom);
      this.camera.pin(held, to);
      this.#framed = undefined;
      this.#settle();
      this.#scene.moved?.(this.camera.centre);
    }
  }

  /** @param {Entry} entry */
  #visit({ label, places }) {
    const all = places();
    this.#visits = { label, count: this.#visits.label === label ? this.#visits.count + 1 : 0 };
    if (all.length > 0) {
      this.#framed = all[this.#visits.count % all.length];
      this.#settle();
      this.#scene?.moved?.(this.camera.centre);
      this.#point(this.#middle);
    }
  }

  /** @param {Point | undefined} at */
  #point(at, byKeys = false) {
    this.#pointer = at;
    this.element.classList.toggle("aiming", byKeys);
    this.#inquire();
    this.#drawSoon();
  }

  #pick() {
    const { camera } = this;
    return this.#pointer && this.#scene?.pick?.(camera.toPlane(this.#pointer), REACH_PIXELS / camera.scale);
  }

  #inquire() {
    this.#inquiry.abort();
    this.#answer = undefined;
    const { signal } = (this.#inquiry = new AbortController());
    const inquire = this.#scene?.inquire?.bind(this.#scene);
    const pointer = this.#pointer;
    if (!inquire || !pointer) {
      return;
    }
    setTimeout(async () => {
      if (!signal.aborted && !this.#pick()) {
        const asked = inquire(this.camera.toPlane(pointer), REACH_PIXELS / this.camera.scale, signal);
        // A place of which the daemon says nothing simply has no note.
        const answer = await asked.catch(() => undefined);
        this.#answer = signal.aborted ? this.#answer : answer;
        this.#drawSoon();
      }
    }, REST_MILLISECONDS);
  }

  /** @param {Note | undefined} note */
  #showTip(note) {
    const tip = this.#tip;
    tip.classList.toggle("shown", note !== undefined);
    setText(tip.children[0], note?.title ?? "");
    setText(tip.children[1], note?.lines.join("\n") ?? "");
    if (note && this.#pointer) {
      const beside = (/** @type {number} */ at, /** @type {number} */ size, /** @type {number} */ room) =>
        `${Math.max(0, at + TIP_GAP + size <= room ? at + TIP_GAP : at - TIP_GAP - size)}px`;
      tip.style.left = beside(this.#pointer.x, tip.offsetWidth, this.camera.width);
      tip.style.top = beside(this.#pointer.y, tip.offsetHeight, this.camera.height);
    }
  }

  /** @param {string} [unit] */
  #showRuler(unit) {
    const length = roundLength(RULER_PIXELS / this.camera.scale);
    const inKilometres = unit === "m" && length >= 1000;
    this.#ruler.hidden = !unit;
    this.#ruler.style.width = `${length * this.camera.scale}px`;
    setText(this.#ruler, inKilometres ? `${figure(length / 1000)} km` : `${figure(length)} ${unit}`);
  }
}
