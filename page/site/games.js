// The modules that use the store, on the browser's storage. A worker has only a copy of the store: a change is
// in storage, or else in `unsaved`, before it is acknowledged. So losing a worker loses no move.

import { newToken } from "../core/memory.js";
import { warn } from "../core/notices.js";
import * as storage from "../core/storage.js";
import { locale, t } from "../core/text.js";
import { Module } from "./module.js";

/** @import { Instance } from "./module.js" */

const games = new Module("games");
/** Keeps a teacher's marks, exports, imports and converts. Most visits never download it. */
const archive = new Module("archive");
/** The stored revision that an instance has a copy of. @type {WeakMap<Instance, string>} */
let revisions = new WeakMap();
/** The changes that storage has not taken yet. @type {Record<string, string | null>} */
let unsaved = {};

export function isStored() {
  return Object.keys(unsaved).length === 0;
}

/**
 * Calls an export on what is stored, and stores its changes before it returns its value. If another
 * tab wrote meanwhile, the call is made again.
 * @param {string} name
 * @param {string} argument
 * @param {boolean} mayForget Whether the browser may erase the store.
 */
export async function transact(name, argument, mayForget) {
  const module = name === "serve" ? games : archive;
  const { value } = await module.run(async (instance) => {
    let withHistory = false;
    while (true) {
      await catchUp(instance, withHistory);
      const browser = { locale: locale(), now: now(), luck: newToken(), may_forget: mayForget };
      const outcome = await instance.request(name, JSON.stringify(browser), argument);
      if (outcome.missing && withHistory) {
        return { error: { code: "store", text: t("not-stored") } };
      }
      if (outcome.missing) withHistory = true;
      else if (outcome.error || (await save(instance, outcome.reply.changes))) return outcome;
    }
  });
  return value;
}

function now() {
  const time = new Date();
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  const midnight = new Date(time.getFullYear(), time.getMonth(), time.getDate() + 1);
  return {
    millis: time.getTime(),
    local: local.toISOString().slice(0, 19),
    minutes_left_today: Math.floor((midnight.getTime() - time.getTime()) / 60_000),
  };
}

/**
 * Gives an instance what is stored, unless it has that already.
 * @param {Instance} instance
 * @param {boolean} withHistory Whether it needs the finished games too.
 */
async function catchUp(instance, withHistory) {
  const known = revisions.get(instance);
  let stored;
  try {
    stored = await storage.read(withHistory ? undefined : known, withHistory);
  } catch {
    // An instance keeps what it once got from storage. Any other gets only what is unsaved.
    if (!known) stored = { revision: "", texts: {} };
  }
  if (!stored) return;
  const texts = Object.entries({ ...stored.texts, ...unsaved }).filter(([, text]) => text !== null);
  await instance.call("load", JSON.stringify(Object.fromEntries(texts)), withHistory);
  revisions.set(instance, stored.revision);
}

/**
 * Stores a call's changes. Returns false, and drops them, if another tab has written first.
 * @param {Instance} instance
 * @param {Record<string, string | null>} made
 */
async function save(instance, made) {
  const changes = { ...unsaved, ...made };
  if (Object.keys(changes).length === 0) return true;
  try {
    const revision = await storage.write(revisions.get(instance), changes);
    if (!revision) return false;
    revisions.set(instance, revision);
    unsaved = {};
    warn("", "storage");
  } catch {
    unsaved = changes;
    // The revision has not moved, so nothing else would tell the other module of these changes.
    if (Object.keys(made).length > 0) {
      revisions = new WeakMap([[instance, revisions.get(instance) ?? ""]]);
    }
    warn(t("not-stored"), "storage");
  }
  return true;
}
