// Asking the mid end.

import { chosenPicture, recall, remember } from "./memory.js";
import { goTo } from "./navigation.js";
import { locale } from "./text.js";
import { transport } from "./transport.js";

/** @import { Catalogue, Reply, Request } from "../types.js" */

/** @typedef {Reply extends infer Each ? (Each extends unknown ? keyof Each : never) : never} ReplyKind */

/** @type {Map<string, Promise<Catalogue>>} */
const catalogues = new Map();
/** The name says whose a request is, so none is sent while the name is being changed. */
let naming = Promise.resolve();

/**
 * @param {Request} request
 * @param {string} [token] The teacher's, for her lists.
 */
async function send(request, token) {
  await naming;
  return post(request, token);
}

/**
 * Names the player, and signs the game that has just ended.
 * @param {string} name
 * @param {string} game
 */
export function giveName(name, game) {
  const given = naming.then(async () => {
    const reply = await post({ ask: "rename", name });
    if ("players" in reply) remember("name", reply.players.name);
    await post({ ask: "sign", game });
  });
  naming = given.catch(() => {});
  return given;
}

/**
 * @param {Request} request
 * @param {string} [token]
 */
function post(request, token) {
  return transport.send(
    { name: recall("name") ?? "", picture: chosenPicture(), site: transport.address(), request },
    token,
  );
}

/**
 * A reply of the kind that the caller expects.
 * @template {ReplyKind} K
 * @param {K} kind
 * @param {Request} request
 * @param {string} [token]
 */
export async function ask(kind, request, token) {
  return /** @type {Extract<Reply, Record<K, unknown>>} */ (await send(request, token))[kind];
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

/**
 * Returns the lists that are kept for this browser, or with her token for the teacher.
 * @param {string} [token]
 */
export async function keptLists(token) {
  return (await ask("home", { ask: "home", language: "en" }, token)).lists;
}

/**
 * Goes to the game that a request opens.
 * @param {Request} request
 */
export async function openGame(request) {
  const from = location.hash;
  const reply = await send(request);
  if (location.hash !== from) return;
  if ("screen" in reply) goTo("play", reply.screen.game);
  if ("list" in reply) goTo("list", reply.list);
}

/**
 * The language of the built-in words. A first visit gets that of the interface.
 * @param {Catalogue} catalogue
 */
export function wordsLanguage({ languages }) {
  return (
    [recall("words"), locale()].find((code) => languages.some(({ id }) => id === code)) ?? "en"
  );
}
