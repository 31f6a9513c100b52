// A generator's form: the main parameters first, and each error beside its field.

import { isLongText, isNumeric, makeControl } from "./control.js";
import { element, setText } from "./dom.js";
import { ListControl } from "./list_control.js";
import { packChoices } from "./packs.js";

/** @import { FieldError } from "./api.js" */
/** @import { Control } from "./control.js" */
/** @import { PackChoice } from "./packs.js" */
/** @import { Changes, Generator, Parameter, Query } from "./query.js" */

// Fewer than this are not worth folding away.
const FEWEST_FOLDED = 4;

class Field {
  #error;

  /**
   * @param {{name: string, help: string, unit?: string}} about
   * @param {string} look
   * @param {HTMLElement} input
   */
  constructor({ name, help, unit }, look, input) {
    const id = `field-${name}`;
    this.name = name;
    input.id = id;
    input.setAttribute("aria-labelledby", `${id}-name`);
    input.setAttribute("aria-describedby", `${id}-error ${id}-help`);
    const label = look === "list" ? element("div") : element("label", { for: id });
    label.append(element("span", { id: `${id}-name`, class: "name" }, name), element("small", {}, unit ?? ""));
    this.#error = element("p", { id: `${id}-error`, class: "error" });
    const hint = element("p", { id: `${id}-help`, class: "help" }, help);
    this.element = element("div", { class: `field kind-${look}` }, label, input, this.#error, hint);
  }

  /** @param {Query} query */
  set(query) {
    this.element.classList.toggle("changed", query.text(this.name) !== "");
  }

  /** @param {string[]} messages */
  showErrors(messages) {
    this.#error.textContent = messages.join(" ");
    for (const input of this.element.querySelectorAll("input, select, textarea")) {
      const cell = input.closest(".cell") ? `${input.ariaLabel} ` : "";
      const isInvalid = messages.some((message) => message.startsWith(cell));
      input.ariaInvalid = String(isInvalid);
      if (isInvalid) {
        input.closest("details")?.setAttribute("open", "");
      }
    }
    if (messages.length > 0) {
      this.element.closest("details")?.setAttribute("open", "");
    }
  }
}

class ParameterField extends Field {
  #parameter;
  #control;
  /** @type {{value?: string, fallback?: string}} */
  #shown;

  /**
   * @param {Parameter} parameter
   * @param {(changes: Changes) => void} changed
   */
  constructor(parameter, changed) {
    /** @type {{value?: string}} */
    const shown = {};
    const edited = (/** @type {string} */ value) => {
      shown.value = value;
      changed({ [parameter.name]: value });
    };
    /** @type {Control} */
    const control = parameter.kind === "list" ? new ListControl(parameter, edited) : makeControl(parameter, edited);
    if (isNumeric(parameter)) {
      control.element.title = `From ${parameter.min} to ${parameter.max}`;
    }
    super(parameter, isLongText(parameter) ? "lines" : parameter.kind, control.element);
    this.#parameter = parameter;
    this.#control = control;
    this.#shown = shown;
  }

  /** @param {Query} query */
  set(query) {
    super.set(query);
    const value = query.text(this.name);
    const fallback = query.fallback(this.name);
    // Setting what the user has just typed would move the caret.
    if (value !== this.#shown.value || fallback !== this.#shown.fallback) {
      Object.assign(this.#shown, { value, fallback });
      this.#control.set(value, fallback);
    }
    const isTooNew = (this.#parameter.since ?? 0) > query.number("version");
    this.element.hidden = isTooNew && value === "" && !this.element.contains(document.activeElement);
  }
}

/** A drop-down list whose options come from the daemon's packs. */
class PackField extends Field {
  #choice;
  #select;
  #listed = "";
  /** @type {Query | undefined} */
  #query;

  /**
   * @param {PackChoice} choice
   * @param {(changes: Changes) => void} changed
   */
  constructor(choice, changed) {
    const select = element("select");
    super(choice, "text", select);
    this.#choice = choice;
    this.#select = select;
    select.addEventListener("change", () => this.#query && changed(choice.choose(this.#query, select.value)));
  }

  /** @param {Query} query */
  set(query) {
    super.set(query);
    const value = query.text(this.name);
    const names = [...new Set(["", ...this.#choice.options(query), value])];
    if (JSON.stringify(names) !== this.#listed) {
      this.#listed = JSON.stringify(names);
      this.#select.replaceChildren(...names.map((name) => element("option", { value: name }, name || "none")));
    }
    if (this.#select.value !== value) {
      this.#select.value = value;
    }
    this.#query = query;
    this.element.hidden = names.length === 1;
  }
}

/**
 * A lower bound and the upper one that follows it share a row.
 * @param {Field[]} fields
 */
function rowsOf(fields) {
  /** @type {(low?: Field, high?: Field) => boolean} */
  const arePair = (low, high) => /^min_(.+) max_\1$/.test(`${low?.name} ${high?.name}`);
  return fields.flatMap((field, index) => {
    const next = fields[index + 1];
    if (arePair(field, next)) {
      return element("div", { class: "pair" }, field.element, next.element);
    }
    return arePair(fields[index - 1], field) ? [] : field.element;
  });
}

export class Form {
  /** @type {Field[]} */
  #fields;
  /** @type {Field[]} */
  #folded;
  #summary = element("summary");

  /**
   * @param {Generator} generator
   * @param {(changes: Changes) => void} changed
   */
  constructor(generator, changed) {
    this.generator = generator;
    const choices = packChoices(generator);
    const chosenElsewhere = ["format", ...choices.map(({ name }) => name)];
    // A number with one possible value leaves nothing to choose.
    const typed = generator.parameters.filter(
      (each) => !chosenElsewhere.includes(each.name) && !(isNumeric(each) && each.min === each.max),
    );
    this.#fields = [
      ...choices.map((choice) => new PackField(choice, changed)),
      ...typed.map((parameter) => new ParameterField(parameter, changed)),
    ];
    const mainNames = new Set(["seed", ...chosenElsewhere, ...generator.main_parameters, "version"]);
    const main = [...mainNames].flatMap((name) => this.#fields.filter((field) => field.name === name));
    const rest = this.#fields.filter((field) => !main.includes(field));
    this.#folded = rest.length < FEWEST_FOLDED ? [] : rest;
    const more = element("details", { class: "more" }, this.#summary, ...rowsOf(this.#folded));
    more.hidden = this.#folded.length === 0;
    const shown = [...main, ...rest].filter((field) => !this.#folded.includes(field));
    this.elements = [...rowsOf(shown), more];
  }

  /** @param {Query} query */
  set(query) {
    this.#fields.forEach((field) => field.set(query));
    const set = this.#folded.map(({ name }) => name).filter((name) => query.text(name));
    setText(this.#summary, set.length > 0 ? `More parameters (set: ${set.join(", ")})` : "More parameters");
  }

  /** @param {FieldError[]} errors */
  showErrors(errors) {
    for (const field of this.#fields) {
      field.showErrors(errors.filter(({ param }) => param === field.name).map(({ message }) => message));
    }
  }
}
