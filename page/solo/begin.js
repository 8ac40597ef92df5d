// Beginning a game with the built-in words, on the settings that were last chosen for it.

import { loadCatalogue, loadPlayer, openGame, prefer, wordsLanguage } from "../core/api.js";
import { t } from "../core/text.js";
import { latestOnly } from "../core/timing.js";
import { askOptions, optionMenus } from "../game/options.js";
import { openDialog } from "../ui/dialog.js";
import { div, fill } from "../ui/dom.js";
import { button, faint } from "../ui/widgets.js";

/** @import { Mode, Options, Settings } from "../types.js" */

/**
 * Returns the player's settings for a game, and the key of the preference that holds them.
 * @param {Mode} mode
 * @returns {Promise<{key: string, settings: Partial<Settings>}>}
 */
async function preferred(mode) {
  const list = await wordsLanguage();
  const { preferences } = await loadPlayer();
  const key = `settings ${mode} ${list}`;
  return { key, settings: { ...JSON.parse(preferences[key] ?? "{}"), mode, list } };
}

/** @param {Mode} mode */
export async function beginGame(mode) {
  const { settings } = await preferred(mode);
  // A category or a length that was chosen once may not go with what was chosen after it.
  await openGame({ ask: "begin", settings: (await askOptions(settings)).settings });
}

/**
 * Opens the dialog of a game's options. They are remembered for the next game too.
 * @param {Mode} mode
 * @param {string} name
 */
export async function openOptions(mode, name) {
  const catalogue = await loadCatalogue();
  let { key, settings } = await preferred(mode);
  const menus = div("options");
  const pitch = faint();
  const show = latestOnly((/** @type {Options} */ options) => {
    const level = catalogue.difficulties.find(({ id }) => id === options.settings.difficulty);
    settings = options.settings;
    fill(menus, optionMenus(catalogue, options, change));
    fill(pitch, options.offer.difficulty && level?.pitch);
  });
  const change = (/** @type {Partial<Settings>} */ changes) => {
    settings = { ...settings, ...changes };
    return Promise.all([prefer(key, JSON.stringify(settings)), show(askOptions(settings))]);
  };
  await show(askOptions(settings));
  openDialog(
    name,
    menus,
    pitch,
    button(t("play"), () => beginGame(mode), "primary"),
  );
}
