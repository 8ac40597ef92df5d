// The choices before a game. The mid end says which there are.

import { menu } from "../ui/dom.js";
import { recall, remember } from "../core/memory.js";
import { t } from "../core/text.js";

/** @typedef {Partial<import("../types.js").Settings>} Settings */

/**
 * @param {string} key
 * @returns {Settings}
 */
export function recallSettings(key) {
  return JSON.parse(recall(`settings ${key}`) ?? "{}");
}

/**
 * @param {string} key
 * @param {Settings} settings
 */
export function rememberSettings(key, settings) {
  remember(`settings ${key}`, JSON.stringify(settings));
}

/**
 * A menu for each choice that is on offer.
 * @param {import("../types.js").Catalogue} catalogue
 * @param {import("../types.js").Options} options
 * @param {(change: Settings) => unknown} changed
 */
export function optionMenus({ difficulties, scopes }, { offer, settings }, changed) {
  /**
   * @param {import("../core/text.js").Label} label
   * @param {import("../types.js").Item[]} items
   * @param {keyof Settings} key
   * @param {(id: string) => unknown} value
   */
  const choice = (label, items, key, value = (id) => id || null) =>
    menu(
      t(label),
      items,
      String(settings[key] || ""),
      (id) => changed({ [key]: value(id) }),
      settings.mode,
    );
  const orAny = (/** @type {(string | number)[]} */ values) => [
    { id: "", name: t("any") },
    ...values.map(String).map((id) => ({ id, name: id })),
  ];
  const directions = [
    { id: "", name: t("find-word") },
    { id: "true", name: t("find-meaning") },
  ];
  return [
    offer.difficulty && choice("difficulty", difficulties, "difficulty"),
    offer.scope && choice("scope", scopes, "scope"),
    offer.turned && choice("direction", directions, "turned", Boolean),
    offer.categories.length > 0 && choice("category", orAny(offer.categories), "category"),
    offer.lengths.length > 0 &&
      choice("length", orAny(offer.lengths), "length", (id) => Number(id) || null),
  ];
}

/**
 * Wraps a step that asks and then shows, so that a slow answer never replaces a later one.
 * @template T
 * @param {(answer: T) => unknown} show
 */
export function latest(show) {
  let asked = 0;
  return async (/** @type {Promise<T>} */ answer) => {
    const turn = ++asked;
    const value = await answer;
    if (turn === asked) show(value);
  };
}
