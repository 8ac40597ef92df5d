// The site's modules in Node.js, for the benchmarks. It needs scripts/build-site first.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const english = readdirSync("crates/messages/locales/en").map((name) =>
  readFileSync(`crates/messages/locales/en/${name}`, "utf8"),
);

/** @param {"games" | "archive"} name */
export async function start(name) {
  const module = await import(pathToFileURL(`target/wasm/bound/${name}.js`).href);
  module.initSync({ module: readFileSync(`target/wasm/bound/${name}_bg.wasm`) });
  module.supply("locales/en.ftl", english.join(""));
  return module;
}

export const games = await start("games");
export const TODAY = Date.UTC(2030, 0, 1);

/**
 * Calls an export, and supplies any word list that it lacks.
 * @param {any} module
 * @param {string} name
 * @param {object} argument
 * @returns {{value: any, changes: Record<string, string | null>}}
 */
export function call(module, name, argument) {
  const now = {
    millis: TODAY,
    local: new Date(TODAY).toISOString().slice(0, 19),
    minutes_left_today: 720,
  };
  const browser = { locale: "en", now, luck: String(Math.random()), may_forget: false };
  const outcome = module[name](JSON.stringify(browser), JSON.stringify(argument));
  const { reply, missing } = JSON.parse(outcome);
  if (reply) return reply;
  if (!/^(words|puzzles)\//.test(missing)) throw new Error(outcome);
  module.supply(missing, readFileSync(`crates/lists/data/${missing}`, "utf8"));
  return call(module, name, argument);
}

/**
 * Serves a request of the only player.
 * @param {import("../page/types.js").Request} request
 */
export function ask(request) {
  return call(games, "serve", { page: { player: null, picture: "gallows", site: "" }, request });
}
