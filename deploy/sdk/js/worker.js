// The far side of worker_engine.js.
import { WasmEngine } from "./wasm_engine.js";

/** @type {WasmEngine} */
let engine;

/** @param {number} shareDone */
function watcher(shareDone) {
  postMessage({ shareDone });
  return true;
}

addEventListener("message", async ({ data: { kind, name, args, watched } }) => {
  try {
    if (kind === "start") {
      engine = new WasmEngine(args[0]);
      postMessage({ result: await engine.start(args[1]) });
    } else if (kind === "call") {
      postMessage({ result: engine.call(name, args) });
    } else {
      const result = engine.ask(name, args, watched ? { watcher } : {});
      postMessage({ result }, { transfer: [result.body.buffer] });
    }
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
