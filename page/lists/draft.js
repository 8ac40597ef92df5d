// All that a person has done to a list before it is kept. It outlives Back and a reload.

import { recall, remember } from "../core/memory.js";

/** @import { RowEdit, RowId, TableOptions } from "../types.js" */

/**
 * An edit of pasted text also has its line's text, and is set aside while no line has that.
 * @typedef {RowEdit & {source?: string, isSetAside?: boolean}} Edit
 */

/** The sheet that a reply gives for the pasted rows. */
const PASTED = "*";

export class Draft {
  /** The pasted text. */
  text = "";
  /** The name of the chosen file. */
  file = "";
  /** The name that was typed for the list. */
  name = "";
  /** @type {TableOptions} */
  options = {};
  /** @type {Edit[]} */
  edits = [];
  /** The file or the kept list. */
  #source = new Blob();
  /** @type {string[]} The lines of the text, as the edits know them. */
  #lines = [];
  #key;
  #watching = new AbortController();

  /** @param {string} key Tells it from the tab's other drafts. */
  constructor(key) {
    this.#key = key;
    Object.assign(this, JSON.parse(recall(key) || "{}"));
    const bytes = Uint8Array.from(atob(recall(`${key} file`) ?? ""), (sign) => sign.charCodeAt(0));
    this.#source = new Blob([bytes]);
    this.#lines = this.text.split("\n");
    const { signal } = this.#watching;
    addEventListener("pagehide", () => remember(key, JSON.stringify(this)), { signal });
    addEventListener("hashchange", () => this.#end(JSON.stringify(this)), { signal });
  }

  get isEmpty() {
    return this.#source.size === 0 && this.text === "" && this.edits.length === 0;
  }

  /** Forgets the work, once it is saved or given up. */
  forget() {
    remember(`${this.#key} file`, "");
    this.#end("");
  }

  /** @param {string} left */
  #end(left) {
    remember(this.#key, left);
    this.#watching.abort();
  }

  /** @param {Blob} source */
  useKept(source) {
    this.#source = source;
  }

  /**
   * Takes a file, in place of any other. The same file again keeps the corrections.
   * @param {string} name
   * @param {Blob} contents
   * @param {() => Promise<boolean>} mayDropCorrections
   */
  async useFile(name, contents, mayDropCorrections) {
    const bytes = new Uint8Array(await contents.arrayBuffer());
    const encoded = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    // A file that was too large for the tab's storage has to be chosen again after a reload.
    const known = recall(`${this.#key} file`) || encoded;
    if (name !== this.file || encoded !== known) {
      const others = this.edits.filter(({ id }) => id.line === 0 || id.sheet === PASTED);
      if (others.length < this.edits.length && !(await mayDropCorrections())) return;
      this.edits = others;
      // The pasted and the typed rows stay, and keep their sides.
      this.options = this.text || others.length > 0 ? { is_swapped: this.options.is_swapped } : {};
    }
    remember(`${this.#key} file`, "");
    remember(`${this.#key} file`, encoded);
    this.file = name;
    this.#source = contents;
  }

  /** Takes the pasted text, and moves each edit to where its line now is. */
  useText(/** @type {string} */ text) {
    this.text = text;
    const lines = this.text.split("\n");
    const known = new Set(this.#lines);
    const isAnotherList = lines.length > 1 && !lines.some((line) => line && known.has(line));
    if (isAnotherList && !this.file) this.options = {};
    for (const edit of this.edits) follow(edit, lines);
    // One key can replace all the text, and the next can bring it back.
    if (lines.length > 1 || known.size < 2) this.#lines = lines;
  }

  /**
   * Returns the edit of a row, which starts empty.
   * @param {RowId} id
   */
  editOf(id) {
    let edit = this.edits.find((edit) => !edit.isSetAside && keyOf(edit.id) === keyOf(id));
    if (!edit) {
      const source = id.sheet === PASTED ? this.#lines[id.line - 1] : undefined;
      edit = { id: { ...id }, role: null, cells: {}, source };
      this.edits.push(edit);
    }
    return edit;
  }

  /**
   * Returns what asks for the table: a line of JSON, and then the source.
   * @param {boolean} isKept
   * @param {number | null} shown How many rows to show, or `null` for the finished list.
   */
  request(isKept, shown) {
    const { file, text, options } = this;
    const edits = this.edits.filter((edit) => !edit.isSetAside);
    const json = JSON.stringify({ file, text, is_kept: isKept, options, edits, shown });
    return new Blob([json, "\n", this.#source]);
  }
}

/** @param {RowId} id */
export function keyOf({ sheet, line, place }) {
  return `${line} ${place} ${sheet}`;
}

/**
 * Moves an edit to the nearest line that has its text. Failing that, it stays if its own line has
 * only been typed in.
 * @param {Edit} edit
 * @param {string[]} lines
 */
function follow(edit, lines) {
  if (edit.source === undefined) return;
  const from = edit.id.line - 1;
  const found = [lines.indexOf(edit.source, from), lines.lastIndexOf(edit.source, from)];
  const [at] = found
    .filter((at) => at >= 0)
    .sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
  edit.isSetAside = at === undefined && !differsInOnePlace(lines[from] ?? "", edit.source);
  if (at !== undefined) edit.id.line = at + 1;
  else if (!edit.isSetAside) edit.source = lines[from];
}

/**
 * Whether one text is the other with something put in, and the shorter is most of the longer.
 * @param {string} one
 * @param {string} other
 */
function differsInOnePlace(one, other) {
  const [short, long] = [one, other].sort((a, b) => a.length - b.length);
  let same = 0;
  while (same < short.length && short[same] === long[same]) same++;
  return long.endsWith(short.slice(same)) && 2 * short.length > long.length;
}
