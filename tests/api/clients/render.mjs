// tests/golden/render.c, on the npm package in Node.js.
import { askAll, packPaths, readLines, writeReplies } from "./replies.mjs";

const { Seedbed } = await import(`${process.env.SEEDBED_PACKAGE}/seedbed.js`);
writeReplies(await askAll(await Seedbed.offline({ packs: packPaths }), readLines()));
