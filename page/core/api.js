// Asking the mid end.

import { picture, recall, remember } from "./memory.js";
import { locale } from "./text.js";
import { transport } from "./transport.js";

/** @typedef {import("../types.js").Reply} Reply */
/** @typedef {import("../types.js").Request} Request */
/** @typedef {Reply extends infer Each ? (Each extends unknown ? keyof Each : never) : never} Kind */

/** @type {Map<string, Promise<import("../types.js").Catalogue>>} */
const catalogues = new Map();
/** The name says whose a request is, so none is sent while the name is being changed. */
let naming = Promise.resolve();

/**
 * @param {Request} request
 * @param {string} [token] The teacher's, for her lists.
 */
export async function send(request, token) {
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
    { name: recall("name") ?? "", picture: picture(), site: transport.address(), request },
    token,
  );
}

/**
 * A reply of the kind that the caller expects.
 * @template {Kind} K
 * @param {K} kind
 * @param {Request} request
 * @param {string} [token]
 */
export async function ask(kind, request, token) {
  return /** @type {Extract<Reply, Record<K, unknown>>} */ (await send(request, token))[kind];
}

/** What does not change. It is asked for once in each language. */
export function catalogue() {
  const code = locale();
  const load = async () => {
    const loaded = await ask("catalogue", { ask: "catalogue" });
    loaded.alphabets.sort((one, other) => one.name.localeCompare(other.name, code));
    return loaded;
  };
  const loading = catalogues.get(code) ?? load();
  catalogues.set(code, loading);
  loading.catch(() => catalogues.delete(code));
  return loading;
}

/**
 * Goes to the game that a request opens.
 * @param {Request} request
 */
export async function openGame(request) {
  const from = location.hash;
  const reply = await send(request);
  if (location.hash !== from) return;
  if ("screen" in reply) location.hash = gameAddress(reply.screen.game);
  if ("list" in reply) location.hash = listAddress(reply.list);
}

export const gameAddress = (/** @type {string} */ game) => `#/play/${encodeURIComponent(game)}`;
export const listAddress = (/** @type {string} */ list) => `#/list/${encodeURIComponent(list)}`;

/**
 * The language of the built-in words. A first visit gets that of the interface.
 * @param {import("../types.js").Catalogue} catalogue
 */
export function wordsLanguage({ languages }) {
  return (
    [recall("words"), locale()].find((code) => languages.some(({ id }) => id === code)) ?? "en"
  );
}
