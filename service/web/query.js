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
 * @property {string} [unit]
 * @property {string[]} [choices]
 * @property {Parameter[]} [fields]
 */

/** @typedef {{name: string, summary: string, formats: string[], parameters: Parameter[]}} Generator */
/** @typedef {{name: string, media_type: string, extension: string}} Format */
/** @typedef {{generators: Generator[], formats: Format[]}} Catalogue */
/** @typedef {Record<string, string | number>} Changes An empty string restores the default. */

/** Values stay text as typed: the daemon alone decides what is valid. */
export class Query {
  /**
   * @param {Generator} generator
   * @param {string} [values] A query string.
   */
  constructor(generator, values = "") {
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
    return generator && new Query(generator, text.slice(name.length));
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
   * A parameter's value or default, or 0 if that is no number.
   * @param {string} name
   */
  number(name) {
    return Number(this.text(name) || this.parameter(name)?.default_value) || 0;
  }

  /** @param {Changes} changes */
  with(changes) {
    const changed = new Query(this.generator, String(this.values));
    for (const [name, value] of Object.entries(changes)) {
      if (value === "") {
        changed.values.delete(name);
      } else {
        changed.values.set(name, String(value));
      }
    }
    return changed;
  }

  toString() {
    const values = String(this.values);
    return this.generator.name + (values && `?${values}`);
  }
}
