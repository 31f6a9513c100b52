// Shows figures as histograms, with links to the seeds at their extremes.

import { element, figure } from "./dom.js";
import { takes } from "./query.js";
import { listsOf } from "./things.js";

/** @import { Query } from "./query.js" */
/** @import { Thing } from "./things.js" */
/** @import { Showing } from "./views.js" */

const MOST_NAMES = 100;

/** @param {number} share */
function percent(share) {
  return `${figure(100 * share, 1)}%`;
}

/** @param {number} count */
function seedCount(count) {
  return `${figure(count)} ${count === 1 ? "seed" : "seeds"}`;
}

/**
 * A bar leads to a search for its seeds, if the family has one.
 * @param {Query} query
 * @param {Thing} spread Of one figure.
 * @param {number} total
 */
function histogram(query, { name, bins, p5, p95, median }, total) {
  const search = query.relative((generator) => takes(generator, `min_${name}`, `max_${name}`, "from"));
  const tallest = Math.max(...bins.map((/** @type {Thing} */ bin) => bin.count));
  const bars = bins.map((/** @type {Thing} */ { min, max, count }) => {
    const range = min === max ? figure(min) : `${figure(min)} to ${figure(max)}`;
    const title = `${range}: ${seedCount(count)}, ${percent(count / total)}`;
    const bar = element("a", { title, "aria-label": title });
    if (search && count > 0) {
      bar.href = `#${search.with({ [`min_${name}`]: min, [`max_${name}`]: max, from: query.text("from") })}`;
      // Hundreds of stops would be in a keyboard's way, and the search's own form does the same.
      bar.tabIndex = -1;
    }
    bar.classList.toggle("tail", max < p5 || min > p95);
    bar.classList.toggle("median", min <= median && median <= max);
    bar.style.setProperty("--share", count > 0 ? `max(2px, ${(100 * count) / tallest}%)` : "0px");
    return bar;
  });
  return element("div", { class: "bars" }, ...bars);
}

/**
 * @param {Query} query
 * @param {Thing} spread
 * @param {number} total
 */
function figureCard(query, spread, total) {
  const extreme = (/** @type {"min" | "max"} */ end) => {
    const seed = spread[`${end}_seed`];
    const attributes = { href: `#${query.relative()?.with({ seed })}`, "data-key": `${end} ${spread.name}` };
    return element("a", attributes, element("b", {}, `${end} ${figure(spread[end])}`), " ", element("span", {}, seed));
  };
  const { median, mean, p5, p95 } = spread;
  return element("section", { class: "chart" },
    element("h2", {}, spread.name),
    element("p", {}, `median ${figure(median)} · mean ${figure(mean, 1)} · 90% in ${figure(p5)}–${figure(p95)}`),
    histogram(query, spread, total),
    element("div", { class: "extremes" }, extreme("min"), extreme("max")));
}

/**
 * @param {string} title
 * @param {Thing[]} names
 * @param {number} total
 */
function namesCard(title, names, total) {
  const rows = names.slice(0, MOST_NAMES).map(({ name, count, seeds }) => {
    const cells = [figure(count / total), percent(seeds / total)].map((text) => element("td", {}, text));
    const row = element("tr", {}, element("th", { scope: "row" }, name), ...cells);
    row.style.setProperty("--share", `${(100 * count) / names[0].count}%`);
    return row;
  });
  const heads = ["name", "per seed", "in seeds"].map((text) => element("th", { scope: "col" }, text));
  const heading = names.length > MOST_NAMES ? `${title}: the first ${MOST_NAMES} of ${figure(names.length)}` : title;
  const table = element("table", {}, element("tr", {}, ...heads), ...rows);
  return element("section", { class: "chart" }, element("h2", {}, heading), table);
}

export class StatsView {
  element = element("div", { class: "view sheet", tabindex: "0" });

  /** @param {Showing} showing */
  async show({ query, reply }) {
    const document = await reply.document();
    /** @type {{figures?: Thing[], count: number}} */
    const { figures, count } = document;
    if (!figures?.[0]?.bins) {
      return false;
    }
    const fixed = figures.filter(({ min, max }) => min === max).map(({ name, min }) => `${name} ${figure(min)}`);
    const charts = figures.filter(({ min, max }) => min !== max).map((spread) => figureCard(query, spread, count));
    const tallies = listsOf(document)
      .filter(([, list]) => list[0]?.seeds)
      .map(([title, list]) => namesCard(title, list, count));
    const same = fixed.length > 0 ? ` The same in all: ${fixed.join(", ")}.` : "";
    this.element.replaceChildren(
      element("p", { class: "lead" }, `Over ${seedCount(count)}.${same}`),
      element("div", { class: "cards" }, ...charts),
      element("div", { class: "cards" }, ...tallies),
    );
    return true;
  }
}
