// Runs the WebAssembly off the page's thread. Each message names an export of one of the modules.

import * as archive from "wasm:archive";
import * as games from "wasm:games";
import * as reader from "wasm:reader";

/** @type {Record<string, typeof games>} */
const MODULES = { archive, games, reader };

addEventListener("message", async ({ data: { module, name, args }, ports: [port] }) => {
  const exports = MODULES[module];
  try {
    if (name === "start") {
      await exports.default({ module_or_path: args[0] });
      port.postMessage({});
    } else {
      port.postMessage({ value: exports[name](...args) });
    }
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
});
