// <seedbed/engine.h> in WebAssembly. All that goes in and out is plain data, so that a worker can
// stand in between.

/**
 * @typedef {{status: number, headers: string, body: Uint8Array<ArrayBuffer>}} RawReply
 * @typedef {number | string | Uint8Array} Argument Text and bytes become a pointer and a size.
 * @typedef {(shareDone: number) => boolean} Watcher False cancels.
 * @typedef {Record<string, (...numbers: number[]) => number>} Exports
 */

const PAGES_PER_MB = 16;
const FIRST_MB = 2; // As targets/wasm.cmake links it.
const WASI_NOT_SUPPORTED = 52;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {() => RawReply} What the engine says when its own memory runs out. */
const noMemory = () => ({
  status: 503,
  headers: "Content-Type: application/problem+json\nCache-Control: no-store\n",
  body: encoder.encode(`${JSON.stringify({
    type: "urn:seedbed:problem:busy",
    title: "The daemon is busy",
    status: 503,
    detail: "Memory ran out. Free some, or ask for less.",
    errors: [],
  })}\n`),
});

export class WasmEngine {
  /** @type {Exports} */
  #exports = {};
  /** @type {Watcher | undefined} */
  #watcher;
  #memory;

  /** @param {number} memoryMb */
  constructor(memoryMb) {
    const pages = { initial: FIRST_MB * PAGES_PER_MB, maximum: Math.floor(memoryMb * PAGES_PER_MB) };
    this.#memory = new WebAssembly.Memory(pages);
  }

  /** @param {WebAssembly.Module} module */
  async start(module) {
    const instance = await WebAssembly.instantiate(module, {
      env: { memory: this.#memory },
      seedbed: { watch: (/** @type {number} */ _, /** @type {number} */ share) => this.#watcher?.(share) ?? true },
      // The C library refers to a few system calls, which no result depends on.
      wasi_snapshot_preview1: new Proxy({}, { get: () => () => WASI_NOT_SUPPORTED }),
    });
    this.#exports = /** @type {Exports} */ (instance.exports);
    this.#exports._initialize();
  }

  /**
   * Calls a function that takes and gives numbers.
   * @param {string} name
   * @param {number[]} numbers
   */
  call(name, numbers) {
    return this.#exports[name](...numbers);
  }

  /**
   * Calls a function that gives a reply.
   * @param {string} name
   * @param {Argument[]} args
   * @param {{watcher?: Watcher}} [options]
   * @returns {RawReply}
   */
  ask(name, args, { watcher } = {}) {
    /** @type {number[]} */
    const copies = [];
    try {
      const numbers = args.flatMap((given) => {
        if (typeof given === "number") return [given];
        const bytes = typeof given === "string" ? encoder.encode(given) : given;
        const at = this.#exports.sb_host_allocate(bytes.length + 1);
        copies.push(at);
        if (at !== 0) this.#bytesAt(at).set(bytes);
        return [at, bytes.length];
      });
      this.#watcher = watcher;
      return copies.includes(0) ? noMemory() : this.#take(this.#exports[name](...numbers));
    } finally {
      this.#watcher = undefined;
      for (const at of copies) this.#exports.sb_host_free(at);
    }
  }

  close() {}

  /**
   * Made afresh each time, as growing the memory ends every view of it.
   * @param {number} at Negative for addresses past 2 GiB.
   */
  #bytesAt(at) {
    return new Uint8Array(this.#memory.buffer, at >>> 0);
  }

  /** @param {number} reply */
  #take(reply) {
    const { sb_reply_status, sb_reply_headers, sb_reply_body, sb_reply_size, sb_reply_free } = this.#exports;
    try {
      const headers = this.#bytesAt(sb_reply_headers(reply));
      return {
        status: sb_reply_status(reply),
        headers: decoder.decode(headers.subarray(0, headers.indexOf(0))),
        body: this.#bytesAt(sb_reply_body(reply)).slice(0, sb_reply_size(reply) >>> 0),
      };
    } finally {
      sb_reply_free(reply);
    }
  }
}
