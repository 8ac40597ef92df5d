// The tries at one homework, by its words.

import { t } from "../core/text.js";
import { div, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { columnHeads, scrollingTable } from "../ui/widgets.js";
import { markCell, shortDate } from "./parts.js";

/** @import { Answer, HomeworkResults, TryRow } from "../types.js" */

/** @param {Answer | null} answer */
function answerCell(answer) {
  if (!answer) return h("td");
  if (answer.is_right) return h("td", { class: "right", "aria-label": t("results-right") }, "✓");
  if (answer.typed.length > 0) {
    return h("td", { class: "wrong", dir: "auto" }, answer.typed.join(", "));
  }
  return h("td", { class: "wrong", "aria-label": t("results-blank") }, "?");
}

/**
 * @param {HomeworkResults} results
 * @param {(row: TryRow) => unknown} remove
 */
export function grid({ words, tries }, remove) {
  const row = (/** @type {TryRow} */ one) => {
    const label = t("results-delete-one", one.pupil);
    const tool = { class: "quiet", "aria-label": label, title: label, click: () => remove(one) };
    return h(
      "tr",
      h("th", { scope: "row" }, h("bdi", one.pupil)),
      markCell(one.mark),
      h("td", { class: "faint" }, shortDate(one.day)),
      one.answers.map(answerCell),
      h("td", h("button", tool, icon("cross"))),
    );
  };
  const head = [
    columnHeads([t("results-pupil"), t("results-mark"), t("results-date")]),
    columnHeads(words.map(({ word }) => h("bdi", word))),
    h("td"),
  ];
  return div("marks-grid", scrollingTable(t("results-grid"), head, tries.map(row)));
}
