// The choices before a game. A reply says which there are.

import { ask } from "../core/api.js";
import { t } from "../core/text.js";
import { menu, plainItem } from "../ui/widgets.js";

/** @import { Catalogue, Item, Label, Mode, Options, Settings } from "../types.js" */

/**
 * Returns the choices that go with some settings, and the settings less any not on offer.
 * @param {Partial<Settings>} settings
 */
export function askOptions(settings) {
  return ask("options", { ask: "options", settings });
}

/**
 * A game as an item of a menu.
 * @param {Mode} mode
 * @returns {Item}
 */
export function modeItem(mode) {
  return { id: mode, name: t(`name-${mode}`) };
}

/**
 * A menu for each choice that is on offer.
 * @param {Catalogue} catalogue
 * @param {Options} options
 * @param {(change: Partial<Settings>) => unknown} changed
 */
export function optionMenus({ difficulties }, { offer, settings }, changed) {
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
  return [
    offer.difficulty && choice("difficulty", difficulties, "difficulty"),
    offer.categories.length > 0 && choice("category", orAny(offer.categories), "category"),
    offer.lengths.length > 0 &&
      choice("length", orAny(offer.lengths), "length", (id) => Number(id) || null),
  ];
}
