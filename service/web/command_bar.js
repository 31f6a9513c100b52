// What leads away from a query: the links to other generators and formats, curl, and the download.

import { curlLine, fetchReply, fileName } from "./api.js";
import { byId, element } from "./dom.js";
import { Query } from "./query.js";

/** @import { Catalogue } from "./query.js" */

const COPIED_MILLISECONDS = 1500;
// The browser reads a download's blob some time after the click.
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * @param {Catalogue} catalogue
 * @param {Query} query
 */
function formatOf({ formats }, query) {
  return formats.find(({ name }) => name === query.text("format").toLowerCase()) ?? formats[0];
}

/**
 * Reuses the links that are there, so that the one just followed keeps the focus.
 * @param {HTMLElement} bar
 * @param {{label: string, target: Query, isCurrent: boolean}[]} links
 */
function showLinks(bar, links) {
  if (bar.children.length !== links.length) {
    bar.replaceChildren(...links.map(() => element("a")));
  }
  links.forEach(({ label, target, isCurrent }, index) => {
    const link = bar.children[index];
    if (link.textContent !== label) {
      link.textContent = label;
    }
    link.setAttribute("href", `#${target}`);
    link.ariaCurrent = String(isCurrent);
  });
}

/**
 * @param {Catalogue} catalogue
 * @param {Query} query
 */
export function showCommands(catalogue, query) {
  showLinks(byId("generators"), catalogue.generators.map((generator) => {
    const isCurrent = generator === query.generator;
    const target = isCurrent ? query : new Query(generator).with({ seed: query.text("seed") });
    return { label: generator.name, target, isCurrent };
  }));
  showLinks(byId("formats"), ["", ...query.generator.formats].map((format) => ({
    label: format || "Preview",
    target: query.with({ format }),
    isCurrent: format === query.text("format").toLowerCase(),
  })));
  const format = formatOf(catalogue, query);
  byId("curl").textContent = curlLine(query, format);
  byId("download").textContent = `Download ${format.name}`;
}

export async function copyCurl() {
  getSelection()?.selectAllChildren(byId("curl"));
  try {
    await navigator.clipboard.writeText(byId("curl").textContent ?? "");
    byId("copy").textContent = "Copied";
  } catch {
    // Over plain HTTP a page has no clipboard, and the user's own copy key must finish the job.
    byId("copy").textContent = "Selected";
  }
  setTimeout(() => (byId("copy").textContent = "Copy"), COPIED_MILLISECONDS);
}

/**
 * @param {Catalogue} catalogue
 * @param {Query} query
 */
export async function download(catalogue, query) {
  const href = URL.createObjectURL((await fetchReply(query)).body);
  element("a", { href, download: fileName(query, formatOf(catalogue, query)) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
