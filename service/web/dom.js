// Builds elements. Strings become text nodes, so nothing a user or a reply says is ever markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {() => void} action
 * @param {Record<string, string>} [attributes]
 */
export function button(text, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", action);
  return made;
}

/** @param {string} id An id in index.html. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Leaves the same text alone, so that a selection stays and a screen reader does not repeat it.
 * @param {Element} holder
 * @param {string} text
 */
export function setText(holder, text) {
  if (holder.textContent !== text) {
    holder.textContent = text;
  }
}

/**
 * Gives `holder` a child for each item. It reuses those that are there, which keep the focus.
 * @template Item
 * @param {HTMLElement} holder
 * @param {Item[]} items
 * @param {(index: number) => HTMLElement} make
 * @param {(child: HTMLElement, item: Item) => void} fill
 */
export function showAll(holder, items, make, fill) {
  while (holder.children.length > items.length) {
    holder.lastElementChild?.remove();
  }
  items.forEach((item, index) => {
    fill(/** @type {HTMLElement} */ (holder.children[index] ?? holder.appendChild(make(index))), item);
  });
}

/** @param {number} value */
export function figure(value, mostDecimals = 2) {
  return value.toLocaleString("en", { maximumFractionDigits: mostDecimals }).replace(/^-0$/, "0");
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}
