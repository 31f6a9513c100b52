// Asking a daemon, and asking again while it is busy.

const BUSY = [429, 503]; // 429 is a proxy's rate limit.
const LONGEST_WAIT_SECONDS = 30;

/**
 * @param {number} seconds
 * @param {AbortSignal | null} [signal]
 * @returns {Promise<void>}
 */
function sleep(seconds, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, seconds * 1000);
    signal?.addEventListener("abort", abort, { once: true });
  });
}

/**
 * What Retry-After asks for, doubled at each try and spread out, so that players who were turned
 * away together do not come back together.
 * @param {Response} response
 * @param {number} tries
 */
function secondsToWait(response, tries) {
  const asked = Number.parseFloat(response.headers.get("Retry-After") ?? "");
  const seconds = (asked >= 0 ? asked : 1) * 2 ** tries * (1 + Math.random() / 2);
  return Math.min(seconds, LONGEST_WAIT_SECONDS);
}

export class HttpTransport {
  /**
   * @param {string} address
   * @param {number} retries
   * @param {number} timeoutSeconds 0 for none.
   */
  constructor(address, retries, timeoutSeconds) {
    this.address = address;
    this.retries = retries;
    this.timeoutSeconds = timeoutSeconds;
  }

  /**
   * @param {string} url
   * @param {RequestInit} options
   */
  async send(url, options) {
    for (let tries = 0; ; tries++) {
      const response = await (this.timeoutSeconds > 0
        ? this.#fetchInTime(url, options)
        : fetch(this.address + url, options));
      if (!BUSY.includes(response.status) || tries >= this.retries) return response;
      await response.body?.cancel();
      await sleep(secondsToWait(response, tries), options.signal);
    }
  }

  /**
   * The time covers the body too, so that a connection which stalls midway is noticed.
   * @param {string} url
   * @param {RequestInit} options
   */
  async #fetchInTime(url, { signal, ...options }) {
    signal?.throwIfAborted();
    const control = new AbortController();
    const abort = () => control.abort(signal?.reason);
    const late = () => control.abort(new DOMException(`${url} took too long`, "TimeoutError"));
    const timer = setTimeout(late, this.timeoutSeconds * 1000);
    signal?.addEventListener("abort", abort);
    try {
      const response = await fetch(this.address + url, { ...options, signal: control.signal });
      return response.body === null ? response : new Response(await response.arrayBuffer(), response);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  close() {}
}
