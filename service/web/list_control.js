// The editor for a list: a row of inputs for each element, or its JSON text.

import { isNumeric, makeControl } from "./control.js";
import { button, clamp, element } from "./dom.js";

/** @import { Parameter } from "./query.js" */
/** @typedef {Record<string, string>} Row */

const MOST_ROWS = 50;
// An element with more fields than this becomes a card, which folds away those that are not set.
const MOST_COLUMNS = 4;
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;

/**
 * Returns nothing for text that rows could not show in full.
 * @param {Parameter[]} fields
 * @param {string} text
 * @returns {Row[] | undefined}
 */
function parseRows(fields, text) {
  let list;
  try {
    list = JSON.parse(text || "[]");
  } catch {
    return undefined;
  }
  const fits = (/** @type {unknown} */ item) =>
    item instanceof Object &&
    Object.entries(item).every(
      ([name, value]) => typeof value !== "object" && fields.some((field) => field.name === name),
    );
  if (!Array.isArray(list) || list.length > MOST_ROWS || !list.every(fits)) {
    return undefined;
  }
  return list.map((item) => Object.fromEntries(fields.map(({ name }) => [name, String(item[name] ?? "")])));
}

/**
 * Numbers keep the digits that were typed, and anything else is quoted for the daemon to judge.
 * @param {Parameter[]} fields
 * @param {Row} row
 */
function rowText(fields, row) {
  const members = fields.filter(({ name }) => row[name]).map((field) => {
    const value = row[field.name];
    const bare = isNumeric(field)
      ? JSON_NUMBER.test(value)
      : field.kind === "boolean" && /^(true|false)$/.test(value);
    return `"${field.name}":${bare ? value : JSON.stringify(value)}`;
  });
  return `{${members.join(",")}}`;
}

/** @param {Parameter} field */
function startingValue(field) {
  if (!field.required) {
    return "";
  }
  if (isNumeric(field)) {
    return String(clamp(0, field.min ?? 0, field.max ?? 0));
  }
  return field.kind === "boolean" ? "false" : (field.choices?.[0] ?? field.name);
}

export class ListControl {
  /** @type {Row[]} */
  #rows = [];
  #name;
  #fields;
  #changed;
  #fallback = "";
  #table = element("div", { class: "rows" });
  #text = element("textarea", { rows: "4", spellcheck: "false", placeholder: "[]" });
  #add = button("Add", () => this.#addRow());
  #toggle = button("JSON", () => this.#showAs(this.#text.hidden === true));

  /**
   * @param {Parameter} parameter
   * @param {(value: string) => void} changed
   */
  constructor(parameter, changed) {
    this.#name = parameter.name;
    this.#fields = parameter.fields ?? [];
    this.#changed = changed;
    this.#add.ariaLabel = `Add to ${this.#name}`;
    this.#toggle.ariaLabel = `Edit ${this.#name} as JSON`;
    this.#text.ariaLabel = `${this.#name} as JSON`;
    this.#text.addEventListener("input", () => {
      this.#toggle.disabled = !parseRows(this.#fields, this.#text.value);
      changed(this.#text.value);
    });
    const buttons = element("div", { class: "list-buttons" }, this.#add, this.#toggle);
    this.element = element("div", { class: "list", role: "group" }, buttons, this.#table, this.#text);
  }

  /**
   * @param {string} value
   * @param {string} fallback
   */
  set(value, fallback) {
    this.#fallback = fallback === "[]" ? "" : fallback;
    this.#text.value = value || this.#fallback;
    this.#showAs(false);
  }

  /** @param {boolean} wantsText */
  #showAs(wantsText) {
    const rows = parseRows(this.#fields, this.#text.value);
    const asText = wantsText || !rows;
    this.#rows = rows ?? [];
    this.#toggle.disabled = !rows;
    this.#toggle.ariaPressed = String(asText);
    this.#add.disabled = asText;
    this.#text.hidden = !asText;
    this.#table.hidden = asText || this.#rows.length === 0;
    this.#table.replaceChildren(...this.#rows.map((row, index) => this.#rowElement(row, index)));
  }

  /**
   * @param {Row} row
   * @param {number} index
   * @param {Parameter} field
   */
  #cell(row, index, field) {
    const control = makeControl(field, (value) => {
      row[field.name] = value;
      this.#publish();
    });
    control.set(row[field.name], field.default_value ?? "");
    // The daemon's messages call a cell by this name too.
    control.element.ariaLabel = `${this.#name}[${index}].${field.name}`;
    const attributes = { class: field.kind === "text" ? "cell wide" : "cell", title: field.help };
    return element("label", attributes, element("span", {}, field.name), control.element);
  }

  /**
   * @param {Row} row
   * @param {number} index
   */
  #rowElement(row, index) {
    const cells = (/** @type {Parameter[]} */ fields) =>
      element("div", { class: "cells" }, ...fields.map((field) => this.#cell(row, index, field)));
    const remove = button("×", () => this.#removeRow(index), { "aria-label": `Remove ${this.#name}[${index}]` });
    if (this.#fields.length <= MOST_COLUMNS) {
      return element("div", { class: "row" }, cells(this.#fields), remove);
    }
    const folded = this.#fields.slice(MOST_COLUMNS - 1).filter(({ name }) => !row[name]);
    const more = element("details", {}, element("summary", {}, `${folded.length} more`), cells(folded));
    more.hidden = folded.length === 0;
    const shown = this.#fields.filter((each) => !folded.includes(each));
    return element("div", { class: "card" }, cells(shown), remove, more);
  }

  #addRow() {
    this.#rows.push(Object.fromEntries(this.#fields.map((field) => [field.name, startingValue(field)])));
    this.#publish();
    this.#showAs(false);
    const first = this.#table.lastElementChild?.querySelector("input, select");
    if (first instanceof HTMLElement) {
      first.focus();
    }
    if (first instanceof HTMLInputElement) {
      first.select();
    }
  }

  /** @param {number} index */
  #removeRow(index) {
    this.#rows.splice(index, 1);
    this.#publish();
    this.#showAs(false);
    this.#add.focus();
  }

  #publish() {
    const rows = this.#rows.map((row) => rowText(this.#fields, row));
    this.#text.value = rows.length > 0 || this.#fallback ? `[${rows.join(",")}]` : "";
    this.#changed(this.#text.value);
  }
}
