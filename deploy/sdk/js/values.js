// A request's values, as a URL or as a body.

/** @typedef {Record<string, string | number | bigint | boolean | readonly object[] | undefined>} Values */

// Caches keep only what is fetched by GET, but the daemon and most proxies take no longer URL.
const LONGEST_URL = 8000;

/**
 * A seed is text, the same in a URL and in a body. A number that JavaScript has rounded would
 * silently name other content.
 * @param {unknown} seed
 */
function seedText(seed) {
  if (typeof seed === "number" && !(Math.abs(seed) <= Number.MAX_SAFE_INTEGER)) {
    throw new TypeError(`The seed ${seed} is not an exact number. Pass a string or a BigInt.`);
  }
  return typeof seed === "number" ? String(seed) : seed;
}

/** @type {(name: string, value: unknown) => unknown} */
const bigIntAsText = (_, value) => (typeof value === "bigint" ? String(value) : value);

/** @param {object} values */
export function bodyOf(values) {
  const seed = "seed" in values ? seedText(values.seed) : undefined;
  return JSON.stringify({ ...values, seed }, bigIntAsText);
}

/**
 * A GET where the values fit in a URL, or else a POST.
 * @param {string} generator
 * @param {object} values
 * @returns {{url: string, method?: string, body?: string}}
 */
export function requestFor(generator, values) {
  const query = new URLSearchParams();
  for (const [name, given] of Object.entries(values)) {
    const value = name === "seed" ? seedText(given) : given;
    if (value !== undefined) {
      query.set(name, typeof value === "object" ? JSON.stringify(value, bigIntAsText) : String(value));
    }
  }
  const url = `/v1/${generator}?${query}`;
  // A saved state is never asked for twice, so it would only fill caches and logs.
  return url.length <= LONGEST_URL && !query.get("state")
    ? { url }
    : { url: `/v1/${generator}`, method: "POST", body: bodyOf(values) };
}
