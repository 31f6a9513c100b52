// Keeps what was typed for each generator, so that it is still there after a visit to another.

import { Query, takes } from "./query.js";

/** @import { Catalogue, Generator } from "./query.js" */

const FIRST_SEED = "hello";

/**
 * What a generator opens on: its latest version, and its family's example.
 * @param {Catalogue} catalogue
 * @param {Generator} generator
 */
export function startingQuery(catalogue, generator, seed = FIRST_SEED) {
  const latest = Math.max(...generator.versions);
  const query = new Query(catalogue, generator).with({ seed, version: latest > 1 ? latest : "" });
  const example = [...new URLSearchParams(query.family[0].example_query)];
  return query.with(Object.fromEntries(example.filter(([name]) => takes(generator, name))));
}

/**
 * Where a value is kept: for all generators, for a family, or for one route.
 * @param {Query} query
 * @param {string} name
 */
function keyOf(query, name) {
  if (name === "seed" || (name === "pack" && query.family.some((each) => takes(each, name)))) {
    return name;
  }
  return `${query.isShared(name) ? query.generator.family : query.generator.name}?${name}`;
}

/** @param {Query} query */
function keptNames({ generator }) {
  const names = new Set([...generator.parameters.map(({ name }) => name), "pack", "preset"]);
  names.delete("format");
  return [...names];
}

export class Memory {
  #catalogue;
  /** @type {Map<string, string>} */
  #values = new Map();

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
  }

  /** @param {Query} query */
  keep(query) {
    for (const name of keptNames(query)) {
      this.#values.set(keyOf(query, name), query.text(name));
    }
  }

  /** @param {Generator} generator */
  recall(generator) {
    const start = startingQuery(this.#catalogue, generator);
    const kept = (/** @type {string} */ name) => this.#values.get(keyOf(start, name));
    const chosen = start.with({ pack: kept("pack") ?? "", preset: kept("preset") ?? "" });
    const preset = chosen.presets.find(({ name }) => name === kept("preset"))?.name ?? "";
    // The example gives way to the preset.
    const { presetValues } = chosen;
    const values = keptNames(start).map((name) => [name, kept(name) ?? (name in presetValues ? "" : start.text(name))]);
    return start.with({ ...Object.fromEntries(values), seed: kept("seed") || FIRST_SEED, preset });
  }
}
