// Shows one reply as what it is: a picture, text, or bytes to download.

import { fetchReply, isText } from "./api.js";
import { button, element } from "./dom.js";

/** @import { Query } from "./query.js" */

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

/**
 * @param {Blob} body
 * @param {Query} query
 */
async function pictureElement(body, query) {
  const image = element("img", {
    src: URL.createObjectURL(body),
    alt: `${query.generator.name} for the seed ${query.text("seed")}`,
  });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export class ReplyView {
  #holder = element("div", { class: "view" });
  #zoom = button("Actual size", () => this.#toggleZoom(), { class: "corner", "aria-pressed": "false" });
  element = element("div", { class: "view" }, this.#holder, this.#zoom);

  #toggleZoom() {
    this.#zoom.ariaPressed = String(this.#holder.classList.toggle("actual"));
  }

  /**
   * @param {Query} query
   * @param {AbortSignal} signal
   */
  async show(query, signal) {
    const reply = await fetchReply(query, signal);
    const { body } = reply;
    const isPicture = body.type.startsWith("image/");
    let content;
    if (isPicture) {
      content = await pictureElement(body, query);
    } else if (isText(body.type)) {
      content = await textElement(body);
    } else {
      const size = body.size.toLocaleString("en");
      content = element("p", { class: "note" }, `${size} bytes of ${body.type}. Download it for your engine.`);
    }
    signal.throwIfAborted();
    this.#holder.replaceChildren(content);
    this.#holder.classList.toggle("picture", isPicture);
    this.#zoom.hidden = !isPicture;
    return reply;
  }
}

export class PictureView extends ReplyView {
  /**
   * @param {Query} query
   * @param {AbortSignal} signal
   */
  show(query, signal) {
    return super.show(query.with({ format: "png" }), signal);
  }
}
