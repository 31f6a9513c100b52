// The files that tests/golden/render.c reads and writes.
import { readFileSync, writeFileSync } from "node:fs";

const [requests, replies, ...packs] = process.argv.slice(2);

export const packPaths = packs;

export const readLines = () => readFileSync(requests, "utf8").split("\n").slice(0, -1);

/** Runs in a page too, so it uses nothing from outside. The bodies come back as base64. */
export async function askAll(seedbed, lines) {
  const results = [];
  for (const [url, body] of lines.map((line) => line.split("\t"))) {
    const response = await seedbed.follow(url, { body }).catch((error) => {
      if (!error.problem) throw error;
      return new Response(`${JSON.stringify(error.problem)}\n`, { status: error.problem.status });
    });
    const bytes = new Uint8Array(await response.arrayBuffer());
    let text = "";
    for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192));
    results.push([response.status, [...response.headers].map((pair) => `${pair.join(": ")}\n`).join(""), btoa(text)]);
  }
  return results;
}

export function writeReplies(results) {
  const parts = results.flatMap(([status, headers, base64]) => {
    const body = Buffer.from(base64, "base64");
    return [Buffer.from(`${status} ${headers.length} ${body.length}\n${headers}`), body];
  });
  writeFileSync(replies, Buffer.concat(parts));
}
