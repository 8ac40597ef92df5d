// The mark book of one class: its pupils by its homework, and who has not handed in.

import { teach } from "../core/api.js";
import { address } from "../core/navigation.js";
import { t } from "../core/text.js";
import { confirmed } from "../ui/dialog.js";
import { div, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import {
  anchor,
  button,
  card,
  columnHeads,
  faint,
  inline,
  listOf,
  scrollingTable,
  stack,
} from "../ui/widgets.js";
import { inboxCard } from "./inbox.js";
import {
  className,
  heading,
  kindAndDue,
  markCell,
  missingNames,
  spreadsheetButton,
} from "./parts.js";
import { sendersCard } from "./senders.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Homework, MarkBook } from "../types.js" */

/**
 * @param {Visit} visit
 * @param {string} [id] The class's.
 */
export async function showMarkBook({ root }, id = "") {
  const marks = stack();
  const inbox = inboxCard(refresh);

  async function refresh() {
    const book = await teach("mark-book", { ask: "mark-book", class: id });
    const hasHomework = book.homework.length > 0;
    fill(
      marks,
      sendersCard(book, refresh),
      hasHomework
        ? marksCard(book, refresh)
        : card(t("mark-book"), h("p", t("class-next", book.rows.length))),
      hasHomework && homeworkCard(book),
      book.class.id && anchor([icon("pencil"), t("class-edit")], address("register", id), "button"),
    );
    fill(root, heading(className(book.class)), hasHomework && inbox, marks);
  }
  await refresh();
}

/**
 * @param {MarkBook} book
 * @param {() => Promise<void>} refresh
 */
function marksCard(book, refresh) {
  const name = className(book.class);
  const removeAll = async () => {
    if (!(await confirmed(t("results-delete"), t("results-delete-question", name)))) return;
    await teach("changed", { ask: "remove-results", class: book.class.id });
    await refresh();
  };
  return card(
    t("mark-book"),
    marksTable(book),
    faint(t("mark-book-legend")),
    inline(
      spreadsheetButton(name, { ask: "class-sheet", class: book.class.id }),
      button(t("results-delete"), removeAll, "danger"),
    ),
    faint(t("results-kept-here")),
  );
}

/** @param {MarkBook} book */
function marksTable({ class: { id, pupils }, homework, rows }) {
  const lines = rows.map((name, at) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        h("bdi", name),
        id && at >= pupils.length && h("small", t("unmatched")),
      ),
      homework.map(({ marks }) => markCell(marks[at])),
    ),
  );
  const links = homework.map((one) => homeworkLink(one.homework));
  const head = columnHeads([t("results-pupil"), ...links]);
  return div("marks-grid term", scrollingTable(t("mark-book"), head, lines));
}

/** @param {Homework} homework */
function homeworkLink(homework) {
  const link = anchor(h("bdi", homework.name), address("homework", homework.id));
  return [link, h("small", kindAndDue(homework))];
}

/** @param {MarkBook} book */
function homeworkCard(book) {
  const rows = book.homework.map(({ homework, missing }) => [
    h("h3", homeworkLink(homework)),
    missingNames(missing, book.class),
  ]);
  return card(t("homework-so-far"), listOf("rows homework-rows", rows.reverse()));
}
