// What leads away from a query: links to other routes and formats, curl, the download and a preset.

import { fetchReply } from "./api.js";
import { byId, element, setText, showAll } from "./dom.js";
import { curlLine, fileName, formatOf, presetText } from "./takeaway.js";

/** @import { Memory } from "./memory.js" */
/** @import { Query } from "./query.js" */

const COPIED_MILLISECONDS = 1500;
// The browser reads a download's blob some time after the click.
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * @param {HTMLElement} bar
 * @param {{label: string, target: Query, isCurrent: boolean}[]} links
 */
function showLinks(bar, links) {
  showAll(bar, links, () => element("a"), (link, { label, target, isCurrent }) => {
    setText(link, label);
    link.setAttribute("href", `#${target}`);
    if (isCurrent && link.ariaCurrent !== "true") {
      requestAnimationFrame(() => link.scrollIntoView({ block: "nearest", inline: "nearest" }));
    }
    link.ariaCurrent = String(isCurrent);
  });
}

/**
 * @param {Query} query
 * @param {Memory} memory
 */
export function showCommands(query, memory) {
  const { catalogue, generator: current, family } = query;
  showLinks(byId("generators"), catalogue.generators.filter((each) => each.name === each.family).map((generator) => ({
    label: generator.name,
    target: generator === current ? query : memory.recall(generator),
    isCurrent: generator === family[0],
  })));
  showLinks(byId("views"), family.length === 1 ? [] : family.map((generator) => ({
    label: generator.name.slice(generator.family.length) || generator.name,
    target: generator === current ? query : memory.recall(generator),
    isCurrent: generator === current,
  })));
  showLinks(byId("formats"), ["", ...current.formats].map((format) => ({
    label: format || "Preview",
    target: query.with({ format }),
    isCurrent: format === query.text("format").toLowerCase(),
  })));
  setText(byId("curl"), curlLine(query));
  setText(byId("download"), `Download ${formatOf(query).name}`);
}

/**
 * @param {HTMLElement} source
 * @returns {Promise<string>} A word for what was done.
 */
async function copy(source) {
  getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    return "Copied";
  } catch {
    // Over plain HTTP a page has no clipboard, and the user's own copy key must finish the job.
    return "Selected";
  }
}

export async function copyCurl() {
  byId("copy").textContent = await copy(byId("curl"));
  setTimeout(() => (byId("copy").textContent = "Copy"), COPIED_MILLISECONDS);
}

/** @param {Query} query */
export async function copyPreset(query) {
  byId("preset-text").textContent = presetText(query);
  /** @type {HTMLDialogElement} */ (byId("preset")).showModal();
  byId("preset-outcome").textContent = `${await copy(byId("preset-text"))}.`;
}

/** @param {Query} query */
export async function download(query) {
  const href = URL.createObjectURL((await fetchReply(query)).body);
  element("a", { href, download: fileName(query) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
