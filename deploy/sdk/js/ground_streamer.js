import { heightIn, keyOf, readChunk } from "./chunks.js";
import { Loader } from "./loader.js";

/**
 * @import { Chunk, Place } from "./chunks.js"
 * @import { Seedbed } from "./client.js"
 * @import { Wish } from "./loader.js"
 * @import { Replies } from "./schema.js"
 * @import { Values } from "./values.js"
 * @typedef {Chunk & {size: number, step: number}} GroundChunk Its corner is at cx * size, cz * size.
 * @typedef {Place & {props: Replies["terrain/scatter"]["props"]}} Props
 * @typedef {Replies["terrain/window"]} Window
 */

/**
 * @template Thing, Model
 * @typedef {Thing & {model: Model}} Built With what the game's `build` or `buildProps` gave.
 */

/**
 * @template Model
 * @typedef {object} StreamerOptions
 * @property {(chunk: GroundChunk) => Model | Promise<Model>} [build] Makes the chunk's `model`.
 *   Until it is done, the chunk counts as on its way, and the one that it replaces stays.
 * @property {(chunk: Built<GroundChunk, Model>) => void} [onLoad]
 * @property {(chunk: Built<GroundChunk, Model>) => void} [onUnload] Also just after a finer or coarser one came.
 * @property {Values} [scatter] The parameters of /scatter, such as `layers`.
 * @property {number} [scatterRadius] How far props reach, in chunks. By default, 1.
 * @property {(props: Props) => Model | Promise<Model>} [buildProps] As `build`, for props.
 * @property {(props: Built<Props, Model>) => void} [onPropsLoad]
 * @property {(props: Built<Props, Model>) => void} [onPropsUnload]
 * @property {(error: unknown) => void} [onError] By default it goes to the console.
 * @property {number} [maxInFlight] For chunks and props together. By default, 4.
 */

const WINDOW_ONLY = ["radius", "lods", "view", "chunk_format"];
const RETRY_MILLISECONDS = 1000;

/**
 * Keeps the ground round a player loaded, nearest first, in rings of detail and with props.
 * @template [Model=undefined]
 */
export class GroundStreamer {
  /** @type {Map<string, Built<GroundChunk, Model>>} By "cx,cz". */
  chunks = new Map();
  /** @type {Map<string, Built<Props, Model>>} By "cx,cz". */
  props = new Map();

  #seedbed;
  #generator;
  #values;
  #options;
  #loader;
  #player = { x: 0, z: 0 };
  #size = 0; // Of a chunk. The first window tells it.
  #asked = ""; // The cell of the latest window.
  #retryAt = 0;
  #asking = false;
  #closed = new AbortController();
  /** @type {{resolve: () => void, reject: (error: unknown) => void}[]} */
  #waiters = [];

  /**
   * @param {Seedbed} seedbed
   * @param {string} generator "terrain" or "world".
   * @param {Values} values The seed, and any other parameters of its /window, such as `lods`.
   * @param {StreamerOptions<Model>} [options]
   */
  constructor(seedbed, generator, values, options = {}) {
    this.#seedbed = seedbed;
    this.#generator = generator;
    this.#values = { ...values };
    this.#options = options;
    this.#loader = new Loader(Math.max(options.maxInFlight ?? 4, 1), (failure) => this.#report(failure));
  }

  /**
   * Call it every frame. It returns at once, and asks nothing while the player stays in a chunk.
   * A call a second or more after a failure fetches what is missing.
   * @param {number} x
   * @param {number} z
   */
  moveTo(x, z) {
    this.#player = { x, z };
    const isDue = !this.#closed.signal.aborted && performance.now() >= this.#retryAt;
    if (isDue && !this.#asking && this.#cell() !== this.#asked) this.#askWindow();
  }

  /**
   * Waits until nothing is on its way, as for a loading screen. It throws if a request fails.
   * @returns {Promise<void>}
   */
  settled() {
    return new Promise((resolve, reject) => {
      this.#waiters.push({ resolve, reject });
      this.#report();
    });
  }

  /**
   * The height of the loaded mesh, or undefined where none is loaded.
   * @param {number} x
   * @param {number} z
   */
  heightAt(x, z) {
    return this.#levelAt(x, z, (chunk) => chunk.heights);
  }

  /**
   * As `heightAt`, but over a world's water it is the water's level. It needs json or glb chunks.
   * @param {number} x
   * @param {number} z
   */
  surfaceAt(x, z) {
    return this.#levelAt(x, z, (chunk) => chunk.water ?? chunk.heights);
  }

  /** Unloads everything, and drops what is on its way. */
  close() {
    this.#closed.abort();
    this.#loader.want([]);
  }

  /** @type {(x: number, z: number, levelsOf: (chunk: Chunk) => Float32Array) => number | undefined} */
  #levelAt(x, z, levelsOf) {
    const [cx, cz] = [Math.floor(x / this.#size), Math.floor(z / this.#size)];
    const chunk = this.chunks.get(keyOf({ cx, cz }));
    if (!chunk?.samples) return undefined;
    return heightIn({ samples: chunk.samples, heights: levelsOf(chunk) }, x / this.#size - cx, z / this.#size - cz);
  }

  /** With `view`, the window also depends on where in its chunk the player is. */
  #cell() {
    const side = this.#values.view ? this.#size / 4 : this.#size;
    return `${Math.floor(this.#player.x / side)},${Math.floor(this.#player.z / side)}`;
  }

  async #askWindow() {
    this.#asking = true;
    let failure;
    try {
      let place;
      /** @type {Window} */
      let window;
      do {
        // Whole units, as the daemon would round -1e-9 into the next chunk.
        place = { x: Math.floor(this.#player.x), z: Math.floor(this.#player.z) };
        window = await this.#generate("window", { ...this.#values, ...place }, this.#closed.signal);
        this.#closed.signal.throwIfAborted();
        this.#size = window.parameters.size;
        this.#loader.want(this.#wishes(window));
      } while (!this.#isNear(place));
      this.#asked = this.#cell();
    } catch (error) {
      failure = this.#closed.signal.aborted ? undefined : { error };
    }
    this.#asking = false;
    this.#report(failure);
  }

  /** @param {{x: number, z: number}} place */
  #isNear(place) {
    const chunkOf = (/** @type {number} */ position) => Math.floor(position / this.#size);
    return chunkOf(place.x) === chunkOf(this.#player.x) && chunkOf(place.z) === chunkOf(this.#player.z);
  }

  /** @type {(view: string, values: Values, signal: AbortSignal) => Promise<any>} */
  #generate(view, values, signal) {
    return this.#seedbed.generate(String(`${this.#generator}/${view}`), values, { signal });
  }

  /** @param {Window} window */
  #wishes({ chunks, center, parameters }) {
    const { scatter, scatterRadius = 1 } = this.#options;
    return chunks.flatMap(({ cx, cz, url, step = parameters.step }) => {
      const ring = Math.max(Math.abs(cx - center.cx), Math.abs(cz - center.cz));
      const chunk = this.#chunkWish({ cx, cz }, url, step, parameters.chunk_format);
      return scatter && ring <= scatterRadius ? [chunk, this.#propsWish({ cx, cz })] : [chunk];
    });
  }

  /** @type {(place: Place, url: string, step: number, format: string) => Wish<any>} */
  #chunkWish(place, url, step, format) {
    return {
      key: `chunk ${keyOf(place)}`,
      version: url,
      fetch: async (signal) => {
        const chunk = await readChunk(place, format, await this.#seedbed.follow(url, { signal }));
        return built({ ...chunk, size: this.#size, step }, this.#options.build);
      },
      ...keeper(this.chunks, this.#options.onLoad, this.#options.onUnload),
    };
  }

  /** @type {(place: Place) => Wish<any>} */
  #propsWish(place) {
    const land = Object.fromEntries(Object.entries(this.#values).filter(([name]) => !WINDOW_ONLY.includes(name)));
    const values = { ...land, ...this.#options.scatter, ...place, size: this.#size };
    return {
      key: `props ${keyOf(place)}`,
      version: "",
      fetch: async (signal) => {
        const { props } = await this.#generate("scatter", values, signal);
        return built({ ...place, props }, this.#options.buildProps);
      },
      ...keeper(this.props, this.#options.onPropsLoad, this.#options.onPropsUnload),
    };
  }

  /** @param {{error: unknown}} [failure] */
  #report(failure) {
    if (failure) {
      this.#asked = "";
      this.#retryAt = performance.now() + RETRY_MILLISECONDS;
      const waiters = this.#waiters.splice(0);
      for (const { reject } of waiters) reject(failure.error);
      (this.#options.onError ?? (waiters.length > 0 ? undefined : console.error))?.(failure.error);
    } else if (!this.#asking && this.#loader.isIdle) {
      for (const { resolve } of this.#waiters.splice(0)) resolve();
    }
  }
}

/**
 * @template {object} Thing
 * @param {Thing} thing
 * @param {(thing: Thing) => unknown} [build]
 */
async function built(thing, build) {
  return build ? { ...thing, model: await build(thing) } : thing;
}

/**
 * Keeps `held` up to date, and tells the game.
 * @template {Place} Thing
 * @param {Map<string, Thing>} held
 * @param {(thing: Thing) => void} [onLoad]
 * @param {(thing: Thing) => void} [onUnload]
 * @returns {Pick<Wish<Thing>, "loaded" | "unloaded">}
 */
function keeper(held, onLoad, onUnload) {
  return {
    loaded(thing) {
      held.set(keyOf(thing), thing);
      onLoad?.(thing);
    },
    unloaded(thing) {
      if (held.get(keyOf(thing)) === thing) held.delete(keyOf(thing));
      onUnload?.(thing);
    },
  };
}
