// A query in the forms in which it leaves the page: a file's name, a curl line and a preset.

import { API, isText, requestFor } from "./api.js";
import { isNumeric } from "./control.js";

/** @import { Query } from "./query.js" */

const PRINTABLE_ASCII = /^[ -~]+$/;
const LONGEST_STEM = 72;
// A file's name has these even at their defaults.
const PLACE = ["cx", "cz", "tick"];
const NOT_FOR_PRESETS = ["seed", "format", "pack", "preset", "state", ...PLACE];

/** @param {Query} query */
export function formatOf(query) {
  const { formats } = query.catalogue;
  return formats.find(({ name }) => name === query.format) ?? formats[0];
}

/**
 * FNV-1a, in hexadecimal.
 * @param {string} text
 */
function shortHash(text) {
  const bytes = new TextEncoder().encode(text);
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/**
 * Such as `terrain-hello-cx3-cz0.glb`. Where that cannot hold every value, a hash tells files apart.
 * @param {Query} query
 */
export function fileName(query) {
  const format = formatOf(query);
  const place = PLACE.filter((name) => query.parameter(name)).map((name) => name + query.number(name));
  const others = [...query.values].filter(([name]) => !["seed", "format", ...PLACE].includes(name));
  const words = others
    .filter(([name]) => query.parameter(name)?.kind !== "list")
    .map(([name, value]) => (/^-?\d/.test(value) ? name + value : `${name}_${value}`));
  const kind = format.name === format.extension ? [] : [format.name];
  const whole = [query.generator.name.replaceAll("/", "-"), query.text("seed"), ...place, ...kind, ...words].join("-");
  const stem = whole.replace(/[^\w.-]+/g, "_").slice(0, LONGEST_STEM);
  const isWhole = stem === whole && words.length === others.length;
  return `${stem}${isWhole ? "" : `-${shortHash(String(query))}`}.${format.extension}`;
}

/** @param {string} word */
function shellQuoted(word) {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {Query} query */
export function curlLine(query) {
  const { url, body } = requestFor(query);
  const output = isText(formatOf(query).media_type) ? "" : ` --fail -o ${shellQuoted(fileName(query))}`;
  if (body) {
    return `curl ${shellQuoted(url)} --data-raw ${shellQuoted(body)}${output}`;
  }
  // A list is unreadable once escaped, so curl is left to escape any that is safe to paste.
  const lists = [...query.values].filter(
    ([name, value]) => query.parameter(name)?.kind === "list" && PRINTABLE_ASCII.test(value),
  );
  const rest = query.with(Object.fromEntries(lists.map(([name]) => [name, ""])));
  const data = lists.map(([name, value]) => ` --data-urlencode ${shellQuoted(`${name}=${value}`)}`).join("");
  return `curl ${shellQuoted(API + rest)}${data && ` --get${data}`}${output}`;
}

/**
 * What is not JSON stays text, for the pack's check to judge.
 * @param {Query} query
 * @param {string} name
 */
function typedValue(query, name) {
  const parameter = query.parameter(name);
  const text = query.text(name);
  if (!parameter || !(isNumeric(parameter) || ["boolean", "list"].includes(parameter.kind))) {
    return text;
  }
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * An entry for the `presets` of a pack. One preset cannot name another, so it holds that one's values.
 * @param {Query} query
 */
export function presetText(query) {
  const typed = [...query.values.keys()]
    .filter((name) => !NOT_FOR_PRESETS.includes(name))
    .map((name) => [name, typedValue(query, name)]);
  const preset = {
    name: query.text("preset") || "my-preset",
    generator: query.generator.family,
    parameters: { ...query.presetValues, ...Object.fromEntries(typed) },
  };
  // On one line, with spaces. A line break inside a value is escaped, and so is safe.
  return JSON.stringify(preset, null, 1).replace(/\n */g, " ");
}
