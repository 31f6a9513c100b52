// Keeps the address, the form and the stage in step with one query.

import { fetchCatalogue } from "./api.js";
import { copyCurl, download, showCommands } from "./command_bar.js";
import { byId } from "./dom.js";
import { Form } from "./form.js";
import { Query } from "./query.js";
import { announce, Stage } from "./stage.js";

/** @import { Catalogue, Changes } from "./query.js" */

const FIRST_SEED = "hello";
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
  const typing = "input[type=text]:not(.number), textarea, select";
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
  return isPlain && /^r$/i.test(event.key) && !(event.target instanceof Element && event.target.matches(typing));
}

class Playground {
  #query;
  /** @type {Form | undefined} */
  #form;
  #stage;
  /** What the newest history entry changed. More changes to the same join that entry. */
  #editing = "";
  /** @type {{timer: number, names: string, mustShow: boolean} | undefined} */
  #pending;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    this.#query = this.#fresh();
    this.#stage = new Stage(this, (errors) => this.#form?.showErrors(errors));
    byId("roll").addEventListener("click", () => this.#roll());
    byId("reset").addEventListener("click", () => {
      this.#go(new Query(this.#query.generator).with({ seed: this.#query.text("seed") }));
    });
    byId("copy").addEventListener("click", copyCurl);
    byId("download").addEventListener("click", () => {
      const query = this.#query;
      download(catalogue, query).catch((error) => query === this.#query && this.fail(error));
    });
    addEventListener("keydown", (event) => {
      if (isRollKey(event)) {
        event.preventDefault();
        this.#roll();
      }
    });
    addEventListener("popstate", () => this.followAddress());
  }

  async followAddress() {
    const address = location.hash.slice(1);
    const named = Query.parse(this.catalogue, address);
    const query = named && String(named.values) ? named : this.#fresh(named?.generator);
    history.replaceState(null, "", `#${query}`);
    await this.#open(query);
    if (address && !named && query === this.#query) {
      announce(`This Seedbed has no generator called "${address.split("?", 1)}".`);
    }
  }

  /** @param {Changes} changes */
  change(changes) {
    this.#gather(changes, true);
  }

  /** @param {Changes} changes */
  record(changes) {
    this.#gather(changes, false);
  }

  /** @param {unknown} error */
  fail(error) {
    this.#stage.fail(error);
  }

  #fresh(generator = this.catalogue.generators[0]) {
    return new Query(generator).with({ seed: FIRST_SEED });
  }

  #roll() {
    this.#go(this.#query.with({ seed: randomSeed() }));
  }

  /** @param {Query} query */
  #go(query) {
    this.#writeHistory("");
    history.pushState(null, "", `#${query}`);
    this.#open(query);
  }

  /** @param {Query} query */
  #open(query) {
    clearTimeout(this.#pending?.timer);
    this.#pending = undefined;
    this.#editing = "";
    this.#setQuery(query);
    return this.#stage.show(query);
  }

  /**
   * While a reply is awaited, each change puts the next request off, so that dragging a slider
   * does not pile dear work on the daemon.
   * @param {Changes} changes
   * @param {boolean} mustShow
   */
  #gather(changes, mustShow) {
    this.#setQuery(this.#query.with(changes));
    const pending = (this.#pending ??= { timer: 0, names: "", mustShow });
    pending.names = Object.keys(changes).join();
    pending.mustShow ||= mustShow;
    if (pending.timer === 0 || this.#stage.isLoading) {
      clearTimeout(pending.timer);
      pending.timer = setTimeout(() => {
        this.#pending = undefined;
        this.#writeHistory(pending.names);
        if (pending.mustShow) {
          this.#stage.show(this.#query);
        }
      }, GATHER_MILLISECONDS);
    }
  }

  /** @param {string} names The parameters that have changed. */
  #writeHistory(names) {
    const address = `#${this.#query}`;
    if (address !== location.hash) {
      history[names && names === this.#editing ? "replaceState" : "pushState"](null, "", address);
      this.#editing = names;
    }
  }

  /** @param {Query} query */
  #setQuery(query) {
    const { generator } = (this.#query = query);
    if (this.#form?.generator !== generator) {
      this.#form = new Form(generator, (changes) => this.change(changes));
      byId("fields").replaceChildren(...this.#form.fields.map((field) => field.element));
      byId("summary").textContent = generator.summary;
    }
    this.#form.set(query);
    showCommands(this.catalogue, query);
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
start();
