// The choices before a game. The mid end says which there are.

import { ask } from "../core/api.js";
import { recall, remember } from "../core/memory.js";
import { t } from "../core/text.js";
import { menu, plainItem } from "../ui/widgets.js";

/** @import { Catalogue, Item, Label, Mode, Options, Settings } from "../types.js" */

/**
 * Returns the choices that go with some settings, and the settings less any not on offer.
 * @param {Partial<Settings>} settings
 * @param {string} [token] The teacher's, for her lists.
 */
export function askOptions(settings, token) {
  return ask("options", { ask: "options", settings, keeps_mode: true }, token);
}

/**
 * The games of hangman among some modes, with their names.
 * @param {Catalogue} catalogue
 * @param {Mode[]} modes
 */
export function gamesAmong(catalogue, modes) {
  return modes.flatMap((mode) => catalogue.modes.filter(({ id }) => id === mode && id !== "learn"));
}

/**
 * @param {string} key
 * @returns {Partial<Settings>}
 */
export function recallSettings(key) {
  return JSON.parse(recall(`settings ${key}`) ?? "{}");
}

/**
 * @param {string} key
 * @param {Partial<Settings>} settings
 */
export function rememberSettings(key, settings) {
  remember(`settings ${key}`, JSON.stringify(settings));
}

/**
 * A menu for each choice that is on offer.
 * @param {Catalogue} catalogue
 * @param {Options} options
 * @param {(change: Partial<Settings>) => unknown} changed
 */
export function optionMenus({ difficulties, scopes }, { offer, settings }, changed) {
  /**
   * @param {Label} label
   * @param {Item[]} items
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
    ...values.map(plainItem),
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
