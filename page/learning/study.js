// The learner's part of a list's page: where they stand, how to start, and what to learn.

import { openGame } from "../core/api.js";
import { button, field, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../core/text.js";
import { lookThrough } from "./vocabulary.js";

/** @typedef {import("../types.js").Study} Study */
/** @typedef {Partial<import("../types.js").Settings>} Choice */

/** @param {Study} study */
export function standing(study) {
  const { settings, open_sitting, open_test, has_meanings } = study;
  const isWaiting = study.waiting > 0 || open_sitting;
  /**
   * @param {import("../core/text.js").Label} label
   * @param {Choice} choice
   */
  const start = (label, choice, look = "") =>
    button(t(label), () => openGame({ ask: "begin", settings: { ...settings, ...choice } }), {
      class: look,
    });
  return h(
    "section",
    { class: "card felt mastery" },
    h("h2", { id: "known", class: "figure" }, study.known),
    h("progress", { value: study.share, "aria-labelledby": "known" }),
    h("p", {}, study.outlook, " ", study.test_note, " ", !has_meanings && t("no-meanings")),
    h(
      "div",
      { class: "starts" },
      isWaiting
        ? start(open_sitting ? "learn-on" : "learn", {}, "primary big")
        : start("practise-all", { scope: "everything" }, "primary big"),
      has_meanings && start(open_test ? "test-on" : "test", { test: true }, "big"),
    ),
    h(
      "div",
      { class: "inline" },
      button([icon("cards"), t("look-through")], () => lookThrough(study), { class: "quiet" }),
      isWaiting && study.share > 0 && start("practise-all", { scope: "everything" }, "quiet"),
      study.has_mistakes && start("practise-mistakes", { scope: "mistakes" }, "quiet"),
    ),
  );
}

/**
 * @param {Study} study
 * @param {(choice: Choice) => unknown} choose
 */
export function choices({ settings, units, has_meanings }, choose) {
  /**
   * @param {import("../ui/dom.js").Attributes} attributes
   * @param {import("../ui/dom.js").Child[]} label
   */
  const option = (attributes, ...label) => h("label", {}, h("input", attributes), label);
  const chooseUnits = () => {
    const ticked = unitBoxes.querySelectorAll("input[value]:checked");
    choose({ categories: [...ticked].map((box) => box.getAttribute("value") ?? "") });
  };
  /** @type {HTMLElement} */
  const unitBoxes = h(
    "fieldset",
    { class: "choices units" },
    h("legend", {}, t("units")),
    option(
      {
        type: "checkbox",
        id: "all-units",
        checked: settings.categories.length === 0,
        change: () => choose({ categories: [] }),
      },
      t("all-units"),
    ),
    units.map(({ name, known, words }, at) =>
      option(
        {
          type: "checkbox",
          id: `unit-${at}`,
          value: name,
          checked: settings.categories.includes(name),
          change: chooseUnits,
        },
        h("bdi", {}, name),
        h("small", { class: "faint" }, `${known}/${words}`),
      ),
    ),
  );
  const direction = (/** @type {boolean} */ turned) =>
    option(
      {
        type: "radio",
        name: "direction",
        id: `turned-${turned}`,
        checked: settings.turned === turned,
        change: () => choose({ turned }),
      },
      t(turned ? "find-meaning" : "find-word"),
    );
  return [
    units.length > 1 && unitBoxes,
    has_meanings &&
      h(
        "fieldset",
        { class: "choices" },
        h("legend", {}, t("direction")),
        direction(false),
        direction(true),
      ),
  ];
}

/**
 * It is made once, since a box that is drawn anew loses a half-typed date.
 * @param {Study} study
 * @param {(choice: Choice) => unknown} choose
 */
export function testDate({ settings }, choose) {
  /** @type {HTMLInputElement} */
  const box = h("input", {
    type: "date",
    max: "9999-12-31",
    value: settings.test_date,
    change: () => choose({ test_date: box.value || null }),
  });
  return field(t("test-date"), box);
}
