// tests/golden/render.c, on the npm package in Chromium, with the engine in a worker.
import { basename } from "node:path";

import { withPage } from "./page.mjs";
import { askAll, packPaths, readLines, writeReplies } from "./replies.mjs";

const options = JSON.stringify({ worker: true, packs: packPaths.map((path) => basename(path)) });
const script = `import("/seedbed.js").then(async ({ Seedbed }) =>
  (${askAll})(await Seedbed.offline(${options}), ${JSON.stringify(readLines())}))`;
writeReplies(await withPage(packPaths, (page) => page.evaluate(script)));
