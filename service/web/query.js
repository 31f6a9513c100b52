// A query is a generator and the values set for it. It is all of the page's state, and is written
// the same way after the page's `#` as after the daemon's `/v1/`.

/**
 * A row of /v1/generators.
 * @typedef {object} Parameter
 * @property {string} name
 * @property {"integer" | "decimal" | "boolean" | "choice" | "text" | "list"} kind
 * @property {boolean} required
 * @property {string} help
 * @property {string} [default_value]
 * @property {string} [follows]
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [since]
 * @property {string} [unit]
 * @property {string[]} [choices]
 * @property {Parameter[]} [fields]
 */

/**
 * @typedef {object} Generator
 * @property {string} name
 * @property {string} family
 * @property {string} summary
 * @property {number[]} versions
 * @property {string[]} shapes
 * @property {string[]} formats
 * @property {Parameter[]} parameters
 * @property {string[]} main_parameters
 * @property {string} [example_query]
 */

/** @typedef {{name: string, media_type: string, extension: string}} Format */
/** @typedef {{name: string, generator: string, parameters_json: string}} Preset */
/** @typedef {{name: string, id: string, maps: string[], presets: Preset[]}} Pack */
/** @typedef {{generators: Generator[], formats: Format[], packs: Pack[]}} Catalogue */
/** @typedef {Record<string, string | number>} Changes An empty string restores the default. */

/**
 * @param {Generator} generator
 * @param {string[]} names
 */
export function takes(generator, ...names) {
  return names.every((name) => generator.parameters.some((each) => each.name === name));
}

/** Values stay text as typed: the daemon alone decides what is valid. */
export class Query {
  /**
   * @param {Catalogue} catalogue
   * @param {Generator} generator
   * @param {string} [values] A query string.
   */
  constructor(catalogue, generator, values = "") {
    this.catalogue = catalogue;
    this.generator = generator;
    this.values = new URLSearchParams(values);
  }

  /**
   * Reads `NAME?VALUES`, or returns nothing if the catalogue has no such name.
   * @param {Catalogue} catalogue
   * @param {string} text
   */
  static parse(catalogue, text) {
    const [name] = text.split("?", 1);
    const generator = catalogue.generators.find((each) => each.name === name);
    return generator && new Query(catalogue, generator, text.slice(name.length));
  }

  /** The family's generator, and then its views. */
  get family() {
    return this.catalogue.generators.filter(({ family }) => family === this.generator.family);
  }

  /** Empty if neither the query nor its preset asks for one. */
  get format() {
    return (this.text("format") || String(this.presetValues.format ?? "")).toLowerCase();
  }

  get pack() {
    return this.catalogue.packs.find(({ name }) => name === this.text("pack").split("@")[0]);
  }

  /** Those of the pack that are for this family. */
  get presets() {
    return this.pack?.presets.filter(({ generator }) => this.family.some(({ name }) => name === generator)) ?? [];
  }

  /** @returns {Record<string, unknown>} */
  get presetValues() {
    return JSON.parse(this.presets.find(({ name }) => name === this.text("preset"))?.parameters_json ?? "{}");
  }

  /** @param {string} name */
  parameter(name) {
    return this.generator.parameters.find((each) => each.name === name);
  }

  /** @param {string} name */
  text(name) {
    return this.values.get(name) ?? "";
  }

  /**
   * What a parameter is when it is left out: the preset's value, or else its default.
   * @param {string} name
   */
  fallback(name) {
    const value = this.presetValues[name] ?? this.parameter(name)?.default_value ?? "";
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  /**
   * A parameter's value or fallback, or 0 if that is no number.
   * @param {string} name
   */
  number(name) {
    return Number(this.text(name) || this.fallback(name)) || 0;
  }

  /** @param {Changes} changes */
  with(changes) {
    const changed = new Query(this.catalogue, this.generator, String(this.values));
    for (const [name, value] of Object.entries(changes)) {
      if (value === "") {
        changed.values.delete(name);
      } else {
        changed.values.set(name, String(value));
      }
    }
    return changed;
  }

  /**
   * The first route of the family that suits, with the values that the family shares.
   * @param {(generator: Generator) => boolean} [suits] By default, the family's generator.
   */
  relative(suits = () => true) {
    const generator = this.family.find(suits);
    if (!generator) {
      return undefined;
    }
    const shared = [...this.values].filter(([name]) => this.isShared(name) && this.suits(name, generator));
    return new Query(this.catalogue, generator).with(Object.fromEntries(shared));
  }

  /**
   * Whether a value means the same to every route of the family that takes it.
   * @param {string} name
   */
  isShared(name) {
    return name === "pack" || name === "preset" || (name !== "format" && takes(this.family[0], name));
  }

  /**
   * Every route takes a pack and a preset, even one that uses nothing else of a pack.
   * @param {string} name
   */
  suits(name, generator = this.generator) {
    return name === "pack" || name === "preset" || takes(generator, name);
  }

  toString() {
    const values = String(this.values);
    return this.generator.name + (values && `?${values}`);
  }
}
