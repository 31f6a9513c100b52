// The editor for a list: a table with a row for each element, or its JSON text.

import { isNumeric, makeControl } from "./control.js";
import { button, clamp, element } from "./dom.js";

/** @import { Parameter } from "./query.js" */
/** @typedef {Record<string, string>} Row */

const MOST_ROWS = 50;
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;

/**
 * Returns nothing for text that a table could not show in full.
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
  #table = element("table");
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

  /** @param {string} value */
  set(value) {
    this.#text.value = value;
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
    const heads = this.#fields.map(({ name, help }) => element("th", { scope: "col", title: help }, name));
    this.#table.replaceChildren(
      element("tr", {}, ...heads, element("td")),
      ...this.#rows.map((row, index) => this.#rowElement(row, index)),
    );
  }

  /**
   * @param {Row} row
   * @param {number} index
   */
  #rowElement(row, index) {
    const cells = this.#fields.map((field) => {
      const control = makeControl(field, (value) => {
        row[field.name] = value;
        this.#publish();
      });
      control.set(row[field.name]);
      // The daemon's messages call a cell by this name too.
      control.element.ariaLabel = `${this.#name}[${index}].${field.name}`;
      return element("td", {}, control.element);
    });
    const remove = button("×", () => this.#removeRow(index), { "aria-label": `Remove ${this.#name}[${index}]` });
    return element("tr", {}, ...cells, element("td", {}, remove));
  }

  #addRow() {
    this.#rows.push(Object.fromEntries(this.#fields.map((field) => [field.name, startingValue(field)])));
    this.#publish();
    this.#showAs(false);
    const first = this.#table.querySelector("tr:last-child input");
    if (first instanceof HTMLInputElement) {
      first.focus();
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
    this.#text.value = rows.length > 0 ? `[${rows.join(",")}]` : "";
    this.#changed(this.#text.value);
  }
}
