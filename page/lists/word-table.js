// The table of words, meanings and topics. It draws the rows of a reply, and notes edits in a draft.

import { t } from "../core/text.js";
import { div, fill, h, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, columnHeads, iconButton, inline } from "../ui/widgets.js";
import { keyOf } from "./draft.js";

/** @import { RowRole, Table, TableRow } from "../types.js" */
/** @import { Draft } from "./draft.js" */

const ROWS_AT_FIRST = 50;
const MORE_ROWS = 500;
const FIELDS = /** @type {const} */ (["word", "meaning", "topic"]);
const ROLES = /** @type {const} */ (["word", "topic", "heading", "left-out"]);
const TOPIC = 2;

/**
 * @typedef {object} RowView
 * @property {TableRow} row
 * @property {HTMLTextAreaElement[]} boxes
 * @property {HTMLElement} element
 * @property {HTMLElement} bar Shows the role of a row that is not a plain word.
 */

export class WordTable {
  /** How many of the first rows to ask for. */
  shown = ROWS_AT_FIRST;
  /** @type {RowView[]} */
  #views = [];
  #head = h("thead", h("tr", columnHeads(FIELDS.map((name) => t(name))), h("td")));
  #table = h("table", this.#head);
  #more = button("", () => this.#showMore(), { hidden: true });
  element = div(
    "editable",
    this.#table,
    inline(
      button([icon("plus"), t("add-row")], () => this.addRow()),
      this.#more,
    ),
  );
  #draft;
  #changed;

  /**
   * @param {Draft} draft
   * @param {(isTyping?: boolean) => unknown} changed
   */
  constructor(draft, changed) {
    this.#draft = draft;
    this.#changed = changed;
  }

  /** @param {Table} table */
  show({ rows, rows_not_shown, with_meaning, without_meaning }) {
    const known = new Map(this.#views.map((view) => [keyOf(view.row.id), view]));
    this.#views = rows.map((row) => {
      const view = known.get(keyOf(row.id)) ?? this.#newView(row);
      this.#update(view, row, with_meaning > without_meaning);
      return view;
    });
    fill(
      this.#table,
      this.#head,
      this.#views.map((view) => view.element),
    );
    this.#more.hidden = rows_not_shown === 0;
    this.#more.textContent = t("more-rows", rows_not_shown);
  }

  /** Adds an empty row in the topic of the last, and puts the cursor in it. */
  addRow() {
    const { edits, options } = this.#draft;
    const place = 1 + Math.max(0, ...edits.map(({ id }) => id.place));
    const [word, meaning] = options.is_swapped ? ["meaning", "word"] : ["word", "meaning"];
    const topic = this.#views.at(-1)?.boxes[TOPIC].value ?? "";
    const id = { sheet: "", line: 0, place };
    /** @type {TableRow["cells"]} */
    const cells = [
      [word, ""],
      [meaning, ""],
      ["topic", topic],
    ];
    const view = this.#newView({ id, role: "word", reason: null, cells });
    this.#views.push(view);
    this.#table.append(view.element);
    this.#write(view, TOPIC, topic);
    view.boxes[0].focus();
    return view;
  }

  #showMore() {
    this.shown += MORE_ROWS;
    return this.#changed();
  }

  /** @param {TableRow} row */
  #newView(row) {
    const boxes = FIELDS.map((name, column) =>
      h("textarea", {
        rows: 1,
        dir: "auto",
        "aria-label": t(name),
        enterkeyhint: "next",
        spellcheck: "false",
        autocapitalize: "none",
        input: ({ target }) => this.#write(view, column, target.value),
        paste: (event) => this.#paste(event, view, column),
        keydown: (event) => this.#moveOnAtEnter(event, view, column),
      }),
    );
    const bar = h("td", { colspan: 4 });
    const remove = iconButton("cross", t("remove-row", ""), () => this.#setRole(view, "left-out"));
    const cells = [...boxes, remove].map((control) => h("td", control));
    const element = h("tbody", h("tr", cells), h("tr", { class: "role" }, bar));
    /** @type {RowView} */
    const view = { row, boxes, bar, element };
    return view;
  }

  /**
   * @param {RowView} view
   * @param {TableRow} row
   * @param {boolean} wantsMeanings
   */
  #update(view, row, wantsMeanings) {
    row.cells.forEach(([key, text], at) => {
      const isTypedIn = view.boxes[at] === document.activeElement && view.row.cells[at][0] === key;
      if (!isTypedIn && view.boxes[at].value !== text) view.boxes[at].value = text;
    });
    view.row = row;
    const [[, word], [, meaning]] = row.cells;
    const isBare = wantsMeanings && word !== "" && meaning === "" && row.role === "word";
    view.element.className = isBare ? "is-bare" : `is-${row.role}`;
    view.element.querySelector(".icon-button")?.setAttribute("aria-label", t("remove-row", word));
    const choice = (/** @type {RowRole} */ role) =>
      button(t(role), () => this.#setRole(view, role), {
        id: `role ${role} ${keyOf(row.id)}`,
        "aria-pressed": String(role === row.role),
      });
    // A row that is being typed does not yet lack its meaning.
    const hasBar = row.role !== "word" || (isBare && row.id.line > 0);
    fill(view.bar, hasBar && inline(ROLES.map(choice), span("sentence", row.reason)));
  }

  /**
   * @param {RowView} view
   * @param {RowRole} role
   */
  #setRole(view, role) {
    this.#draft.editOf(view.row.id).role = role;
    return this.#changed();
  }

  /**
   * @param {RowView} view
   * @param {number} column
   * @param {string} text
   */
  #write({ row, boxes }, column, text) {
    if (boxes[column].value !== text) boxes[column].value = text;
    const [key] = row.cells[column];
    this.#draft.editOf(row.id).cells[key] = text;
    this.#changed(true);
  }

  /**
   * Spreads a spreadsheet's cells over the table. It fills only empty cells, and adds rows for the
   * rest, since Ctrl+Z could not bring back a whole row.
   * @param {ClipboardEvent} event
   * @param {RowView} first
   * @param {number} column
   */
  #paste(event, first, column) {
    const text = event.clipboardData?.getData("text/plain").trimEnd() ?? "";
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    let at = this.#views.indexOf(first);
    for (const line of text.split(/\r?\n/)) {
      const cells = line.split(/\t| [-–=] /).slice(0, FIELDS.length - column);
      const next = this.#views[at];
      const isFree = next && cells.every((_, right) => next.boxes[column + right].value === "");
      const view = isFree ? next : this.addRow();
      cells.forEach((cell, right) => this.#write(view, column + right, cell.trim()));
      at = this.#views.indexOf(view) + 1;
    }
  }

  /**
   * Enter goes from a word to its meaning, and from there to the next word.
   * @param {KeyboardEvent} event
   * @param {RowView} view
   * @param {number} column
   */
  #moveOnAtEnter(event, view, column) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const below = this.#views[this.#views.indexOf(view) + 1];
    if (column === 0) view.boxes[1].focus();
    else if (below) below.boxes[column === TOPIC ? TOPIC : 0].focus();
    else this.addRow();
  }
}
