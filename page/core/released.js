// Takes over what earlier releases kept in this browser. It only fetches the old texts, and the
// crate `archive` converts them.

import { entriesOf, readNote, result, writeNote } from "./storage.js";
import { messageOf, RequestError } from "./errors.js";
import { warn } from "./notices.js";
import { t } from "./text.js";
import { transport } from "./transport.js";

/** @import { PlayerId, Request } from "../types.js" */
/** @import { Standalone } from "./transport.js" */

/** The keys in localStorage that belonged to a player. */
const PLAYERS_KEY = /^(name|words|hand-in-name|settings .*|tries .*)$/s;
/** The note that holds the old database's revision at its last conversion. */
const CONVERTED = "converted";

/** After a failure it says so and leaves the old data as it is, for the next visit. */
export async function convertReleased() {
  const { standalone } = transport;
  try {
    // The tries in localStorage belong to lists that are in the database, so that comes first.
    if (standalone) await convertDatabase(standalone);
    // A platform's pupils share localStorage with each other, so none of them may take it.
    if (!standalone?.platform) await convertLocalStorage();
    warn("", "released");
  } catch (error) {
    const reason = error instanceof DOMException ? error.message : messageOf(error);
    warn(t("not-converted", reason), "released");
  }
}

/**
 * Imports the old database. It is never changed, since saved files of the old release still use it.
 * @param {Standalone} standalone
 */
async function convertDatabase({ platform, importProgress }) {
  const database = await openIfThere(platform ? `hangman ${platform.token}` : "hangman");
  if (!database) return;
  let converted;
  let entries;
  try {
    converted = await readNote(CONVERTED);
    const store = database.transaction("texts").objectStore("texts");
    // An old release that never saved anything has left no revision.
    const latest = await result(store.get("revision"));
    if (!latest || latest === converted) return;
    entries = await entriesOf(store, null);
  } finally {
    database.close();
  }
  const { revision, ...texts } = Object.fromEntries(entries);
  // An import goes on as a player of the file, but somebody else may be playing here by now.
  const before = converted && (await currentPlayer());
  await importProgress(JSON.stringify({ hangman_progress: 2, texts }));
  if (before) await send(await currentPlayer(), { ask: "switch-player", player: before });
  checkStored();
  await writeNote(CONVERTED, revision);
}

async function currentPlayer() {
  const reply = await send(null, { ask: "players" });
  return "players" in reply ? reply.players.id : null;
}

/**
 * Sends a request at once. Those of api.js wait for the conversion.
 * @param {PlayerId | null} player
 * @param {Request} request
 */
function send(player, request) {
  return transport.send({ page: { player, picture: "gallows", site: "" }, request });
}

/**
 * Opens a database, but does not create it.
 * @param {string} name
 */
async function openIfThere(name) {
  try {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.transaction?.abort();
    // Firefox would report the abort as an uncaught error.
    opening.addEventListener("error", (event) => event.preventDefault());
    return await result(opening);
  } catch {
    // A browser that refuses storage has no old database either.
    return undefined;
  }
}

async function convertLocalStorage() {
  const entries = playersEntries();
  if (entries.length === 0) return;
  await transport.adopt(Object.fromEntries(entries));
  checkStored();
  for (const [key] of entries) localStorage.removeItem(key);
}

function playersEntries() {
  try {
    return Object.entries(localStorage).filter(([key]) => PLAYERS_KEY.test(key));
  } catch {
    return [];
  }
}

/** Throws if what was converted is only in memory. */
function checkStored() {
  const { standalone } = transport;
  if (standalone && !standalone.isStored()) throw new RequestError(t("not-stored"));
}
