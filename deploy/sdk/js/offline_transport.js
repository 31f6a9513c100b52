// Asking an engine that runs here, as if it were a daemon.
import { accepted } from "./errors.js";
import { bytesOf, moduleOf } from "./files.js";
import { WasmEngine } from "./wasm_engine.js";
import { WorkerEngine } from "./worker_engine.js";

/**
 * @import { Source } from "./files.js"
 * @import { Argument, RawReply } from "./wasm_engine.js"
 * @typedef {object} EngineOptions
 * @property {readonly Source[]} [packs] Files that `seedbed pack build` wrote.
 * @property {boolean} [worker] Works in a Web Worker, where there are any. By default it does not.
 * @property {Source} [wasm] seedbed.wasm, if it is not beside this file.
 * @property {number} [maxWorkSeconds] Refuses a request that may take longer. By default, 10.
 * @property {number} [maxReplyMb] Refuses a request whose reply may be larger. By default, 128.
 * @property {number} [memoMb] For intermediate results that are kept. By default, 128.
 * @property {number} [maxMemoryMb] Past this, requests give 503. By default, 1024.
 */

/**
 * @typedef {RequestInit & {onProgress?: (shareDone: number) => void}} RequestOptions
 *   Offline, `onProgress` is told how far long work has come, from 0 to 1.
 */

/** In the order of their numbers in <seedbed/engine.h>. */
const LIMITS = /** @type {const} */ (["maxWorkSeconds", "maxReplyMb", "memoMb"]);

/** @param {RawReply} reply */
export function responseOf({ status, headers, body }) {
  const response = new Response(body, { status });
  for (const [, name, value] of headers.matchAll(/^(.+?): (.*)$/gm)) response.headers.append(name, value);
  return response;
}

export class OfflineTransport {
  /** @type {WasmEngine | WorkerEngine | undefined} */
  #engine;
  /** The sb_engine. */
  handle = 0;

  /** @param {EngineOptions} options */
  async start(options) {
    const [module, ...packs] = await Promise.all([moduleOf(options.wasm), ...(options.packs ?? []).map(bytesOf)]);
    const inWorker = options.worker && "Worker" in globalThis;
    this.#engine = new (inWorker ? WorkerEngine : WasmEngine)(options.maxMemoryMb ?? 1024);
    await this.engine.start(module);
    this.handle = await this.engine.call("sb_engine_create", []);
    if (this.handle === 0) throw new RangeError("maxMemoryMb is too low for the engine to start.");
    await this.engine.call("sb_host_watch", [this.handle]);
    for (const [number, name] of LIMITS.entries()) {
      const value = options[name];
      if (value !== undefined && !(await this.engine.call("sb_engine_set_limit", [this.handle, number, value]))) {
        throw new RangeError(`${name} cannot be ${value}.`);
      }
    }
    for (const file of packs) await accepted(await this.addPack(file), "A pack");
  }

  /** @param {Uint8Array} file */
  async addPack(file) {
    return responseOf(await this.ask("sb_engine_add_pack", [this.handle, file]));
  }

  get isOpen() {
    return this.#engine !== undefined;
  }

  get engine() {
    if (this.#engine === undefined) throw new Error("The engine was closed.");
    return this.#engine;
  }

  /**
   * Calls a function of the engine that gives a reply.
   * @param {string} name
   * @param {Argument[]} args
   * @param {RequestOptions} [options]
   */
  async ask(name, args, { signal, onProgress } = {}) {
    /** @type {unknown[]} */
    const thrown = [];
    /** @param {number} shareDone */
    const watcher = (shareDone) => {
      try {
        onProgress?.(shareDone);
      } catch (error) {
        thrown.push(error); // Thrown through the engine, it would leave the call's memory behind.
      }
      return thrown.length === 0 && !signal?.aborted;
    };
    await undefined; // A request that onProgress makes must not enter the engine in mid-call.
    signal?.throwIfAborted();
    const reply = await this.engine.ask(name, args, { watcher: onProgress && watcher, signal });
    if (thrown.length > 0) throw thrown[0];
    signal?.throwIfAborted();
    return reply;
  }

  /**
   * @param {string} url
   * @param {RequestOptions} options
   */
  async send(url, options) {
    const given = options.body ?? "";
    const body = typeof given === "string" ? given : new Uint8Array(await new Response(given).arrayBuffer());
    return responseOf(await this.ask("sb_engine_request", [this.handle, url, body], options));
  }

  close() {
    this.#engine?.close();
    this.#engine = undefined;
  }
}
