// How requests reach the mid end without a server: through a Web Worker, on the browser's storage.

import { Refusal, warn } from "../ui/dom.js";
import { newToken } from "../core/memory.js";
import { locale, t } from "../core/text.js";
import { copy, isPackaged, keepOffline, load, renew, start } from "./files.js";
import { join } from "./halves.js";
import { connect } from "./platform.js";
import * as storage from "./storage.js";

/** @typedef {"games" | "reader"} Module */

/** A visitor who has not played by then is not waiting for the network. */
const QUIET_MS = 4_000;

const platform = IS_ONE_FILE && isPackaged ? connect() : undefined;
if (platform) storage.keepApart(platform.token);

/** A module has stopped at a panic, or at a function that is in its second half. */
class Trap extends Refusal {}

/** @type {Partial<Record<Module, Worker>>} */
const workers = {};
/** Whether the games' worker has only the first half of its module. */
let isHalf = "games-first.wasm" in FILES;
/** A new worker needs the same files again, perhaps offline. @type {Map<string, Uint8Array>} */
const files = new Map();
/** @type {Partial<Record<Module, Promise<unknown>>>} */
const started = {};
/** The stored revision that the worker has. @type {string | undefined} */
let revision;
/** What storage has not taken yet. @type {Record<string, string | null>} */
let unsaved = {};
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** Lets the download of the whole site begin. @type {(_?: unknown) => void} */
let startKeeping;
const offline = new Promise((resolve) => (startKeeping = resolve)).then(() => {
  if (isHalf) file("games-second.wasm").catch(() => {});
  return keepOffline("everything");
});

/** @param {string} path */
async function file(path) {
  const bytes = files.get(path) ?? (await load(path));
  files.set(path, bytes);
  return bytes;
}

/**
 * @param {Module} module
 * @param {string} call
 * @param {unknown[]} args
 * @returns {Promise<string>}
 */
function post(module, call, ...args) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) =>
      data.failure
        ? reject(new (data.isTrap ? Trap : Refusal)(t("failed", data.failure)))
        : resolve(data.value);
    const source = () => URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
    const worker = (workers[module] ??= new Worker(source()));
    worker.onerror = () => reject(new Refusal(t("no-wasm")));
    worker.postMessage({ module, call, args }, [port2]);
  });
}

/**
 * A download that failed is tried again with the next request.
 * @param {Module} module
 */
async function ready(module) {
  if (!globalThis.WebAssembly || !globalThis.Worker) throw new Refusal(t("no-wasm"));
  const path = module === "games" && isHalf ? "games-first.wasm" : `${module}.wasm`;
  started[module] ??= file(path).then((bytes) => post(module, "start", bytes));
  await started[module].catch((error) => delete started[module] && Promise.reject(error));
}

/** Ends the games' worker, which a trap has left unusable. The next will have the whole module. */
async function restartWhole() {
  workers.games?.terminate();
  delete workers.games;
  delete started.games;
  revision = undefined;
  files.set("games.wasm", join(await file("games-first.wasm"), await file("games-second.wasm")));
  isHalf = false;
}

/**
 * Calls until the module has every word list that it needs.
 * @param {Module} module
 * @param {string} call
 * @param {unknown[]} args
 */
async function run(module, call, ...args) {
  for (;;) {
    const { missing, ...outcome } = JSON.parse(await post(module, call, ...args));
    if (!missing) return outcome;
    await post(module, "supply", missing, new TextDecoder().decode(await file(missing)));
  }
}

/** @param {{reply?: any, error?: string}} outcome */
function unwrap({ reply, error }) {
  if (error) throw new Refusal(error);
  return reply;
}

/**
 * Gives the worker what is stored, unless it has that already.
 * @param {boolean} withRecords
 */
async function catchUp(withRecords) {
  const stored = await storage
    .read(withRecords ? undefined : revision, withRecords)
    // Without storage, a new worker has only what is unsaved.
    .catch(() => (revision === undefined ? { revision, texts: {} } : undefined));
  if (!stored) return;
  const texts = Object.entries({ ...stored.texts, ...unsaved }).filter(([, text]) => text !== null);
  await post("games", "load", JSON.stringify(Object.fromEntries(texts)));
  if (await post("games", "needs_upgrade")) {
    if (!withRecords) return catchUp(true);
    unwrap(await run("games", "upgrade", locale()));
  }
  revision = stored.revision;
}

/**
 * Runs a call on what is stored, and stores its changes before it answers. If another tab wrote
 * meanwhile, it is run again.
 * @param {string} call
 * @param {unknown[]} args
 */
function transact(call, ...args) {
  const attempt = async () => {
    await ready("games");
    for (;;) {
      await catchUp(call !== "serve");
      const outcome = await run("games", call, ...args);
      const changes = { ...unsaved, ...JSON.parse(await post("games", "changes")) };
      if (Object.keys(changes).length === 0) return outcome;
      try {
        const written = await storage.write(revision, changes);
        if (!written) continue;
        [revision, unsaved] = [written, {}];
        warn("", "storage");
      } catch {
        unsaved = changes;
        warn(t("not-stored"), "storage");
      }
      return outcome;
    }
  };
  const outcome = queue.then(attempt).catch(async (error) => {
    if (!(error instanceof Trap && isHalf)) throw error;
    await restartWhole();
    return attempt();
  });
  queue = outcome.catch(() => {});
  return outcome.then(unwrap);
}

function now() {
  const time = new Date();
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return JSON.stringify({ millis: time.getTime(), local: local.toISOString().slice(0, 19) });
}

/** Until the browser has promised otherwise. A platform keeps a copy of its own. */
let mayForget = !platform;

async function askIfItMayForget() {
  mayForget &&= !(await navigator.storage?.persisted?.().catch(() => false));
  return mayForget;
}

/** @type {import("../core/transport.js").Transport["send"]} */
async function serve(envelope) {
  // A move does not wait for the browser's answer.
  if (envelope.request.ask !== "play") await askIfItMayForget();
  return transact("serve", locale(), JSON.stringify(envelope), now(), newToken(), mayForget);
}

/** @type {import("../core/transport.js").Transport} */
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
  async read(upload, file) {
    await ready("reader");
    return unwrap(
      await run(
        "reader",
        "read",
        locale(),
        JSON.stringify(upload),
        new Uint8Array(await file.arrayBuffer()),
      ),
    );
  },
  address: () =>
    location.protocol.startsWith("http") ? location.origin + location.pathname : SITE,
  standalone: {
    start,
    copy,
    renew,
    offline,
    mayForget: askIfItMayForget,
    platform,
    pack: async (fragment, title) => (await import("./package.js")).pack(fragment, title),
    licences: async () => new Blob([await load("licenses.txt")]),
    exportProgress: (visitor) => transact("export_progress", JSON.stringify(visitor)),
    importProgress: (file, name) => transact("import_progress", locale(), file, name),
  },
};
