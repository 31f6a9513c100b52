/** @import { Problem } from "./schema.js" */

/** A request was refused. The message says how to mend it. */
export class SeedbedError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.name = "SeedbedError";
    this.problem = problem;
  }
}

/**
 * Gives back a good response, and throws for any other.
 * @param {Response} response
 * @param {string} url
 */
export async function accepted(response, url) {
  if (response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
    throw new SeedbedError(/** @type {Problem} */ (await response.json()));
  }
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  return response;
}
