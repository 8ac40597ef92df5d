// The table of words, meanings and topics, and what a person has changed in it.

import { t } from "../core/text.js";
import { div, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, columnHeads, iconButton, inline } from "../ui/widgets.js";

/**
 * @typedef {object} Row
 * @property {string[]} cells The word with its marks, the meaning and the topic.
 * @property {string[]} [asRead] The cells before any edit. A typed row has none.
 */

const ROWS_AT_A_TIME = 50;
const TOPIC = 2;

/** Tells a row from the others, whichever of its word and meaning comes first. */
const keyOf = (/** @type {string[]} */ cells) => cells.slice(0, TOPIC).sort().join("\t");

/** The cells of a line of a packed list. */
export function cellsOf(/** @type {string} */ line) {
  const [text, topic = "", meaning = "", written] = line.split("\t");
  return [written || text, meaning, topic];
}

/** Edits are kept apart from the rows, so that they outlive another reading of the same file. */
export class WordTable {
  element = div("editable");
  isSwapped = false;
  /** @type {Row[]} */
  #rows = [];
  /** @type {Map<string, Map<string, string>>} For each edited row, the new text of each old one. */
  #edits = new Map();
  /** @type {Set<string>} */
  #removed = new Set();
  #body = h("tbody");
  #changed;

  /** @param {() => unknown} changed Hears of each edit. */
  constructor(changed) {
    this.#changed = changed;
  }

  /** Whether it differs from the list that it was last shown. */
  get isEdited() {
    const hasOwnRows = this.#rows.some((row) => !row.asRead);
    return this.isSwapped || hasOwnRows || this.#edits.size + this.#removed.size > 0;
  }

  /** The word, meaning and topic of each row. */
  get rows() {
    return this.#rows.map(({ cells }) => this.#columns().map((at) => cells[at].trim()));
  }

  /** All that a person has done to it, as plain data. */
  get changes() {
    return {
      isSwapped: this.isSwapped,
      typed: this.#rows.filter((row) => !row.asRead),
      edits: Array.from(this.#edits, ([key, edits]) => ({ key, texts: [...edits] })),
      removed: [...this.#removed],
    };
  }

  set changes({ isSwapped, typed, edits, removed }) {
    this.isSwapped = isSwapped;
    this.#rows = typed;
    this.#removed = new Set(removed);
    this.#edits = new Map(edits.map(({ key, texts }) => [key, new Map(texts)]));
  }

  /** Marks the words that lack a meaning, if most have one, and returns how many it marked. */
  markMissingMeanings() {
    const words = this.rows.filter(([word]) => word);
    const bare = words.filter(([, meaning]) => !meaning).length;
    const isOdd = bare > 0 && 2 * bare < words.length;
    this.element.classList.toggle("wants-meanings", isOdd);
    return isOdd ? bare : 0;
  }

  /** Forgets the rows and every edit. */
  clear() {
    this.#rows = [];
    this.isSwapped = false;
    this.#edits.clear();
    this.#removed.clear();
  }

  /** Shows a list's entries with the edits so far, and the typed rows after them. */
  show(/** @type {string} */ entries) {
    const read = entries.split("\n").filter(Boolean).map(cellsOf);
    const edited = (/** @type {string[]} */ asRead) => {
      const edits = this.#edits.get(keyOf(asRead));
      return { asRead, cells: asRead.map((text, at) => edits?.get(text || `\t${at}`) ?? text) };
    };
    this.#rows = [
      ...read.filter((cells) => !this.#removed.has(cells.join("\t"))).map(edited),
      ...this.#rows.filter((row) => !row.asRead),
    ];
    this.#draw(ROWS_AT_A_TIME);
  }

  swap() {
    this.isSwapped = !this.isSwapped;
    this.#draw(this.#body.rows.length);
    this.#changed();
  }

  /** Adds an empty row in the topic of the last, and puts the cursor in it. */
  addRow() {
    this.#rows.push({ cells: ["", "", this.#rows.at(-1)?.cells[TOPIC] ?? ""] });
    this.#draw(this.#body.rows.length + 1);
    this.#focus(this.#body.rows.length - 1, 0);
  }

  #columns() {
    return this.isSwapped ? [1, 0, TOPIC] : [0, 1, TOPIC];
  }

  /** Draws about `count` rows. Those that were typed are always among them. */
  #draw(/** @type {number} */ count) {
    const shown = this.#rows.filter((row, at) => at < count || !row.asRead);
    const names = [t("word"), t("meaning"), t("topic")];
    this.#body.replaceChildren(...shown.map((row) => this.#drawRow(row, names)));
    const head = h("tr", columnHeads(names), h("td"));
    const hidden = this.#rows.length - shown.length;
    const showMore = () => {
      this.#draw(count + 10 * ROWS_AT_A_TIME);
      this.#focus(count, 0);
    };
    fill(
      this.element,
      h("table", h("thead", head), this.#body),
      inline(
        button([icon("plus"), t("add-row")], () => this.addRow()),
        hidden > 0 && button(t("more-rows", hidden), showMore),
      ),
    );
  }

  /**
   * @param {Row} row
   * @param {string[]} names
   */
  #drawRow(row, names) {
    const cell = (/** @type {number} */ at, /** @type {number} */ column) => {
      const attributes = {
        rows: 1,
        dir: "auto",
        "aria-label": names[column],
        enterkeyhint: "next",
        spellcheck: "false",
        autocapitalize: "none",
        // The styles tell an empty cell by its placeholder.
        placeholder: " ",
      };
      const box = h("textarea", attributes, row.cells[at]);
      box.addEventListener("input", () => this.#edit(row, at, box.value.replace(/\s+/g, " ")));
      box.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        this.#moveOn(line.sectionRowIndex, column);
      });
      return h("td", box);
    };
    const remove = () => {
      const place = line.sectionRowIndex;
      this.#rows.splice(this.#rows.indexOf(row), 1);
      if (row.asRead) this.#removed.add(row.asRead.join("\t"));
      line.remove();
      const next = this.#body.rows[place] ?? this.#body.rows[place - 1] ?? this.element;
      next.querySelector("button")?.focus();
      this.#changed();
    };
    const label = t("remove-row", row.cells[this.#columns()[0]]).trim();
    /** @type {HTMLTableRowElement} */
    const line = h("tr", this.#columns().map(cell), h("td", iconButton("cross", label, remove)));
    return line;
  }

  /**
   * @param {Row} row
   * @param {number} at
   * @param {string} text
   */
  #edit({ cells, asRead }, at, text) {
    cells[at] = text;
    if (asRead) {
      const edits = this.#edits.get(keyOf(asRead)) ?? new Map();
      // An empty cell has no text to be known by, so its column stands in.
      edits.set(asRead[at] || `\t${at}`, text);
      this.#edits.set(keyOf(asRead), edits);
    }
    this.#changed();
  }

  /**
   * Enter goes from a word to its meaning, and from there to the next word.
   * @param {number} row
   * @param {number} column
   */
  #moveOn(row, column) {
    if (column === 0) this.#focus(row, 1);
    else if (row + 1 < this.#body.rows.length) this.#focus(row + 1, column === TOPIC ? TOPIC : 0);
    else this.addRow();
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #focus(row, column) {
    this.#body.rows[row]?.cells[column].querySelector("textarea")?.focus();
  }
}
