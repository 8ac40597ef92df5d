// One homework's page: its results so far, and the ways to send it.

import { teach } from "../core/api.js";
import { address, revisit } from "../core/navigation.js";
import { facts, t } from "../core/text.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h, section } from "../ui/dom.js";
import { anchor, button, card, details, faint, form, inline, stack, table } from "../ui/widgets.js";
import { grid } from "./grid.js";
import { inboxCard } from "./inbox.js";
import { className, heading, kindAndDue, missingNames, spreadsheetButton } from "./parts.js";
import { sendingCards } from "./sending.js";
import { labelFields } from "./set.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Homework, HomeworkResults, MissedWord, TryRow } from "../types.js" */

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showHomework({ root }, id) {
  const marks = stack();
  async function refresh() {
    const results = await teach("homework-results", { ask: "homework-results", homework: id });
    fill(
      marks,
      results.tries.length > 0 && marksCard(results, refresh),
      results.hardest.length > 0 && hardestCard(results),
    );
    return results;
  }
  const { homework, class: group, words, tries } = await refresh();
  const markBook = anchor(`${t("mark-book")}: ${className(group)}`, address("markbook", group.id));
  const lead = [facts(kindAndDue(homework), t("homework-words", words.length)), " · ", markBook];
  const sending = await sendingCards(homework);
  const returns = [inboxCard(refresh), marks];
  fill(
    root,
    heading(homework.name, lead),
    tries.length > 0 ? [returns, sending] : [sending, returns],
    await changesCard(homework, group.id, tries.length > 0),
  );
}

/**
 * @param {HomeworkResults} results
 * @param {() => Promise<unknown>} refresh
 */
function marksCard(results, refresh) {
  const { id: homework, name } = results.homework;
  const remove = async (/** @type {TryRow} */ { pupil, code }) => {
    if (!(await confirmed(t("results-grid"), t("results-delete-one-question", pupil)))) return;
    await teach("changed", { ask: "remove-result", homework, code });
    await refresh();
  };
  return card(
    t("results-grid"),
    missingNames(results.missing, results.class),
    grid(results, remove),
    faint(t("results-legend")),
    spreadsheetButton(name, { ask: "homework-sheet", homework }),
  );
}

/** @param {HomeworkResults} results */
function hardestCard({ homework: { id, list }, hardest }) {
  const row = (/** @type {MissedWord} */ { word, missed_by, asked_of, typed }) => [
    h("span", h("strong", word.word), h("small", word.meaning)),
    `${missed_by}/${asked_of}`,
    typed.map(([text, count]) => (count > 1 ? `${text} (${count})` : text)).join(", "),
  ];
  const words = hardest.map(({ word }) => word.word);
  const columns = [t("word"), t("results-missed-by"), t("results-typed")];
  return section(
    "card hardest",
    h("h2", t("results-hardest")),
    table(t("results-hardest"), columns, hardest.map(row)),
    inline(
      anchor(t("results-next-homework"), address("set", list, id, ...words), "button primary"),
      anchor(t("results-next-lesson"), address("lesson", list, ...words), "button"),
    ),
  );
}

/**
 * @param {Homework} homework
 * @param {string} group Its class's id.
 * @param {boolean} hasResults
 */
async function changesCard(homework, group, hasResults) {
  // The marks of one class must not move to another.
  const classes = group && hasResults ? [] : await teach("classes", { ask: "classes" });
  const labels = labelFields({ ...homework, class: group }, classes);
  const save = async () => {
    await teach("changed", { ask: "set-homework", draft: { ...homework, ...labels.values() } });
    revisit();
  };
  const remove = async () => {
    const question = t("homework-delete-question", homework.name);
    if (!(await confirmed(t("homework-delete"), question))) return;
    await teach("changed", { ask: "remove-homework", homework: homework.id });
    location.replace(address("markbook", group));
  };
  const buttons = inline(h("button", t("save")), button(t("homework-delete"), remove, "danger"));
  return section(
    "card",
    anchor(t("homework-again"), address("set", homework.list, homework.id), "button"),
    details(t("homework-change"), form("stack", save, labels.element, buttons)),
  );
}
