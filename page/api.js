// Asking the mid end.

import { picture, recall } from "./memory.js";
import { locale } from "./text.js";
import { transport } from "./transport.js";

/** @typedef {import("./types.js").Reply} Reply */
/** @typedef {import("./types.js").Request} Request */
/** @typedef {Reply extends infer Each ? (Each extends unknown ? keyof Each : never) : never} Kind */

/**
 * @param {Request} request
 * @param {string} [token] The teacher's, for her lists.
 */
export function send(request, token) {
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
 * @param {import("./types.js").Catalogue} catalogue
 */
export function wordsLanguage({ languages }) {
  return (
    [recall("words"), locale()].find((code) => languages.some(({ id }) => id === code)) ?? "en"
  );
}
