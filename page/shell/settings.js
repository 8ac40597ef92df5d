// The dialogs of choices: Settings, and the options of one game.

import { ask, catalogue, wordsLanguage } from "../core/api.js";
import { openDialog } from "../ui/dialog.js";
import { button, download, fill, h, menu } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { keepingNotes } from "../players/keeping.js";
import { picture, remember } from "../core/memory.js";
import { latest, optionMenus, recallSettings, rememberSettings } from "../game/options.js";
import { playerSettings } from "../players/players.js";
import { locale, locales, ownName, t } from "../core/text.js";
import { transport } from "../core/transport.js";

const PICTURES = /** @type {const} */ ([
  ["gallows", "gallows"],
  ["neutral", "rocket"],
]);

/**
 * @param {() => unknown} changed Shows the screen behind anew.
 * @param {boolean} isInRoom A pupil's name and picture are the room's, which leaves the language.
 */
export async function openSettings(changed, isInRoom) {
  const body = h("div", { class: "stack settings" });
  const dialog = openDialog(t("settings"), body);
  // Letters that are typed next are for the game.
  dialog.addEventListener("close", () =>
    document.querySelector("main")?.querySelector("div")?.focus(),
  );
  const choose = (/** @type {string} */ key) => async (/** @type {string} */ value) => {
    remember(key, value);
    changed();
    if (key === "locale") player = undefined;
    await draw();
  };
  /** It is kept, with its message and any half-typed name. @type {HTMLElement | undefined} */
  let player;
  const draw = async () => {
    const languages = locales.map((id) => ({ id, name: ownName(id) }));
    const ofPage = menu(t("interface"), languages, locale(), choose("locale"));
    ofPage.lastElementChild?.setAttribute("id", "locale");
    dialog.querySelector("h2")?.replaceChildren(t("settings"));
    if (isInRoom || !body.hasChildNodes()) fill(body, ofPage);
    if (isInRoom) return;
    const offered = await catalogue();
    // An import may bring another picture or language.
    player ??= await playerSettings(() => Promise.all([changed(), draw()]));
    const ofWords = menu(
      t("words-language"),
      offered.languages,
      wordsLanguage(offered),
      choose("words"),
    );
    fill(
      body,
      h("div", { class: "columns" }, ofPage, ofWords),
      pictures(choose("picture")),
      player,
      keepingNotes(),
      licences(),
    );
  };
  await draw();
}

/** @param {(picture: string) => unknown} choose */
function pictures(choose) {
  const choice = (/** @type {(typeof PICTURES)[number]} */ [value, name]) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: "picture",
        id: `picture ${value}`,
        checked: value === picture(),
        change: () => choose(value),
      }),
      icon(name),
      t(name),
    );
  return h(
    "fieldset",
    { class: "choices" },
    h("legend", {}, t("picture-choice")),
    PICTURES.map(choice),
  );
}

function licences() {
  const { standalone } = transport;
  const save = async () => standalone && download("licenses.txt", await standalone.licences());
  return standalone && button(t("licences"), save, { class: "quiet" });
}

/**
 * The choices are remembered for the next game too.
 * @param {import("../types.js").Mode} mode
 * @param {string} name
 * @param {() => unknown} play
 */
export async function openOptions(mode, name, play) {
  const offered = await catalogue();
  const list = wordsLanguage(offered);
  const key = `${mode} ${list}`;
  const [menus, pitch] = [h("div", { class: "options" }), h("p", { class: "faint" })];
  const show = latest((/** @type {import("../types.js").Options} */ options) => {
    const level = offered.difficulties.find(({ id }) => id === options.settings.difficulty);
    rememberSettings(key, options.settings);
    fill(menus, optionMenus(offered, options, change));
    fill(pitch, options.offer.difficulty ? level?.pitch : null);
  });
  const change = (changes = {}) => {
    const settings = { ...recallSettings(key), ...changes, mode, list };
    rememberSettings(key, settings);
    return show(ask("options", { ask: "options", settings, keeps_mode: true }));
  };
  await change();
  openDialog(name, menus, pitch, button(t("play"), play, { class: "primary" }));
}
