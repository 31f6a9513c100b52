// A generator's form, with each error beside its field.

import { isNumeric, makeControl } from "./control.js";
import { element } from "./dom.js";
import { ListControl } from "./list_control.js";

/** @import { FieldError } from "./api.js" */
/** @import { Changes, Generator, Parameter, Query } from "./query.js" */

class Field {
  /** @type {string | undefined} */
  #value;
  #control;
  #error;

  /**
   * @param {Parameter} parameter
   * @param {(changes: Changes) => void} changed
   */
  constructor(parameter, changed) {
    const { name, kind, unit, help } = parameter;
    const edited = (/** @type {string} */ value) => {
      this.#value = value;
      changed({ [name]: value });
    };
    this.name = name;
    this.#control = kind === "list" ? new ListControl(parameter, edited) : makeControl(parameter, edited);
    const id = `field-${name}`;
    const input = this.#control.element;
    input.id = id;
    input.setAttribute("aria-labelledby", `${id}-name`);
    input.setAttribute("aria-describedby", `${id}-error ${id}-help`);
    if (isNumeric(parameter)) {
      input.title = `From ${parameter.min} to ${parameter.max}`;
    }
    const label = element(kind === "list" ? "div" : "label", kind === "list" ? {} : { for: id });
    label.append(element("span", { id: `${id}-name`, class: "name" }, name), element("small", {}, unit ?? ""));
    this.#error = element("p", { id: `${id}-error`, class: "error" });
    const hint = element("p", { id: `${id}-help`, class: "help" }, help);
    this.element = element("div", { class: `field kind-${kind}` }, label, input, this.#error, hint);
  }

  /** @param {string} value */
  set(value) {
    // Setting what the user has just typed would move the caret.
    if (value !== this.#value) {
      this.#value = value;
      this.#control.set(value);
    }
    this.element.classList.toggle("changed", value !== "");
  }

  /** @param {string[]} messages */
  showErrors(messages) {
    this.#error.textContent = messages.join(" ");
    for (const input of this.element.querySelectorAll("input, select, textarea")) {
      const cell = input.closest("td") ? `${input.ariaLabel} ` : "";
      input.ariaInvalid = String(messages.some((message) => message.startsWith(cell)));
    }
  }
}

export class Form {
  /**
   * @param {Generator} generator
   * @param {(changes: Changes) => void} changed
   */
  constructor(generator, changed) {
    this.generator = generator;
    // The format has its tabs, and a number with one possible value leaves nothing to choose.
    this.fields = generator.parameters
      .filter((each) => each.name !== "format" && !(isNumeric(each) && each.min === each.max))
      .map((each) => new Field(each, changed));
  }

  /** @param {Query} query */
  set(query) {
    for (const field of this.fields) {
      field.set(query.text(field.name));
    }
  }

  /** @param {FieldError[]} errors */
  showErrors(errors) {
    for (const field of this.fields) {
      field.showErrors(errors.filter(({ param }) => param === field.name).map(({ message }) => message));
    }
  }
}
