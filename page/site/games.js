// The games module, on the browser's storage. The worker has only a copy of the store: a change is
// in storage, or else in `unsaved`, before it is acknowledged. So losing a worker loses no move.

import { warn } from "../core/notices.js";
import { locale, t } from "../core/text.js";
import { Module, replyOf } from "./module.js";
import * as storage from "./storage.js";

/** @import { Instance } from "./module.js" */

const games = new Module("games");
/** The stored revision that an instance has a copy of. @type {WeakMap<Instance, string>} */
const revisions = new WeakMap();
/** The changes that storage has not taken yet. @type {Record<string, string | null>} */
let unsaved = {};

/**
 * Calls an export on what is stored, and stores its changes before it returns the reply. If another
 * tab wrote meanwhile, the call is made again.
 * @param {string} name
 * @param {unknown[]} args
 */
export function transact(name, ...args) {
  return games.run(async (instance) => {
    while (true) {
      await catchUp(instance, name !== "serve");
      const outcome = await instance.request(name, ...args);
      if (await saveChanges(instance)) return outcome;
    }
  });
}

/**
 * Gives an instance what is stored, unless it has that already.
 * @param {Instance} instance
 * @param {boolean} withRecords Whether it needs the finished games too.
 */
async function catchUp(instance, withRecords) {
  let stored;
  try {
    stored = await storage.read(withRecords ? undefined : revisions.get(instance), withRecords);
  } catch {
    // Without storage, an instance keeps what it has, and a new one gets only what is unsaved.
    if (!revisions.has(instance)) stored = { revision: "", texts: {} };
  }
  if (!stored) return;
  const texts = Object.entries({ ...stored.texts, ...unsaved }).filter(([, text]) => text !== null);
  await instance.call("load", JSON.stringify(Object.fromEntries(texts)));
  if (await instance.call("needs_upgrade")) {
    if (!withRecords) return catchUp(instance, true);
    replyOf(await instance.request("upgrade", locale()));
  }
  revisions.set(instance, stored.revision);
}

/**
 * Takes an instance's changes. Returns false, and drops them, if another tab has written first.
 * @param {Instance} instance
 */
async function saveChanges(instance) {
  const changes = { ...unsaved, ...JSON.parse(await instance.call("changes")) };
  if (Object.keys(changes).length === 0) return true;
  try {
    const revision = await storage.write(revisions.get(instance), changes);
    if (!revision) return false;
    revisions.set(instance, revision);
    unsaved = {};
    warn("", "storage");
  } catch {
    unsaved = changes;
    warn(t("not-stored"), "storage");
  }
  return true;
}
