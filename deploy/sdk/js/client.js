import { accepted } from "./errors.js";
import { bytesOf } from "./files.js";
import { HttpTransport } from "./http_transport.js";
import { OfflineTransport } from "./offline_transport.js";
import { HeldRun, PolledRun, Simulation } from "./simulation.js";
import { requestFor } from "./values.js";

/**
 * @import { EngineOptions, RequestOptions } from "./offline_transport.js"
 * @import { Source } from "./files.js"
 * @import { Catalogue, Daily, Frames, Pack, PackList, Replies, Requests } from "./schema.js"
 * @import { Values } from "./values.js"
 */

/**
 * @template {string} Name
 * @typedef {Name extends keyof Requests ? Requests[Name] : Values} ValuesOf
 */

/**
 * @template {string} Name
 * @typedef {Name extends keyof Replies ? Replies[Name] : any} ReplyOf
 */

/**
 * @typedef {object} OnlineOptions
 * @property {Seedbed} [fallback] Asked when the daemon cannot be reached, is busy or fails.
 * @property {number} [retries] After a 503. By default 3, or 0 with a fallback.
 * @property {number} [timeoutSeconds] For each try. By default none, or 10 with a fallback.
 */

/**
 * @typedef {object} TiledMap
 * @property {any} map In Tiled's JSON format.
 * @property {Map<string, Blob>} pictures By the names that `image` has in the map.
 */

/**
 * A tile set, one of its tiles and a layer can each have a picture.
 * @param {any} part
 * @returns {string[]}
 */
function picturesOf({ image, tilesets = [], tiles = [], layers = [] }) {
  return [...(image ? [image] : []), ...[...tilesets, ...tiles, ...layers].flatMap(picturesOf)];
}

/** How long a daemon that failed is left alone, so that not every request waits for it. */
const REST_MILLISECONDS = 10_000;

export class Seedbed {
  /** @type {HttpTransport | OfflineTransport} */
  #transport;
  #restUntil = 0;

  /**
   * A client of a daemon.
   * @param {string} address Such as "http://127.0.0.1:8080".
   * @param {OnlineOptions} [options]
   */
  constructor(address, { fallback, retries = fallback ? 0 : 3, timeoutSeconds = fallback ? 10 : 0 } = {}) {
    this.address = address.replace(/\/$/, "");
    this.fallback = fallback;
    this.#transport = new HttpTransport(this.address, retries, timeoutSeconds);
  }

  /**
   * A client with an engine of its own, which needs no daemon. Its fallback is asked when memory
   * runs out.
   * @param {EngineOptions & {fallback?: Seedbed}} [options]
   */
  static async offline({ fallback, ...options } = {}) {
    const client = new Seedbed("", { fallback });
    const transport = new OfflineTransport();
    client.#transport = transport;
    try {
      await transport.start(options);
    } catch (error) {
      client.close();
      throw error;
    }
    return client;
  }

  /**
   * A generator's JSON reply.
   * @template [Reply=never] Only for a reply that the package has no type for.
   * @template {string} [Name=string]
   * @param {Name} generator Such as "dungeon" or "terrain/window".
   * @param {ValuesOf<Name>} values
   * @param {RequestOptions} [options]
   * @returns {Promise<[Reply] extends [never] ? ReplyOf<Name> : Reply>}
   */
  async generate(generator, values, options) {
    return /** @type {any} */ ((await this.request(generator, values, options)).json());
  }

  /**
   * A generator's response, in any format.
   * @template {string} Name
   * @param {Name} generator
   * @param {ValuesOf<Name>} values
   * @param {RequestOptions} [options]
   */
  async request(generator, values, options) {
    const { url, ...post } = requestFor(generator, values);
    return this.follow(url, { ...options, ...post });
  }

  /**
   * Fetches a url that a reply gave, or a picture such as "/v1/assets/tileset.png".
   * @param {string} url
   * @param {RequestOptions} [options]
   * @returns {Promise<Response>}
   */
  async follow(url, options = {}) {
    if (this.fallback === undefined) return accepted(await this.#transport.send(url, options), url);
    const response = performance.now() < this.#restUntil ? undefined : await this.#try(url, options);
    return response ? accepted(response, url) : this.fallback.follow(url, options);
  }

  /**
   * A floor as a Tiled map in JSON, with every picture that it names.
   * @template {string} Name
   * @param {Name} generator Such as "level".
   * @param {ValuesOf<Name>} values
   * @param {RequestOptions} [options]
   * @returns {Promise<TiledMap>}
   */
  async tiledMap(generator, values, options) {
    const map = /** @type {any} */ (await (await this.request(generator, { ...values, format: "tmj" }, options)).json());
    const pictures = await Promise.all([...new Set(picturesOf(map))].map(async (name) => {
      const response = await this.follow(`/v1/assets/${encodeURIComponent(name)}`, options);
      return /** @type {const} */ ([name, await response.blob()]);
    }));
    return { map, pictures: new Map(pictures) };
  }

  /**
   * Starts a simulation, to be stepped as a game plays. Offline it is held open. Online, each step
   * is a request with the last step's state.
   * @template {keyof Frames} Name
   * @param {Name} generator Such as "snakes" or "level/crowd".
   * @param {Requests[Name]} values `tick` is 0 unless it is given. Add what `save()` gave to go on.
   * @returns {Promise<Simulation<Frames[Name]>>}
   */
  async simulate(generator, values) {
    const transport = this.#transport;
    const run = transport instanceof OfflineTransport ? new HeldRun(transport) : new PolledRun(this);
    return new Simulation(run, await run.start(generator, { ...values, tick: values.tick ?? 0 }));
  }

  /**
   * Every generator, with its parameters and formats.
   * @returns {Promise<Catalogue>}
   */
  async generators() {
    return /** @type {Catalogue} */ (await (await this.follow("/v1/generators")).json());
  }

  /**
   * The packs that a request may name, with their maps, presets and pictures.
   * @returns {Promise<Pack[]>}
   */
  async packs() {
    return /** @type {PackList} */ (await (await this.follow("/v1/packs")).json()).packs;
  }

  /**
   * Gives a built pack to this client's daemon or engine, but not to its fallback.
   * @param {Source} file
   * @param {{name?: string, token?: string}} [admin] For a daemon: the pack's name, and its admin token.
   * @returns {Promise<Pack>}
   */
  async addPack(file, { name, token } = {}) {
    const [transport, body] = [this.#transport, await bytesOf(file)];
    if (transport instanceof OfflineTransport) return (await accepted(await transport.addPack(body), "A pack")).json();
    if (!name || !token) throw new TypeError("A daemon needs the pack's name and the admin token.");
    const url = `/v1/packs/${encodeURIComponent(name)}`;
    const headers = { Authorization: `Bearer ${token}` };
    return (await accepted(await transport.send(url, { method: "PUT", headers, body }), url)).json();
  }

  /**
   * The seed of a daily challenge. Only a daemon knows it, so an offline client asks its fallback.
   * @param {string} name
   * @param {string} [date] YYYY-MM-DD, in UTC. By default, today.
   * @returns {Promise<Daily>}
   */
  async daily(name, date) {
    if (this.#transport instanceof OfflineTransport) {
      if (this.fallback === undefined) throw new Error("Only a daemon knows a daily seed.");
      return this.fallback.daily(name, date);
    }
    const url = `/v1/daily/${encodeURIComponent(name)}${date ? `?date=${encodeURIComponent(date)}` : ""}`;
    return /** @type {any} */ ((await accepted(await this.#transport.send(url, {}), url)).json());
  }

  /** Frees an offline engine and ends its worker. The fallback stays open. */
  close() {
    this.#transport.close();
  }

  /**
   * Gives nothing where the fallback may do better. A refusal would be the same there.
   * @param {string} url
   * @param {RequestOptions} options
   */
  async #try(url, options) {
    const isOnline = this.#transport instanceof HttpTransport;
    try {
      const response = await this.#transport.send(url, options);
      if (response.status < 500 && response.status !== 429) return response;
    } catch (error) {
      if (options.signal?.aborted || !isOnline) throw error;
    }
    if (isOnline) this.#restUntil = performance.now() + REST_MILLISECONDS;
    return undefined;
  }
}
