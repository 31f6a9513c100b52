// Plays a simulation from the query's tick, and keeps the query at the tick on screen.

import { Arena } from "./arena.js";
import { button, element } from "./dom.js";
import { Floor } from "./floor.js";
import { Reel } from "./reel.js";
import { blend, boundsOf, legendOf } from "./sprites.js";
import { Surface } from "./surface.js";

/** @import { Frame } from "./reel.js" */
/** @import { Host, Showing } from "./views.js" */

const TICKS_PER_MILLISECOND = 60 / 1000;
const SLIDER_TICKS = 3600;
// A tab that comes back from the background carries on where it was.
const LONGEST_STEP_MILLISECONDS = 100;

export class PlayerView {
  #host;
  #playing = false;
  #isNew = true;
  /** @type {{key: string, floor: Floor | undefined} | undefined} */
  #kept;
  #surface = new Surface("The simulation, from above");
  #button = button("", () => this.#goOn(!this.#playing));
  #slider = element("input", { type: "range", min: "0", max: String(SLIDER_TICKS), "aria-label": "Timeline" });
  #readout = element("span", { class: "readout" });
  element = this.#surface.element;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.element.classList.add("player");
    this.element.append(element("div", { class: "transport" }, this.#button, this.#slider, this.#readout));
    this.#slider.addEventListener("input", () => this.#goOn(false));
  }

  /** @param {Showing} showing */
  async show(showing) {
    const { query, reply, signal, isArrival } = showing;
    const document = await reply.document();
    const first = document.frames?.[0];
    const arena = Number.isInteger(first?.tick) && (await this.#arenaFor(showing, document));
    if (!arena) {
      return false;
    }
    if (isArrival || this.#isNew) {
      // An address with a tick stands for that moment.
      this.#setPlaying(!query.text("tick") && !matchMedia("(prefers-reduced-motion: reduce)").matches);
      this.#isNew = false;
    }
    if (first.tick !== this.#slider.valueAsNumber && !this.#slider.matches(":active")) {
      this.#slider.max = String(SLIDER_TICKS);
      this.#setSlider(first.tick);
    }
    this.#showFrame(arena, first);
    this.#surface.show(arena);
    if (this.#playing) {
      const reel = new Reel(query, first, reply.body.size / document.frames.length, signal, (error) => {
        this.#setPlaying(false);
        this.#host.fail(error);
      });
      this.#play(reel, arena, signal);
    }
    return true;
  }

  hold() {
    if (this.#playing) {
      this.#goOn(false);
    }
  }

  /**
   * A view of a generator with tiles plays on that generator's floor.
   * @param {Showing} showing
   * @param {Record<string, any>} document
   */
  async #arenaFor({ query, signal }, document) {
    const { bounds, parameters, frames } = document;
    const base = query.relative(({ formats }) => formats.includes("tmj"));
    if (!base || !bounds) {
      const home = boundsOf(parameters, frames[0]);
      return home && new Arena(home, document);
    }
    const key = `${base} ${base.pack?.id}`;
    if (this.#kept?.key !== key) {
      this.#kept = { key, floor: await Floor.load(base, signal, { x: bounds.x, y: bounds.z }) };
    }
    const home = { left: bounds.x, right: bounds.x + bounds.width, bottom: bounds.z, top: bounds.z + bounds.depth };
    return new Arena(home, document, this.#kept.floor);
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

  /**
   * @param {Arena} arena
   * @param {Frame} frame
   */
  #showFrame(arena, frame) {
    Object.assign(arena, { frame, sprites: arena.spritesOf(frame) });
    this.#readout.textContent = `tick ${frame.tick}`;
    this.#surface.setLegend(legendOf(frame, arena.sprites));
  }

  /**
   * @param {Reel} reel
   * @param {Arena} arena
   * @param {AbortSignal} signal
   */
  async #play(reel, arena, signal) {
    let { tick } = arena.frame;
    let before = await new Promise(requestAnimationFrame);
    for (;;) {
      const now = await new Promise(requestAnimationFrame);
      if (signal.aborted || !this.#playing) {
        return;
      }
      tick += Math.min(now - before, LONGEST_STEP_MILLISECONDS) * TICKS_PER_MILLISECOND;
      before = now;
      const [frame, next] = reel.around(tick);
      const isNewFrame = frame !== arena.frame;
      if (isNewFrame) {
        this.#showFrame(arena, frame);
        this.#setSlider(frame.tick);
        this.#host.record({ tick: frame.tick });
      }
      if (next) {
        const share = (tick - frame.tick) / (next.tick - frame.tick);
        arena.sprites = blend(arena.spritesOf(frame), arena.spritesOf(next), share);
      } else {
        // Time waits for the daemon.
        tick = frame.tick;
      }
      if (next || isNewFrame) {
        this.#surface.draw();
      }
    }
  }
}
