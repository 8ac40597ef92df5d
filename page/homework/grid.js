// The tries by the words: on the page, and for a spreadsheet.

import { locale, t } from "../core/text.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { columnHeads, scrollingTable } from "../ui/widgets.js";

/** @import { Answer } from "./code.js" */
/** @import { Try, Word } from "./markbook.js" */

const endOf = (/** @type {Try} */ { handIn }) => new Date(1000 * handIn.ended);

/** @param {Try} attempt */
function kindOf({ handIn: { isTest, isTurned } }) {
  const kind = t(isTest ? "homework-test" : "homework-practice");
  return isTurned ? t("results-turned", kind) : kind;
}

/**
 * A row's cell for each word. Words that were not asked share one, which keeps a term's grid small.
 * @param {Word[]} words
 * @param {Try} attempt
 * @param {Record<"right" | "blank", HTMLElement>} plainCells
 */
function wordCells(words, { answers }, plainCells) {
  const cells = [];
  /** @type {HTMLTableCellElement | undefined} */
  let gap;
  for (const word of words) {
    const answer = answers.get(word);
    if (answer?.typed.length) {
      cells.push(h("td", { class: "wrong", dir: "auto" }, answer.typed.join(", ")));
      gap = undefined;
    } else if (answer) {
      cells.push(plainCells[answer.isRight ? "right" : "blank"].cloneNode(true));
      gap = undefined;
    } else if (gap) {
      gap.colSpan += 1;
    } else {
      gap = h("td");
      cells.push(gap);
    }
  }
  return cells;
}

/**
 * @param {Word[]} words
 * @param {Try[]} tries
 * @param {(attempt: Try) => unknown} remove
 */
export function grid(words, tries, remove) {
  const when = new Intl.DateTimeFormat(locale(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const plainCells = {
    right: h("td", { class: "right", "aria-label": t("results-right") }),
    blank: h("td", { class: "wrong", "aria-label": t("results-blank") }, "?"),
  };
  const row = (/** @type {Try} */ attempt) => {
    const { handIn, number, right } = attempt;
    const kind = [kindOf(attempt), number > 1 && t("results-try", number)];
    const label = t("results-delete-one", handIn.name);
    return h(
      "tr",
      h("th", { scope: "row" }, h("bdi", handIn.name), h("small", kind.filter(Boolean).join(", "))),
      h(
        "td",
        h("strong", `${right}/${handIn.answers.length}`),
        !handIn.isTest && h("small", t("results-known", `${handIn.known}/${handIn.total}`)),
      ),
      h("td", { class: "faint" }, when.format(endOf(attempt))),
      wordCells(words, attempt, plainCells),
      h(
        "td",
        h(
          "button",
          { class: "quiet", "aria-label": label, title: label, click: () => remove(attempt) },
          icon("cross"),
        ),
      ),
    );
  };
  const head = [
    columnHeads([t("results-pupil"), t("results-mark"), t("results-date")]),
    words.map(({ text }) => h("th", { scope: "col", class: "asked", dir: "auto" }, text)),
    h("td"),
  ];
  const element = scrollingTable(t("results-grid"), head, tries.map(row));
  element.classList.add("marks-grid");
  return element;
}

/**
 * The same as rows of cells. A word is 1 or 0, so that it can be summed, and all that was typed
 * stands in the last column.
 * @param {Word[]} words
 * @param {Try[]} tries
 */
export function spreadsheet(words, tries) {
  const mark = (/** @type {Answer | undefined} */ answer) => (answer ? Number(answer.isRight) : "");
  const row = (/** @type {Try} */ attempt) => {
    const { handIn, number, right, answers } = attempt;
    const typed = [...answers]
      .filter(([, answer]) => answer.typed.length > 0)
      .map(([word, answer]) => `${word.text}: ${answer.typed.join(", ")}`);
    return [
      handIn.name,
      endOf(attempt),
      kindOf(attempt),
      number,
      right,
      handIn.answers.length,
      ...words.map((word) => mark(answers.get(word))),
      typed.join(" | "),
    ];
  };
  const head = [
    t("results-pupil"),
    t("results-date"),
    t("homework-kind"),
    t("results-try-number"),
    t("results-mark"),
    t("results-out-of"),
    ...words.map(({ text }) => text),
    t("results-typed"),
  ];
  return [head, ...tries.map(row)];
}
