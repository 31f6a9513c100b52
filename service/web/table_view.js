// Shows a reply's lists as tables, and links each row that stands for other content.

import { fetchReply } from "./api.js";
import { button, element, figure } from "./dom.js";
import { Query, takes } from "./query.js";

/** @import { Host, Showing } from "./views.js" */
/** @typedef {Record<string, unknown>} Row */

const MOST_ROWS = 100;
const MOST_CHARACTERS = 200;
const ENVELOPE = ["generator", "version", "seed", "parameters"];
const API_PATH = "/v1/";

/** @param {unknown} value */
function brief(value) {
  const text = value instanceof Object ? JSON.stringify(value) : String(value ?? "");
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

/**
 * @param {unknown} value
 * @returns {value is Row[]}
 */
function isTable(value) {
  return Array.isArray(value) && value.every((row) => row instanceof Object);
}

/** @param {[string, unknown][]} members */
function facts(members) {
  const parts = members.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, brief(value))]);
  return element("dl", {}, ...parts);
}

/**
 * @param {string} name
 * @param {Row[]} rows
 */
function heading(name, rows) {
  const count = rows.length > MOST_ROWS ? `the first ${MOST_ROWS} of ${figure(rows.length)}` : rows.length || "none";
  return `${name}: ${count}`;
}

export class TableView {
  element = element("div", { class: "view sheet", tabindex: "0" });
  #host;
  /** @type {Map<HTMLImageElement, Query>} */
  #thumbnails = new Map();

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Showing} showing */
  async show({ query, reply, signal }) {
    const document = await reply.document();
    const members = Object.entries(document).filter(([name]) => !ENVELOPE.includes(name));
    const lists = members.flatMap(([name, rows]) => (isTable(rows) ? [{ name, rows }] : []));
    if (lists.length === 0) {
      return false;
    }
    this.#thumbnails = new Map();
    if (takes(query.generator, "from") && Number.isInteger(document.next)) {
      const [{ rows }] = lists;
      this.element.replaceChildren(this.#progress(query, rows.length, document.next), this.#cards(query, rows));
    } else {
      const tables = lists.map(({ name, rows }) => this.#table(query, name, rows));
      this.element.replaceChildren(facts(members.filter(([, value]) => !isTable(value))), ...tables);
    }
    this.#loadThumbnails(signal);
    return true;
  }

  /**
   * What a search has tried, and how to go on.
   * @param {Query} query
   * @param {number} found
   * @param {number} next
   */
  #progress(query, found, next) {
    const tried = `among candidates ${figure(query.number("from"))} to ${figure(next - 1)}.`;
    const cut = found > MOST_ROWS ? ` The first ${MOST_ROWS} are shown.` : "";
    const said = element("p", {}, found === 0
      ? `No match ${tried} Loosen a bound, or search on. A bound may ask for what these parameters never give.`
      : `${figure(found)} ${found === 1 ? "match" : "matches"} ${tried}${cut}`);
    const stats = query.relative((generator) => takes(generator, "from", "count"));
    if (stats && found === 0) {
      said.append(" ", element("a", { href: `#${stats}` }, "See what is usual."));
    }
    const goOn = button("Search on", () => this.#host.change({ from: next }), { "data-key": "next" });
    return element("div", { class: "lead" }, said, goOn);
  }

  /**
   * Each match leads to the family's generator, with its seed.
   * @param {Query} query
   * @param {Row[]} matches
   */
  #cards(query, matches) {
    const base = /** @type {Query} */ (query.relative());
    const cards = matches.slice(0, MOST_ROWS).map(({ seed, ...figures }) => element("section", { class: "chart match" },
      this.#link(base.with({ seed: String(seed) }), String(seed)),
      facts(Object.entries(figures))));
    return element("div", { class: "cards" }, ...cards);
  }

  /**
   * A `url` leads where it says.
   * @param {Query} query
   * @param {string} name
   * @param {Row[]} rows
   */
  #table(query, name, rows) {
    const columns = Object.keys(rows[0] ?? {});
    const lines = rows.slice(0, MOST_ROWS).map((row) => {
      const cells = columns.map((column) => {
        const value = String(row[column]);
        const isLink = column === "url" && value.startsWith(API_PATH);
        const target = isLink && Query.parse(query.catalogue, value.slice(API_PATH.length));
        return element("td", {}, target ? this.#link(target, brief(value)) : brief(row[column]));
      });
      return element("tr", {}, ...cells);
    });
    const heads = element("tr", {}, ...columns.map((column) => element("th", { scope: "col" }, column)));
    return element("table", { class: "listing" }, element("caption", {}, heading(name, rows)), heads, ...lines);
  }

  /**
   * @param {Query} target
   * @param {string} text
   */
  #link(target, text) {
    const made = element("a", { href: `#${target}`, "data-key": String(target) }, text);
    if (target.generator.formats.includes("png")) {
      const image = element("img", { alt: "" });
      this.#thumbnails.set(image, target.with({ format: "png" }));
      made.prepend(image);
    }
    return made;
  }

  /**
   * One at a time, so that they hold up nothing else. A picture that is refused is left out.
   * @param {AbortSignal} signal
   */
  async #loadThumbnails(signal) {
    for (const [image, query] of this.#thumbnails) {
      const reply = await fetchReply(query, signal).catch(() => undefined);
      if (signal.aborted) {
        return;
      }
      if (reply) {
        image.src = URL.createObjectURL(reply.body);
        image.onload = () => URL.revokeObjectURL(image.src);
      }
    }
  }
}
