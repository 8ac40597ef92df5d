// What the teacher's screens have in common.

import { teach } from "../core/api.js";
import { address } from "../core/navigation.js";
import { facts, formatDate, t } from "../core/text.js";
import { copyButton } from "../sharing/links.js";
import { div, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { anchor, button, download, stack } from "../ui/widgets.js";

/** @import { Class, Homework, HomeworkMark } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */

/**
 * The top of a screen, with the way back to the teachers' first page.
 * @param {string} title
 * @param {Content} [lead]
 */
export function heading(title, lead) {
  return stack(
    anchor([icon("back"), t("door")], "#/teachers", "button quiet"),
    h("h1", { dir: "auto" }, title),
    lead && h("p", { class: "lead", dir: "auto" }, lead),
  );
}

/** @param {Class} group */
export const className = ({ name }) => name || t("no-class");

/** @param {string} day */
export const shortDate = (day) => formatDate(day, { day: "numeric", month: "short" });

/**
 * "Test · due 8 Jan".
 * @param {Homework} homework
 */
export function kindAndDue({ is_test, is_turned, due }) {
  const kind = t(is_test ? "homework-test" : "homework-practice");
  return facts(is_turned ? t("results-turned", kind) : kind, due && t("due-on", shortDate(due)));
}

/** @param {HomeworkMark | null} mark */
export function markCell(mark) {
  if (!mark) return h("td", { class: "wrong", "aria-label": t("no-mark") }, "–");
  const { right, out_of, known, is_late, first_try } = mark;
  return h(
    "td",
    { class: is_late && "late" },
    h("strong", `${right}/${out_of}`),
    known !== null && h("small", t("results-known", known)),
    is_late && h("small", t("late")),
    first_try > 1 && h("small", t("results-try", first_try)),
  );
}

/**
 * Names the pupils who have not handed a homework in, ready to copy.
 * @param {string[] | null} missing It is not known while a sender is unmatched.
 * @param {Class} group
 */
export function missingNames(missing, group) {
  if (!missing) return h("p", anchor(t("match-first"), address("markbook", group.id)));
  if (missing.length === 0) return null;
  const names = missing.join(missing.some((name) => name.includes(",")) ? "; " : ", ");
  const sentence = h("p", { dir: "auto" }, t("not-handed-in", names));
  return div("title", sentence, copyButton(t("copy-names"), names));
}

/**
 * @param {string} name The file's.
 * @param {{ask: "class-sheet", class: string} | {ask: "homework-sheet", homework: string}} request
 */
export function spreadsheetButton(name, request) {
  return button([icon("download"), t("results-csv")], async () => {
    // Excel wants semicolons where the computer's decimals have a comma.
    const separator = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
    const text = await teach("sheet", { ...request, separator: separator.charCodeAt(0) });
    download(`${name}.csv`, new Blob([text], { type: "text/csv" }));
  });
}
