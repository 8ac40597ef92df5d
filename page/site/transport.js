// How requests are served without a server: through a Web Worker, on the browser's storage.

import { adoptSettings, exportedSettings } from "../core/memory.js";
import * as storage from "../core/storage.js";
import { locale } from "../core/text.js";
import { copy, isPackaged, keepOffline, load, renew, start } from "./files.js";
import { isStored, transact } from "./games.js";
import { Module } from "./module.js";
import { connect } from "./platform.js";

/** @import { Transport } from "../core/transport.js" */

/** A visitor who has not played by then is not waiting for the network. */
const QUIET_MS = 4_000;

const platform = IS_ONE_FILE && isPackaged ? connect() : undefined;
if (platform) storage.keepApart(platform.token);

const reader = new Module("reader");

/** Lets the download of the whole site begin. @type {(_?: unknown) => void} */
let startKeeping;
const networkIsFree = new Promise((resolve) => {
  startKeeping = resolve;
});

/** Until the browser has promised otherwise. A platform keeps a copy of its own. */
let mayForget = !platform;

async function askIfItMayForget() {
  if (mayForget && (await navigator.storage?.persisted?.().catch(() => false))) mayForget = false;
  return mayForget;
}

/** @type {Transport["send"]} */
async function serve(envelope) {
  // A move does not wait for the browser's answer.
  if (envelope.request.ask !== "play") await askIfItMayForget();
  return transact("serve", JSON.stringify(envelope), mayForget);
}

/** @type {Transport} */
export const transport = {
  async send(envelope) {
    const reply = await (platform ? platform.relay(envelope, serve) : serve(envelope));
    if (envelope.request.ask === "catalogue") {
      keepOffline("what was used");
      setTimeout(startKeeping, QUIET_MS);
    }
    if (envelope.request.ask === "play") startKeeping();
    return reply;
  },
  teach: (envelope) => transact("serve_teacher", JSON.stringify(envelope), mayForget),
  async read(request) {
    const bytes = new Uint8Array(await request.arrayBuffer());
    return reader.run((instance) => instance.request("read", locale(), bytes));
  },
  adopt: (stored) => transact("adopt_local_storage", JSON.stringify(stored), mayForget),
  address: () =>
    location.protocol.startsWith("http") ? location.origin + location.pathname : SITE,
  standalone: {
    start,
    copy,
    renew,
    offline: networkIsFree.then(() => keepOffline("everything")),
    mayForget: askIfItMayForget,
    platform,
    pack: async (fragment, title) => (await import("./package.js")).pack(fragment, title),
    licences: async () => new Blob([await load("licenses.txt")]),
    isStored,
    exportProgress: () =>
      transact("export_progress", JSON.stringify(exportedSettings()), mayForget),
    async importProgress(file) {
      const [message, settings] = await transact("import_progress", file, mayForget);
      adoptSettings(settings);
      return message;
    },
  },
};
