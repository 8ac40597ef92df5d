// The learner's part of a list's page: where they stand, how to start, and what to learn.

import { ask, openGame } from "../core/api.js";
import { t } from "../core/text.js";
import { latestOnly } from "../core/timing.js";
import { div, fill, h, section } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, field, fieldset, inline, radios } from "../ui/widgets.js";
import { printButton } from "./paper.js";
import { lookThrough, wordTable } from "./vocabulary.js";

/** @import { Label, LearningPlan, Study, Unit } from "../types.js" */

/** @typedef {Partial<LearningPlan>} Choice */

/**
 * Returns the learner's two parts of a list's page, which follow the choices that are made in them.
 * @param {Study} first
 */
export function studyParts(first) {
  const top = section("card felt mastery");
  const planning = section("card");
  const words = section("card word-table");
  let plan = first.plan;
  const choose = (/** @type {Choice} */ choice) => {
    plan = { ...plan, ...choice };
    return show(ask("study", { ask: "keep-plan", plan }));
  };
  // It is made once, since a box that is drawn anew loses a half-typed date.
  const day = h("input", { type: "date", max: "9999-12-31", value: plan.test_date });
  day.addEventListener("change", () => choose({ test_date: day.value || null }));
  const date = field(t("test-date"), day);
  const draw = (/** @type {Study} */ study) => {
    fill(top, standing(study));
    fill(planning, h("h2", t("what-to-learn")), choices(study, choose), date);
    fill(
      words,
      div(
        "title",
        h("h2", t("each-word")),
        printButton(() => ask("paper", { ask: "paper", plan: study.plan })),
      ),
      wordTable(study),
    );
  };
  const show = latestOnly(draw);
  draw(first);
  return { learning: div("columns", top, planning), words };
}

/**
 * How much of the list is known, and the buttons that start a sitting.
 * @param {Study} study
 */
function standing(study) {
  const { plan, has_open_sitting, has_open_test, has_meanings } = study;
  const isWaiting = study.waiting > 0 || has_open_sitting;
  /**
   * @param {Label} label
   * @param {Choice} choice
   */
  const start = (label, choice, classes = "primary big") =>
    button(t(label), () => openGame({ ask: "learn", plan: { ...plan, ...choice } }), classes);
  const learnLabel = has_open_sitting ? "learn-on" : "learn";
  return [
    h("h2", { id: "known", class: "figure" }, study.known),
    h("progress", { value: study.share, "aria-labelledby": "known" }),
    h("p", study.outlook, " ", study.test_note, " ", !has_meanings && t("no-meanings")),
    div(
      "options",
      isWaiting ? start(learnLabel, {}) : start("practise-all", { scope: "everything" }),
      has_meanings && start(has_open_test ? "test-on" : "test", { test: true }, "big"),
    ),
    inline(
      button([icon("cards"), t("look-through")], () => lookThrough(study), "quiet"),
      isWaiting && study.share > 0 && start("practise-all", { scope: "everything" }, "quiet"),
      study.has_mistakes && start("practise-mistakes", { scope: "mistakes" }, "quiet"),
    ),
  ];
}

/**
 * @param {Study} study
 * @param {(choice: Choice) => unknown} choose
 */
function choices({ plan, units, has_meanings, homework }, choose) {
  const set = homework.map((one) => one.homework).filter(({ words }) => words.length > 0);
  const chosen = set.find(({ id }) => id === plan.homework)?.id ?? null;
  const homeworkChoices = radios(
    "homework",
    [...set.map(({ id }) => id), null],
    chosen,
    (id) => choose({ homework: id, categories: [] }),
    (id) => h("bdi", set.find((one) => one.id === id)?.name ?? t("whole-list")),
  );
  const directions = radios(
    "direction",
    [false, true],
    plan.turned,
    (turned) => choose({ turned }),
    (turned) => t(turned ? "find-meaning" : "find-word"),
  );
  return [
    set.length > 0 && fieldset("choices units", t("homework-kind"), homeworkChoices),
    units.length > 1 && !chosen && unitChoices(units, plan.categories, choose),
    has_meanings && fieldset("choices", t("direction"), directions),
  ];
}

/**
 * @param {Unit[]} units
 * @param {string[]} chosen None means all.
 * @param {(choice: Choice) => unknown} choose
 */
function unitChoices(units, chosen, choose) {
  // It reads the boxes, since a second may be ticked before the first is answered.
  const change = () =>
    choose({
      homework: null,
      categories: boxes.filter((box) => box.checked).map((box) => box.value),
    });
  /** @type {HTMLInputElement[]} */
  const boxes = units.map(({ name }, at) =>
    h("input", {
      type: "checkbox",
      id: `unit-${at}`,
      value: name,
      checked: chosen.includes(name),
      change,
    }),
  );
  const all = h("input", {
    type: "checkbox",
    id: "all-units",
    checked: chosen.length === 0,
    change: () => choose({ homework: null, categories: [] }),
  });
  return fieldset(
    "choices units",
    t("units"),
    h("label", all, t("all-units")),
    units.map(({ name, known, words }, at) =>
      h("label", boxes[at], h("bdi", name), h("small", { class: "faint" }, `${known}/${words}`)),
    ),
  );
}
