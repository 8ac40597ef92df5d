// Sending requests on behalf of the device's current player.

import { hasCode } from "./errors.js";
import { chosenPicture } from "./memory.js";
import { address, goTo, startOver } from "./navigation.js";
import { convertReleased } from "./released.js";
import { locale } from "./text.js";
import { transport } from "./transport.js";

/** @import { Catalogue, ListId, Packed, Page, PlayerId, Players, Reply, Request } from "../types.js" */
/** @import { TeachersReply, TeachersRequest } from "../types.js" */

/**
 * @template Replies
 * @typedef {Replies extends unknown ? keyof Replies : never} KindOf
 */

/** @type {Map<string, Promise<Catalogue>>} */
const catalogues = new Map();
/** Who is playing. Every request waits for it. @type {Promise<Players> | undefined} */
let playing;

/** Returns who is playing, once any change to them that is under way is done. */
export function loadPlayer() {
  playing ??= convertReleased()
    .then(() => askPlayers())
    .catch((error) => {
      forgetPlayer();
      throw error;
    });
  return playing;
}

async function askPlayers() {
  const reply = await transport.send({ page: pageOf(null), request: { ask: "players" } });
  return /** @type {{players: Players}} */ (reply).players;
}

/** Makes the next request find out anew who is playing. */
export function forgetPlayer() {
  playing = undefined;
}

/**
 * Leaves a screen that shows a player's answers, if another tab has changed player while this one
 * was out of sight.
 * @param {AbortSignal} signal
 */
export function leaveIfPlayerChanges(signal) {
  const check = async () => {
    if (document.hidden) return;
    const [shown, latest] = await Promise.all([loadPlayer(), askPlayers()]);
    if (signal.aborted || !shown.id || shown.id === latest.id) return;
    forgetPlayer();
    startOver();
  };
  document.addEventListener("visibilitychange", check, { signal });
  addEventListener("focus", check, { signal });
}

/**
 * Sends a request that changes who is playing, their name or their preferences.
 * @param {Request} request
 */
export function changePlayer(request) {
  const before = loadPlayer();
  const after = ask("players", request);
  playing = after.catch(() => before);
  return after;
}

/**
 * Sets one of the player's preferences.
 * @param {string} key
 * @param {string} value
 */
export function prefer(key, value) {
  return changePlayer({ ask: "prefer", preferences: { [key]: value } });
}

/** @param {Request} request */
function send(request) {
  return asPlayer((page) => transport.send({ page, request }));
}

/**
 * Makes a request for whoever is playing, and leaves a screen that they may no longer see.
 * @template T
 * @param {(page: Page) => Promise<T>} request
 */
async function asPlayer(request) {
  const { id } = await loadPlayer();
  try {
    return await request(pageOf(id));
  } catch (error) {
    // Another tab has changed the player, or the address is of somebody else's game.
    if (hasCode(error, "player-changed")) forgetPlayer();
    if (hasCode(error, "player-changed", "no-such-game")) startOver();
    if (hasCode(error, "test-under-way")) await returnToTest();
    throw error;
  }
}

/** Shows the test that has to be finished or ended before anything else. */
async function returnToTest() {
  const { unfinished } = await ask("waiting", { ask: "waiting" });
  const test = unfinished.find(({ is_binding }) => is_binding);
  if (test) location.replace(address("sitting", test.list, test.sitting));
}

/** @param {PlayerId | null} player */
function pageOf(player) {
  return { player, picture: chosenPicture(), site: transport.address() };
}

/**
 * A reply of the kind that the caller expects.
 * @template {KindOf<Reply>} K
 * @param {K} kind
 * @param {Request} request
 */
export async function ask(kind, request) {
  return /** @type {Extract<Reply, Record<K, unknown>>} */ (await send(request))[kind];
}

/**
 * The same for a request about setting and marking homework.
 * @template {KindOf<TeachersReply>} K
 * @param {K} kind
 * @param {TeachersRequest} request
 */
export async function teach(kind, request) {
  const reply = await asPlayer((page) => transport.teach({ page, request }));
  return /** @type {Extract<TeachersReply, Record<K, unknown>>} */ (reply)[kind];
}

/** Returns the games, levels and languages on offer. They are asked for once in each language. */
export function loadCatalogue() {
  const code = locale();
  const loading = catalogues.get(code) ?? askCatalogue(code);
  catalogues.set(code, loading);
  loading.catch(() => catalogues.delete(code));
  return loading;
}

/** @param {string} code The language to sort by. */
async function askCatalogue(code) {
  const catalogue = await ask("catalogue", { ask: "catalogue" });
  catalogue.alphabets.sort((one, other) => one.name.localeCompare(other.name, code));
  return catalogue;
}

/** Returns the lists that can be edited. */
export function keptLists() {
  return ask("lists", { ask: "kept-lists" });
}

/**
 * Keeps a list, and returns its id.
 * @param {Packed} words
 * @param {string | null} source The name of the file that it was read from.
 * @param {ListId} [list] The kept list that it replaces.
 */
export function saveList(words, source, list) {
  if (list) return ask("list", { ask: "edit-list", list, words, source });
  return ask("list", { ask: "add-list", words, source });
}

/**
 * Goes to the game, the sitting or the list that a request opens.
 * @param {Request} request
 */
export async function openGame(request) {
  const from = location.hash;
  const reply = await send(request);
  if (location.hash !== from) return;
  if ("screen" in reply) goTo("play", reply.screen.state.game);
  if ("sitting" in reply) goTo("sitting", reply.sitting.plan.list, reply.sitting.id);
  if ("list" in reply) goTo("list", reply.list);
}

/** Returns the language of the built-in words. A new player gets that of the interface. */
export async function wordsLanguage() {
  const { languages } = await loadCatalogue();
  const { preferences } = await loadPlayer();
  const wanted = [preferences.words, locale()];
  return wanted.find((code) => languages.some(({ id }) => id === code)) ?? "en";
}
