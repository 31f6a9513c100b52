// Keeps the address, the form and the stage in step with one query.

import { Address } from "./address.js";
import { fetchCatalogue } from "./api.js";
import { copyCurl, copyPreset, download, showCommands } from "./command_bar.js";
import { byId } from "./dom.js";
import { Form } from "./form.js";
import { Memory, startingQuery } from "./memory.js";
import { watchPacks } from "./packs.js";
import { Query } from "./query.js";
import { announce, Stage } from "./stage.js";
import { hurry } from "./waiting.js";

/** @import { Catalogue, Changes, Generator } from "./query.js" */

const SEED_LETTERS = ["bdfghklmnprstvwz", "aeiou"];
const SEED_LENGTH = 8;
// Edits are gathered for this long, which also keeps under browsers' limits on writing history.
const GATHER_MILLISECONDS = 120;

/** A seed that can be said aloud. */
function randomSeed() {
  const draws = [...crypto.getRandomValues(new Uint32Array(SEED_LENGTH))];
  return draws.map((draw, index) => SEED_LETTERS[index % 2][draw % SEED_LETTERS[index % 2].length]).join("");
}

/** @param {KeyboardEvent} event */
function isRollKey(event) {
  const busy = "input[type=text], textarea, select, dialog";
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
  return isPlain && /^r$/i.test(event.key) && !(event.target instanceof Element && event.target.closest(busy));
}

class Playground {
  #catalogue;
  #query;
  #memory;
  #address = new Address();
  /** @type {Form | undefined} */
  #form;
  #stage;
  /** The timer of edits that are yet to be shown, or 0. */
  #gathering = 0;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
    this.#query = startingQuery(catalogue, catalogue.generators[0]);
    this.#memory = new Memory(catalogue);
    this.#stage = new Stage(this, (errors) => this.#form?.showErrors(errors));
    this.#listenToCommands();
    addEventListener("keydown", (event) => {
      if (isRollKey(event)) {
        event.preventDefault();
        this.#roll();
      }
    });
    addEventListener("popstate", () => this.followAddress());
    watchPacks(catalogue, () => this.#query, (isOnScreen) => {
      this.#setQuery(this.#query);
      if (isOnScreen) {
        this.#stage.show(this.#query);
      }
    });
  }

  #listenToCommands() {
    byId("roll").addEventListener("click", () => this.#roll());
    byId("reset").addEventListener("click", () => {
      const query = this.#query;
      this.#go(startingQuery(this.#catalogue, query.generator, query.text("seed")).with({ pack: query.text("pack") }));
    });
    byId("copy-preset").addEventListener("click", () => copyPreset(this.#query));
    // Play stops before anything is taken from it, so that the screen shows what was taken.
    byId("curl").addEventListener("focus", () => this.#stage.hold());
    byId("fields").addEventListener("focusin", ({ target }) => target === byId("field-tick") && this.#stage.hold());
    byId("copy").addEventListener("click", () => {
      this.#stage.hold();
      copyCurl();
    });
    byId("download").addEventListener("click", () => {
      this.#stage.hold();
      const query = this.#query;
      download(query).catch((error) => query === this.#query && this.fail(error));
    });
  }

  async followAddress() {
    const address = location.hash.slice(1);
    const named = Query.parse(this.#catalogue, address);
    const query = named && String(named.values) ? named : this.recall(named?.generator ?? this.#query.generator);
    this.#address.arrive(query);
    await this.#open(query, true);
    if (address && !named && !this.#gathering && this.#query.generator === query.generator) {
      announce(`This Seedbed has no generator called "${address.split("?", 1)}".`);
    }
  }

  /**
   * While a reply is awaited, each change puts the next request off, so that dragging a slider
   * does not pile dear work on the daemon.
   * @param {Changes} changes
   */
  change(changes) {
    this.#setQuery(this.#query.with(changes));
    this.#address.noteEdit(Object.keys(changes));
    if (!this.#gathering || this.#stage.isLoading) {
      clearTimeout(this.#gathering);
      this.#gathering = setTimeout(() => {
        this.#gathering = 0;
        this.#address.writeEdits(this.#query);
        this.#stage.show(this.#query);
      }, GATHER_MILLISECONDS);
    }
  }

  /** @param {Changes} changes */
  record(changes) {
    // A view that is about to be replaced must not undo what the user has typed.
    if (!this.#gathering) {
      this.#setQuery(this.#query.with(changes));
      this.#address.follow(this.#query);
    }
  }

  /** @param {Generator} generator */
  recall(generator) {
    return this.#memory.recall(generator);
  }

  /** @param {unknown} error */
  fail(error) {
    this.#stage.fail(error);
  }

  #roll() {
    this.#go(this.#query.with({ seed: randomSeed() }));
  }

  /** @param {Query} query */
  #go(query) {
    if (this.#gathering) {
      this.#address.writeEdits(this.#query);
    }
    this.#address.push(query);
    this.#open(query, false);
  }

  /**
   * @param {Query} query
   * @param {boolean} isArrival
   */
  #open(query, isArrival) {
    clearTimeout(this.#gathering);
    this.#gathering = 0;
    this.#setQuery(query);
    return this.#stage.show(query, isArrival);
  }

  /** @param {Query} query */
  #setQuery(query) {
    const { generator } = (this.#query = query);
    if (this.#form?.generator !== generator) {
      this.#form = new Form(generator, (changes) => this.change(changes));
      byId("fields").replaceChildren(...this.#form.elements);
      byId("fields").parentElement?.scrollTo(0, 0);
      byId("summary").textContent = generator.summary;
    }
    this.#memory.keep(query);
    this.#form.set(query);
    showCommands(query, this.#memory);
    document.title = `${generator.name} · ${query.text("seed")} · Seedbed`;
  }
}

/** @type {Playground | undefined} */
let playground;

async function start() {
  try {
    playground ??= new Playground(await fetchCatalogue());
  } catch (error) {
    announce(/** @type {Error} */ (error).message, true);
  }
  playground?.followAddress();
}

byId("retry").addEventListener("click", start);
byId("hurry").addEventListener("click", hurry);
addEventListener("online", hurry);
start();
