// What a pack offers to choose from, and the watch for a designer's saves.

import { fetchPacks } from "./api.js";
import { isLongText } from "./control.js";
import { takes } from "./query.js";

/** @import { Catalogue, Changes, Generator, Query } from "./query.js" */

/**
 * @typedef {object} PackChoice
 * @property {string} name Of the parameter.
 * @property {string} help
 * @property {(query: Query) => string[]} options
 * @property {(query: Query, value: string) => Changes} choose
 */

const WATCH_MILLISECONDS = 1000;
// Without a pack on screen, the watch only keeps the list of packs fresh.
const IDLE_ROUNDS = 10;

/** @param {string[]} names */
function emptied(names) {
  return Object.fromEntries(names.map((name) => [name, ""]));
}

/** @type {PackChoice} */
const PACK = {
  name: "pack",
  help: "Your own content. The result follows each save",
  options: (query) => query.catalogue.packs
    .map(({ name }) => name)
    .filter((pack) => takes(query.generator, "pack") || query.with({ pack }).presets.length > 0),
  choose(query, pack) {
    const name = query.text("name") && (query.with({ pack }).pack?.maps.at(0) ?? "");
    return { pack, preset: "", name };
  },
};

/** @type {PackChoice} */
const PRESET = {
  name: "preset",
  help: "One of the pack's presets. It fills in the fields that you leave empty",
  options: (query) => query.presets.map(({ name }) => name),
  // Values that were typed before would hide the preset's.
  choose(query, preset) {
    const names = Object.keys(query.with({ preset }).presetValues).filter((name) => name !== "pack");
    return { ...emptied(names), preset };
  },
};

/** @type {PackChoice} */
const MAP = {
  name: "name",
  help: "One of the pack's maps",
  options: (query) => query.pack?.maps ?? [],
  // A map that is typed in would stand in its place.
  choose({ generator }, name) {
    const texts = generator.parameters.filter(isLongText).map((each) => each.name);
    return { ...emptied(texts), name };
  },
};

/** @param {Generator} generator */
export function packChoices(generator) {
  return takes(generator, "pack", "name") ? [PACK, PRESET, MAP] : [PACK, PRESET];
}

/**
 * Keeps the catalogue's packs up to date while the page is in sight.
 * @param {Catalogue} catalogue
 * @param {() => Query} current
 * @param {(isOnScreen: boolean) => void} changed
 */
export async function watchPacks(catalogue, current, changed) {
  for (let round = 1; ; round++) {
    await new Promise((resolve) => setTimeout(resolve, WATCH_MILLISECONDS));
    if (document.hidden || (!current().text("pack") && round % IDLE_ROUNDS !== 0)) {
      continue;
    }
    const packs = await fetchPacks();
    if (packs && JSON.stringify(packs) !== JSON.stringify(catalogue.packs)) {
      const before = current().pack?.id;
      catalogue.packs = packs;
      changed(current().pack?.id !== before);
    }
  }
}
