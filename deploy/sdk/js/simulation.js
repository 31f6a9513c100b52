// A simulation that a game steps as it plays, and the two ways to run one.
import { SeedbedError } from "./errors.js";
import { bodyOf } from "./values.js";

/**
 * @import { Seedbed } from "./client.js"
 * @import { OfflineTransport } from "./offline_transport.js"
 * @import { Argument } from "./wasm_engine.js"
 * @typedef {{tick: number, state: string}} Saved
 * @typedef {Record<string, readonly object[]>} Inputs
 */

const decoder = new TextDecoder();

/** Asks a daemon for each step. It keeps nothing there, so any replica or a fallback can answer. */
export class PolledRun {
  #client;
  #generator = "";
  /** @type {any} */
  #values;

  /** @param {Seedbed} client */
  constructor(client) {
    this.#client = client;
  }

  /** @type {(generator: string, values: object) => Promise<any>} */
  async start(generator, values) {
    const reply = await this.#client.generate(generator, { ...values, save: true });
    const frame = reply.frames.at(-1);
    this.#generator = generator;
    this.#values = { ...values, tick: frame.tick, state: reply.state };
    return frame;
  }

  /** @type {(ticks: number, inputs?: Inputs) => Promise<any>} */
  step(ticks, inputs) {
    return this.start(this.#generator, { ...this.#values, ...inputs, tick: this.#values.tick + ticks });
  }

  /** @returns {Promise<Saved>} */
  async save() {
    return { tick: this.#values.tick, state: this.#values.state };
  }

  async close() {}
}

/** An sb_live in an offline engine. */
export class HeldRun {
  #transport;
  #live = 0;

  /** @param {OfflineTransport} transport */
  constructor(transport) {
    this.#transport = transport;
  }

  /** @type {(generator: string, values: object) => Promise<any>} */
  async start(generator, values) {
    const body = bodyOf(values);
    this.#live = await this.#transport.engine.call("sb_live_create", [this.#transport.handle]);
    if (this.#live === 0) throw new RangeError("The engine's memory has run out.");
    try {
      await this.#ask("sb_live_start", `/v1/${generator}`, body);
      return await this.#ask("sb_live_read");
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  /** @type {(ticks: number, inputs?: Inputs) => Promise<any>} */
  async step(ticks, inputs) {
    if (inputs !== undefined) await this.#ask("sb_live_steer", bodyOf(inputs));
    await this.#ask("sb_live_step", ticks);
    return this.#ask("sb_live_read");
  }

  /** @returns {Promise<Saved>} */
  save() {
    return this.#ask("sb_live_save");
  }

  async close() {
    if (this.#transport.isOpen) await this.#transport.engine.call("sb_live_destroy", [this.#live]);
  }

  /** @type {(name: string, ...args: Argument[]) => Promise<any>} */
  async #ask(name, ...args) {
    const { status, body } = await this.#transport.ask(name, [this.#live, ...args]);
    const reply = JSON.parse(decoder.decode(body));
    if (status !== 200) throw new SeedbedError(reply);
    return reply;
  }
}

/**
 * An input that names no tick is for the present one.
 * @param {Inputs} inputs
 * @param {number} tick
 */
function stamped(inputs, tick) {
  const lists = Object.entries(inputs).map(([name, list]) => [
    name,
    list.map((input) => ("from" in input ? input : { tick, ...input })),
  ]);
  return lists.length === 0 ? undefined : Object.fromEntries(lists);
}

/**
 * Made by `seedbed.simulate`. Calls are carried out in the order in which they were made.
 * @template {{tick: number}} Frame
 */
export class Simulation {
  #run;
  #closed = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {PolledRun | HeldRun} run
   * @param {Frame} frame
   */
  constructor(run, frame) {
    this.#run = run;
    /** The latest frame. */
    this.frame = frame;
  }

  get tick() {
    return this.frame.tick;
  }

  /**
   * Goes on, and gives the new frame.
   * @param {number} [ticks] At 60 a second.
   * @param {Inputs} [inputs] Such as `{inputs: [{heading: 90}]}`. It replaces the last such list.
   * @returns {Promise<Frame>}
   */
  step(ticks = 1, inputs = {}) {
    return this.#inTurn(async () => {
      if (ticks !== (ticks | 0) || ticks < 0) throw new RangeError(`Cannot step ${ticks} ticks.`);
      this.frame = await this.#run.step(ticks, stamped(inputs, this.tick));
      return this.frame;
    });
  }

  /** What to add to the values of `simulate`, to go on from here. */
  save() {
    return this.#inTurn(() => this.#run.save());
  }

  /** Frees what an offline engine holds for it. */
  async close() {
    if (this.#closed) return;
    const closing = this.#inTurn(() => this.#run.close());
    this.#closed = true;
    await closing;
  }

  /** @type {<Result>(work: () => Promise<Result>) => Promise<Result>} */
  #inTurn(work) {
    if (this.#closed) return Promise.reject(new Error("The simulation was closed."));
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }
}
