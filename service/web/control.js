// The input for one value that is not a list.

import { clamp, element } from "./dom.js";

/** @import { Parameter } from "./query.js" */

/**
 * Both ways, an empty string stands for the fallback, which is a preset's value or the default.
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {(value: string, fallback: string) => void} set
 */

const LEAP = 10;
const MOST_DECIMALS = 6;
const LONGEST_LINE = 1024;

/** @param {Parameter} parameter */
export function isNumeric(parameter) {
  return parameter.kind === "integer" || parameter.kind === "decimal";
}

/** @param {Parameter} parameter */
export function isLongText(parameter) {
  return parameter.kind === "text" && (parameter.max ?? 0) > LONGEST_LINE;
}

/**
 * Moves a number by `steps` of its last digit, so that 0.03 is followed by 0.04.
 * @param {Parameter} parameter
 * @param {string} text
 * @param {number} steps
 */
function stepped(parameter, text, steps) {
  const { min = -Infinity, max = Infinity } = parameter;
  const written = /\.(\d+)$/.exec(text)?.[1].length ?? 0;
  const fewest = max - min <= LEAP ? 1 : 0;
  const decimals = parameter.kind === "integer" ? 0 : clamp(written, fewest, MOST_DECIMALS);
  const next = (Number(text) || 0) + steps / 10 ** decimals;
  return next < min || next > max ? String(clamp(next, min, max)) : next.toFixed(decimals);
}

/**
 * Numbers are typed as text, since a number input hides from the page whatever it cannot parse.
 * @param {Parameter} parameter
 * @param {(value: string) => void} changed
 * @returns {Control}
 */
function textControl(parameter, changed) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  /** @type {HTMLElement & {value: string, placeholder: string, required: boolean}} */
  const input = isLongText(parameter)
    ? element("textarea", { ...plain, rows: "8", wrap: "off" })
    : element("input", { ...plain, type: "text" });
  input.required = parameter.required;
  input.addEventListener("input", () => changed(input.value));
  if (isNumeric(parameter)) {
    input.className = "number";
    // A phone's number pad has no minus sign.
    input.inputMode = (parameter.min ?? 0) < 0 ? "text" : "decimal";
    input.addEventListener("keydown", (event) => {
      const direction = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
      if (direction !== 0) {
        event.preventDefault();
        const steps = direction * (event.shiftKey ? LEAP : 1);
        input.value = stepped(parameter, input.value || input.placeholder, steps);
        changed(input.value);
      }
    });
  }
  return {
    element: input,
    set(value, fallback) {
      input.value = value;
      input.placeholder = fallback || (parameter.follows ?? "");
    },
  };
}

/**
 * @param {Parameter} parameter
 * @param {(value: string) => void} changed
 * @returns {Control}
 */
export function makeControl(parameter, changed) {
  if (parameter.kind !== "boolean" && !parameter.choices) {
    return textControl(parameter, changed);
  }
  let unset = "";
  const chosen = (/** @type {string} */ value) => changed(value === unset ? "" : value);
  if (parameter.choices) {
    const select = element("select", {}, ...parameter.choices.map((name) => element("option", {}, name)));
    select.addEventListener("change", () => chosen(select.value));
    return {
      element: select,
      set(value, fallback) {
        unset = fallback;
        select.value = (value || fallback).toLowerCase();
      },
    };
  }
  const box = element("input", { type: "checkbox" });
  box.addEventListener("change", () => chosen(String(box.checked)));
  return {
    element: box,
    set(value, fallback) {
      unset = fallback;
      box.checked = /^(true|1)$/i.test(value || fallback);
    },
  };
}
