// Beginning a game with the built-in words, on the settings that were last chosen for it.

import { loadCatalogue, openGame, wordsLanguage } from "../core/api.js";
import { t } from "../core/text.js";
import { latestOnly } from "../core/timing.js";
import { askOptions, optionMenus, recallSettings, rememberSettings } from "../game/options.js";
import { openDialog } from "../ui/dialog.js";
import { div, fill } from "../ui/dom.js";
import { button, faint } from "../ui/widgets.js";

/** @import { Mode, Options, Settings } from "../types.js" */

/**
 * @param {Mode} mode
 * @param {string} list
 * @returns {Partial<Settings>}
 */
function settingsFor(mode, list) {
  return { ...recallSettings(`${mode} ${list}`), mode, list };
}

/** @param {Mode} mode */
export async function beginGame(mode) {
  const list = wordsLanguage(await loadCatalogue());
  await openGame({ ask: "begin", settings: settingsFor(mode, list) });
}

/**
 * Opens the dialog of a game's options. They are remembered for the next game too.
 * @param {Mode} mode
 * @param {string} name
 */
export async function openOptions(mode, name) {
  const catalogue = await loadCatalogue();
  const list = wordsLanguage(catalogue);
  const key = `${mode} ${list}`;
  const menus = div("options");
  const pitch = faint();
  const show = latestOnly((/** @type {Options} */ options) => {
    const level = catalogue.difficulties.find(({ id }) => id === options.settings.difficulty);
    rememberSettings(key, options.settings);
    fill(menus, optionMenus(catalogue, options, change));
    fill(pitch, options.offer.difficulty && level?.pitch);
  });
  const change = (changes = {}) => {
    const settings = { ...settingsFor(mode, list), ...changes };
    rememberSettings(key, settings);
    return show(askOptions(settings));
  };
  await change();
  openDialog(
    name,
    menus,
    pitch,
    button(t("play"), () => beginGame(mode), "primary"),
  );
}
