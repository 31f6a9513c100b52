// Shows a reply's lists as tables, and links each row that stands for other content.

import { documentOf, fetchReply, requestFor } from "./api.js";
import { element } from "./dom.js";
import { Query } from "./query.js";

/** @import { Catalogue } from "./query.js" */
/** @import { Host } from "./views.js" */
/** @typedef {Record<string, unknown>} Row */

const MOST_ROWS = 100;
const MOST_CHARACTERS = 200;
const ENVELOPE = ["generator", "version", "seed", "parameters"];
const API_PATH = "/v1/";

/**
 * A `url` leads where it says. A `seed` in a reply of `A/B` leads to `A`, with the values that
 * the two have in common.
 * @param {Catalogue} catalogue
 * @param {Query} query
 * @param {string} column
 * @param {unknown} value
 */
function targetOf(catalogue, query, column, value) {
  if (typeof value !== "string") {
    return undefined;
  }
  if (column === "url" && value.startsWith(API_PATH)) {
    return Query.parse(catalogue, value.slice(API_PATH.length));
  }
  const parent = Query.parse(catalogue, query.generator.name.split("/").slice(0, -1).join("/"));
  if (column !== "seed" || !parent) {
    return undefined;
  }
  const shared = [...query.values].filter(([name]) => parent.parameter(name));
  return parent.with({ ...Object.fromEntries(shared), seed: value });
}

/** @param {unknown} value */
function brief(value) {
  const text = value instanceof Object ? JSON.stringify(value) : String(value ?? "");
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

/**
 * @param {Query} target
 * @param {string} text
 */
function link(target, text) {
  const made = element("a", { href: `#${target}` }, text);
  const picture = requestFor(target.with({ format: "png" }));
  if (target.generator.formats.includes("png") && !picture.body) {
    made.prepend(element("img", { loading: "lazy", alt: "", src: picture.url }));
  }
  return made;
}

/**
 * @param {unknown} value
 * @returns {value is Row[]}
 */
function isTable(value) {
  return Array.isArray(value) && value.every((row) => row instanceof Object);
}

export class TableView {
  element = element("div", { class: "view tables", tabindex: "0" });
  #catalogue;

  /** @param {Host} host */
  constructor(host) {
    this.#catalogue = host.catalogue;
  }

  /**
   * @param {Query} query
   * @param {AbortSignal} signal
   */
  async show(query, signal) {
    const reply = await fetchReply(query, signal);
    const members = Object.entries(await documentOf(reply, signal)).filter(([name]) => !ENVELOPE.includes(name));
    const tables = members.flatMap(([name, value]) => (isTable(value) ? [this.#table(query, name, value)] : []));
    if (tables.length === 0) {
      return undefined;
    }
    const facts = members
      .filter(([, value]) => !isTable(value))
      .flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, brief(value))]);
    this.element.replaceChildren(element("dl", {}, ...facts), ...tables);
    return reply;
  }

  /**
   * @param {Query} query
   * @param {string} name
   * @param {Row[]} rows
   */
  #table(query, name, rows) {
    const columns = Object.keys(rows[0] ?? {});
    const lines = rows.slice(0, MOST_ROWS).map((row) => {
      const cells = columns.map((column) => {
        const target = targetOf(this.#catalogue, query, column, row[column]);
        return element("td", {}, target ? link(target, brief(row[column])) : brief(row[column]));
      });
      return element("tr", {}, ...cells);
    });
    const count = rows.length > MOST_ROWS ? `the first ${MOST_ROWS} of ${rows.length}` : rows.length || "none";
    const heads = element("tr", {}, ...columns.map((column) => element("th", { scope: "col" }, column)));
    return element("table", {}, element("caption", {}, `${name}: ${count}`), heads, ...lines);
  }
}
