// A list's page, and adding a list.

import { ask, listAddress, openGame } from "../core/api.js";
import { button, fill, h, menu } from "../ui/dom.js";
import { handInCard } from "../homework/hand-in.js";
import { icon } from "../ui/icons.js";
import { latest, optionMenus, recallSettings, rememberSettings } from "../game/options.js";
import { listEditor, listReader } from "./editor.js";
import { choices, standing, testDate } from "../learning/study.js";
import { t } from "../core/text.js";
import { wordTable } from "../learning/vocabulary.js";

/** @typedef {import("../app.js").Visit} Visit */
/** @typedef {import("../types.js").Study} Study */

/** @param {Visit} visit */
export async function showNewList({ root, catalogue }) {
  const { lists } = await ask("home", { ask: "home", language: "en" });
  const reader = listReader(catalogue, lists, (id) => (location.hash = listAddress(id)));
  fill(root, h("h1", {}, t("own-list")), h("section", { class: "card" }, reader));
}

/**
 * @param {Visit} visit
 * @param {string} list
 */
export async function showEditor({ root, catalogue }, list) {
  // The editor takes the list's place in the history, since a new name is a new address.
  const editor = await listEditor(catalogue, list, (id) => location.replace(listAddress(id)));
  fill(root, h("h1", {}, t("edit-list")), h("section", { class: "card" }, editor));
}

/**
 * @param {Visit} visit
 * @param {string} list
 */
export async function showList(visit, list) {
  // Earlier releases kept the category and the direction in the browser.
  const old = recallSettings(list);
  const first = await ask("study", { ask: "study", list, plan: old.mode === "learn" ? old : null });
  if (old.mode) rememberSettings(list, {});
  let plan = first.settings;
  const choose = (/** @type {import("../learning/study.js").Choice} */ choice) => {
    plan = { ...plan, ...choice };
    return show(ask("study", { ask: "study", list, plan }));
  };
  const [top, words] = [h("div", { class: "stack" }), h("section", { class: "card word-table" })];
  const [planning, date] = [h("section", { class: "card" }), testDate(first, choose)];
  const draw = (/** @type {Study} */ study) => {
    fill(top, standing(study));
    fill(planning, h("h2", {}, t("what-to-learn")), choices(study, choose), date);
    fill(words, h("h2", {}, t("each-word")), wordTable(study));
  };
  const show = latest(draw);
  draw(first);
  const learning = h("div", { class: "columns" }, top, planning);
  const others = h("div", { class: "columns" }, await games(visit, first), forTeachers(first));
  fill(
    visit.root,
    h(
      "div",
      { class: "title" },
      h("h1", { dir: "auto" }, first.name),
      first.is_own && actions(first),
    ),
    handInCard(list),
    first.has_meanings ? [learning, others] : [others, learning],
    words,
  );
}

/**
 * What can be done to the list itself.
 * @param {Study} study
 */
function actions({ name, settings: { list } }) {
  const remove = async () => {
    if (!confirm(t("delete-list-question", name))) return;
    await ask("list", { ask: "remove-list", list });
    location.hash = "#/";
  };
  const edit = () => location.replace(`#/edit/${encodeURIComponent(list)}`);
  return h(
    "div",
    { class: "inline" },
    button([icon("pencil"), t("edit-list")], edit, { class: "quiet" }),
    button(t("delete-list"), remove, { class: "quiet" }),
  );
}

/**
 * Homework, results and lessons: a row for each.
 * @param {Study} study
 */
function forTeachers({ settings: { list } }) {
  /** @type {[import("../ui/icons.js").IconName, import("../core/text.js").Label, string][]} */
  const places = [
    ["share", "door-homework", "homework"],
    ["chart", "results", "results"],
    ["people", "door-lesson", "lesson"],
  ];
  const row = (/** @type {(typeof places)[number]} */ [sign, label, screen]) =>
    h(
      "li",
      {},
      h(
        "a",
        { class: "row", href: `#/${screen}/${encodeURIComponent(list)}` },
        icon(sign),
        h("span", {}, t(label)),
        icon("next"),
      ),
    );
  return h(
    "section",
    { class: "card" },
    h("h2", {}, t("list-for-teachers")),
    h("ul", { class: "rows" }, places.map(row)),
  );
}

/**
 * The games of hangman that suit the list.
 * @param {Visit} visit
 * @param {Study} study
 */
async function games({ catalogue }, { modes, settings: { list } }) {
  const offered = modes
    .filter((mode) => mode !== "learn")
    .flatMap((mode) => catalogue.modes.filter(({ id }) => id === mode));
  const section = h("section", { class: "card" });
  const choose = (/** @type {object} */ settings) =>
    show(ask("options", { ask: "options", settings, keeps_mode: true }));
  const show = latest((/** @type {import("../types.js").Options} */ options) => {
    const { settings } = options;
    fill(
      section,
      h("h2", {}, t("play-list")),
      h("p", { class: "faint" }, offered.find(({ id }) => id === settings.mode)?.pitch),
      h(
        "div",
        { class: "options" },
        offered.length > 1 &&
          menu(t("game"), offered, settings.mode, (mode) => choose({ ...settings, mode })),
        optionMenus(catalogue, options, (change) => choose({ ...settings, ...change })),
      ),
      button(t("play"), () => openGame({ ask: "begin", settings })),
    );
  });
  await choose({ list, mode: offered[0].id });
  return section;
}
