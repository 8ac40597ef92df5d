// The dialog of settings: languages, the picture and the player.

import { loadCatalogue, prefer, wordsLanguage } from "../core/api.js";
import { chosenPicture, remember } from "../core/memory.js";
import { locale, locales, ownName, t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { offlineNote, storageNote } from "../players/keeping.js";
import { playerSettings } from "../players/players.js";
import { openDialog } from "../ui/dialog.js";
import { div, fill, find } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, download, fieldset, menu, radios, stack } from "../ui/widgets.js";

/** @import { Picture } from "../types.js" */

/** The name of each picture, which is also that of its icon. */
const PICTURES = /** @type {const} */ ({ gallows: "gallows", neutral: "rocket" });

/**
 * @param {() => unknown} changed Shows the screen behind anew.
 * @param {boolean} isInRoom A pupil's name and picture are the room's, which leaves the language.
 */
export async function openSettings(changed, isInRoom) {
  const body = div("stack settings");
  const dialog = openDialog(t("settings"), body);
  // Letters that are typed next are for the game.
  dialog.addEventListener("close", () => find("main > div").focus());
  /** It is kept, with its message and any half-typed name. @type {HTMLElement | undefined} */
  let player;

  /**
   * Changes a setting of the browser's.
   * @param {string} key
   * @param {string} value
   */
  async function choose(key, value) {
    remember(key, value);
    changed();
    if (key === "locale") player = undefined;
    await draw();
  }

  /** @param {string} language */
  async function chooseWords(language) {
    await prefer("words", language);
    changed();
  }

  async function draw() {
    const languages = locales.map((id) => ({ id, name: ownName(id) }));
    const pageMenu = menu(t("interface"), languages, locale(), (id) => choose("locale", id));
    // An id that is the same in every language keeps the focus here.
    pageMenu.lastElementChild?.setAttribute("id", "locale");
    dialog.querySelector("h2")?.replaceChildren(t("settings"));
    if (isInRoom || !body.hasChildNodes()) fill(body, pageMenu);
    if (isInRoom) return;

    const catalogue = await loadCatalogue();
    // An import may bring another picture or language.
    player ??= await playerSettings(() => Promise.all([changed(), draw()]));
    const wordsMenu = menu(
      t("words-language"),
      catalogue.languages,
      await wordsLanguage(),
      chooseWords,
    );
    const pictures = radios(
      "picture",
      /** @type {Picture[]} */ (["gallows", "neutral"]),
      chosenPicture(),
      (picture) => choose("picture", picture),
      (picture) => [icon(PICTURES[picture]), t(PICTURES[picture])],
    );
    fill(
      body,
      div("columns", pageMenu, wordsMenu),
      fieldset("choices", t("picture-choice"), pictures),
      player,
      stack(offlineNote(), storageNote()),
      licencesButton(),
    );
  }

  await draw();
}

function licencesButton() {
  const { standalone } = transport;
  if (!standalone) return null;
  return button(
    t("licences"),
    async () => download("licenses.txt", await standalone.licences()),
    "quiet",
  );
}
