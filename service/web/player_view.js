// Plays a simulation from the query's tick. Pausing and seeking change that tick.

import { documentOf, fetchReply } from "./api.js";
import { button, element } from "./dom.js";
import { Painter } from "./painter.js";
import { Reel } from "./reel.js";
import { blend, boundsOf, legendOf, spritesOf } from "./scene.js";

/** @import { Query } from "./query.js" */
/** @import { Frame } from "./reel.js" */
/** @import { Sprite } from "./scene.js" */
/** @import { Host } from "./views.js" */

const TICKS_PER_MILLISECOND = 60 / 1000;
const SLIDER_TICKS = 3600;
// A tab that comes back from the background carries on where it was.
const LONGEST_STEP_MILLISECONDS = 100;

export class PlayerView {
  #host;
  #playing = false;
  /** @type {(sprites: Sprite[]) => void} */
  #paint = () => {};
  /** @type {Sprite[]} */
  #painted = [];
  /** @type {WeakMap<Frame, Sprite[]>} */
  #sprites = new WeakMap();
  #canvas = element("canvas", { role: "img", "aria-label": "The simulation, from above" });
  #legend = element("ol", { class: "legend" });
  #button = button("", () => this.#goOn(!this.#playing));
  #slider = element("input", { type: "range", min: "0", max: String(SLIDER_TICKS), "aria-label": "Timeline" });
  #readout = element("span", { class: "readout" });

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    const transport = element("div", { class: "transport" }, this.#button, this.#slider, this.#readout);
    this.element = element("div", { class: "view player" }, this.#canvas, this.#legend, transport);
    this.#setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.#slider.addEventListener("input", () => this.#goOn(false));
    new ResizeObserver(() => this.#paint(this.#painted)).observe(this.#canvas);
  }

  /**
   * @param {Query} query
   * @param {AbortSignal} signal
   */
  async show(query, signal) {
    const tick = query.number("tick");
    if (tick !== this.#slider.valueAsNumber) {
      this.#slider.max = String(SLIDER_TICKS);
      this.#setSlider(tick);
    }
    // The query goes as it stands, so that whatever is wrong with the curl line shows in the form.
    const reply = await fetchReply(query, signal);
    const { frames, parameters } = await documentOf(reply, signal);
    const first = frames?.[0];
    const bounds = Number.isInteger(first?.tick) && boundsOf(parameters, first);
    if (!bounds) {
      return undefined;
    }
    this.#paint = (sprites) => {
      this.#painted = sprites;
      new Painter(this.#canvas, bounds, parameters).draw(sprites);
    };
    this.#paint(this.#spritesOf(first));
    this.#describe(first);
    if (this.#playing) {
      const reel = new Reel(query, first, reply.body.size / frames.length, signal, (error) => {
        this.#setPlaying(false);
        this.#host.fail(error);
      });
      this.#play(reel, first, signal);
    }
    return reply;
  }

  /**
   * Has the slider's tick shown, as a still or as the start of play.
   * @param {boolean} playing
   */
  #goOn(playing) {
    this.#setPlaying(playing);
    this.#host.change({ tick: this.#slider.value });
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    this.#button.textContent = playing ? "Pause" : "Play";
  }

  /**
   * Lengthens the slider for a tick past its end.
   * @param {number} tick
   */
  #setSlider(tick) {
    if (tick > Number(this.#slider.max)) {
      this.#slider.max = String(Math.ceil((2 * tick) / SLIDER_TICKS) * SLIDER_TICKS);
    }
    this.#slider.value = String(tick);
  }

  /** @param {Frame} frame */
  #spritesOf(frame) {
    const sprites = this.#sprites.get(frame) ?? spritesOf(frame);
    this.#sprites.set(frame, sprites);
    return sprites;
  }

  /** @param {Frame} frame */
  #describe(frame) {
    this.#readout.textContent = `tick ${frame.tick}`;
    const lines = legendOf(frame, this.#spritesOf(frame)).map(({ label, colour, figure }) => {
      const line = element("li", {}, element("span", {}, label), String(figure));
      line.style.setProperty("--swatch", colour);
      return line;
    });
    this.#legend.replaceChildren(...lines);
  }

  /**
   * @param {Reel} reel
   * @param {Frame} first
   * @param {AbortSignal} signal
   */
  async #play(reel, first, signal) {
    let shown = first;
    let tick = first.tick;
    let before = await new Promise(requestAnimationFrame);
    for (;;) {
      const now = await new Promise(requestAnimationFrame);
      if (signal.aborted || !this.#playing) {
        return;
      }
      tick += Math.min(now - before, LONGEST_STEP_MILLISECONDS) * TICKS_PER_MILLISECOND;
      before = now;
      const [frame, next] = reel.around(tick);
      const sprites = this.#spritesOf(frame);
      if (next) {
        this.#paint(blend(sprites, this.#spritesOf(next), (tick - frame.tick) / (next.tick - frame.tick)));
      } else {
        // Time waits for the daemon.
        tick = frame.tick;
        if (frame !== shown) {
          this.#paint(sprites);
        }
      }
      if (frame !== shown) {
        shown = frame;
        this.#setSlider(frame.tick);
        this.#describe(frame);
      }
    }
  }
}
