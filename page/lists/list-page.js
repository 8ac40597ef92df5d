// A list's page, and the pages that add and edit one.

import { ask, keptLists, openGame } from "../core/api.js";
import { address, goTo } from "../core/navigation.js";
import { t } from "../core/text.js";
import { latestOnly } from "../core/timing.js";
import { transport } from "../core/transport.js";
import { askOptions, modeItem, optionMenus } from "../game/options.js";
import { earlierHandIns } from "../homework/hand-in.js";
import { studyParts } from "../learning/study.js";
import { linkPanel } from "../sharing/links.js";
import { openDialog } from "../ui/dialog.js";
import { div, fill, h, section } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { anchor, button, card, faint, inline, listOf, menu } from "../ui/widgets.js";
import { keptListEditor, newListEditor } from "./editor.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Catalogue, Options, Settings, Study } from "../types.js" */

/** What a teacher can do with a list: an icon, a label and a screen. */
const TEACHERS_WAYS = /** @type {const} */ ([
  ["share", "door-homework", "set"],
  ["people", "door-lesson", "lesson"],
]);

/** @param {Visit} visit */
export async function showNewList({ root, catalogue }) {
  const editor = newListEditor(catalogue, await keptLists(), (id) => goTo("list", id));
  fill(root, h("h1", t("own-list")), section("card", editor));
}

/**
 * @param {Visit} visit
 * @param {string} list
 */
export async function showEditor({ root, catalogue }, list) {
  // The editor took the list's place in the history, and gives it back.
  const leave = (/** @type {string} */ shown) => location.replace(address("list", shown));
  const editor = await keptListEditor(catalogue, list, leave);
  fill(root, h("h1", t("edit-list")), section("card", editor));
}

/**
 * @param {Visit} visit
 * @param {string} list
 */
export async function showList({ root, catalogue }, list) {
  const study = await ask("study", { ask: "study", list });
  const isPupil = Boolean(transport.standalone?.platform);
  const { learning, words } = studyParts(study);
  const ways = TEACHERS_WAYS.map(([iconName, label, screen]) =>
    anchor([icon(iconName), h("span", t(label)), icon("next")], address(screen, list), "row"),
  );
  const others = div(
    "columns",
    await gamesCard(catalogue, study),
    !isPupil && card(t("list-for-teachers"), listOf("rows", ways)),
  );
  fill(
    root,
    div("title", h("h1", { dir: "auto" }, study.name), study.is_kept && !isPupil && actions(study)),
    earlierHandIns(study.homework),
    study.has_meanings ? [learning, others] : [others, learning],
    words,
  );
}

/**
 * What can be done to the list itself.
 * @param {Study} study
 */
function actions({ name, plan: { list } }) {
  const remove = async () => {
    if (!confirm(t("delete-list-question", name))) return;
    await ask("list", { ask: "remove-list", list });
    goTo();
  };
  const edit = () => location.replace(address("edit", list));
  return inline(
    button([icon("pencil"), t("edit-list")], edit, "quiet"),
    button(t("delete-list"), remove, "quiet"),
  );
}

/**
 * The games of hangman that suit the list.
 * @param {Catalogue} catalogue
 * @param {Study} study
 */
async function gamesCard(catalogue, { modes, has_meanings, plan: { list } }) {
  const games = modes.map(modeItem);
  const element = section("card");
  const show = latestOnly((/** @type {Options} */ options) => {
    const { settings } = options;
    const change = (/** @type {object} */ changes) => show(askOptions({ ...settings, ...changes }));
    fill(
      element,
      h("h2", t("play-list")),
      faint(t(`pitch-${settings.mode}`)),
      div(
        "options",
        games.length > 1 && menu(t("game"), games, settings.mode, (mode) => change({ mode })),
        optionMenus(catalogue, options, change),
      ),
      inline(
        button(t("play"), () => openGame({ ask: "begin", settings })),
        !transport.standalone?.platform &&
          button([icon("share"), t("send-game")], () => sendGame(settings), "quiet"),
      ),
    );
  });
  await show(askOptions({ list, mode: modes[0], shows_meaning: has_meanings }));
  return element;
}

/** @param {Settings} settings */
async function sendGame(settings) {
  openDialog(t("send-game"), linkPanel(await ask("link", { ask: "link-to-game", settings })));
}
