// The words of a list: as a table, and as cards to look through.

import { t } from "../core/text.js";
import { openDialog } from "../ui/dialog.js";
import { div, fill, focusOn, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, table } from "../ui/widgets.js";
import { inLanguage, solution } from "./flashcard.js";
import { speaker } from "./voice.js";

/** @import { Study } from "../types.js" */

const BADGES = { known: "badge hit", learning: "badge notice", new: "badge" };

/** @param {Study} study */
export function wordTable({ words, language, meanings_language }) {
  const rows = words.map(({ word, written, meaning, state, label }) => [
    h(
      "span",
      { class: "spoken" },
      h("strong", inLanguage(language), written),
      speaker(word, language),
    ),
    h("span", inLanguage(meanings_language), meaning),
    h("span", { class: BADGES[state] }, label),
  ]);
  return table(t("each-word"), [t("word"), t("meaning"), t("state")], rows);
}

/** @param {Study} study */
export function lookThrough({ words, language, meanings_language, plan }) {
  let at = 0;
  const face = h("div", { class: "card felt flashcard", "aria-live": "polite" });
  const place = h("span", { class: "faint" });
  const turn = (/** @type {number} */ step) => {
    at = (at + step + words.length) % words.length;
    const { word, written, meaning } = words[at];
    place.textContent = `${at + 1} / ${words.length}`;
    const sides = [
      h("p", { class: "lead", ...inLanguage(meanings_language) }, meaning),
      solution(written, language, speaker(word, language)),
    ];
    const [asked, hidden] = plan.turned ? sides.reverse() : sides;
    const turnOver = () => {
      fill(face, asked, hidden);
      focusOn(next);
    };
    if (meaning) fill(face, asked, button(t("turn-over"), turnOver));
    else fill(face, sides);
  };
  const arrow = (/** @type {number} */ step) =>
    h(
      "button",
      {
        class: "repeats",
        autofocus: step > 0,
        "aria-label": t(step > 0 ? "next-word" : "previous-word"),
        click: () => turn(step),
      },
      icon(step > 0 ? "next" : "back"),
    );
  const keydown = (/** @type {KeyboardEvent} */ { key }) => {
    if (key === "ArrowRight") turn(1);
    if (key === "ArrowLeft") turn(-1);
  };
  const next = arrow(1);
  turn(0);
  openDialog(
    t("look-through"),
    h("div", { class: "stack browsing", keydown }, face, div("title", arrow(-1), place, next)),
  );
}
