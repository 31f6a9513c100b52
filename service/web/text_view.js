// Shows one reply as text, or says that it is bytes to download.

import { isText } from "./api.js";
import { element, figure } from "./dom.js";

/** @import { Showing } from "./views.js" */

const MOST_BYTES_PARSED = 4 << 20;
const MOST_CHARACTERS = 100_000;
const LONGEST_INLINE = 100;

/**
 * Indents JSON, but keeps small objects and lists of numbers on one line.
 * @param {unknown} value
 * @returns {string}
 */
function layOut(value, indent = "") {
  const inline = JSON.stringify(value);
  if (!(value instanceof Object) || inline.length <= LONGEST_INLINE) {
    return inline;
  }
  const deeper = `${indent}  `;
  if (Array.isArray(value)) {
    return value[0] instanceof Object
      ? `[\n${value.map((each) => deeper + layOut(each, deeper)).join(",\n")}\n${indent}]`
      : inline;
  }
  const members = Object.entries(value).map(([name, each]) => `${deeper}"${name}": ${layOut(each, deeper)}`);
  return `{\n${members.join(",\n")}\n${indent}}`;
}

/** @param {Blob} body */
async function textElement(body) {
  const isWhole = body.size <= MOST_BYTES_PARSED;
  const raw = await body.slice(0, MOST_BYTES_PARSED).text();
  const isJson = body.type.includes("json");
  const text = isWhole && isJson ? layOut(JSON.parse(raw)) : raw;
  const rest = text.length > MOST_CHARACTERS ? "\n\n… Download it to see the rest." : "";
  return element("pre", { class: isJson ? "wrapped" : "", tabindex: "0" }, text.slice(0, MOST_CHARACTERS), rest);
}

export class TextView {
  element = element("div", { class: "view" });

  /** @param {Showing} showing */
  async show({ reply: { body }, signal }) {
    const content = isText(body.type)
      ? await textElement(body)
      : element("p", { class: "note" }, `${figure(body.size)} bytes of ${body.type}. Download it for your engine.`);
    signal.throwIfAborted();
    this.element.replaceChildren(content);
    return true;
  }
}
