// A WasmEngine in a Web Worker, so that long work does not hold up a game's frames.

/** @import { Argument, RawReply, Watcher } from "./wasm_engine.js" */
/** @typedef {{watcher?: Watcher, signal?: AbortSignal | null}} Options */

export class WorkerEngine {
  // Written so that bundlers find the worker's file.
  #worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {(error: Error) => void} */
  #fail = () => {};
  #closed = false;
  #memoryMb;

  /** @param {number} memoryMb */
  constructor(memoryMb) {
    this.#memoryMb = memoryMb;
    this.#worker.onerror = () => this.#fail(new Error("Seedbed's worker.js could not be run."));
  }

  /** @param {WebAssembly.Module} module */
  async start(module) {
    await this.#send({ kind: "start", args: [this.#memoryMb, module] });
  }

  /** @type {(name: string, args: number[]) => Promise<number>} */
  call(name, args) {
    return this.#send({ kind: "call", name, args });
  }

  /** @type {(name: string, args: Argument[], options?: Options) => Promise<RawReply>} */
  ask(name, args, options) {
    return this.#send({ kind: "ask", name, args, watched: Boolean(options?.watcher) }, options);
  }

  close() {
    this.#closed = true;
    this.#worker.terminate();
    this.#fail(new Error("The engine was closed."));
  }

  /**
   * Messages wait here and go one at a time, so that work which is no longer wanted never starts.
   * @param {object} message
   * @param {Options} [options]
   * @returns {Promise<any>}
   */
  #send(message, { watcher, signal } = {}) {
    const exchange = () =>
      new Promise((resolve, reject) => {
        if (this.#closed) throw new Error("The engine was closed.");
        signal?.throwIfAborted();
        this.#fail = reject;
        this.#worker.onmessage = ({ data }) => {
          if ("shareDone" in data) watcher?.(data.shareDone);
          else if ("error" in data) reject(new Error(data.error));
          else resolve(data.result);
        };
        this.#worker.postMessage(message);
      });
    const result = this.#queue.then(exchange);
    this.#queue = result.catch(() => {});
    return result;
  }
}
