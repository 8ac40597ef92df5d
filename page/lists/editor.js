// Pasting, choosing, typing or editing a list, and keeping it.

import { ask, keptLists, saveList } from "../core/api.js";
import { RequestError } from "../core/errors.js";
import { recall, remember } from "../core/memory.js";
import { t } from "../core/text.js";
import { latestOnly } from "../core/timing.js";
import { transport } from "../core/transport.js";
import { openDialog } from "../ui/dialog.js";
import { div, fill, h, paragraph, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, details, field, filePicker, inline, stack } from "../ui/widgets.js";
import { cellsOf, WordTable } from "./word-table.js";
import * as controls from "./reading-controls.js";

/** @import { Catalogue, Item, Packed, Reading } from "../types.js" */

/**
 * @typedef {object} Draft
 * @property {Packed} [original]
 * @property {string[]} args
 * @property {string} [file] The name of the file that was read.
 * @property {string[]} names What was typed as the list's name, and what it is called without that.
 * @property {WordTable["changes"]} changes
 */

const TYPING_PAUSE_MS = 400;

/**
 * The box to paste in, the file picker and the table.
 * @param {Catalogue} catalogue
 * @param {Item[]} kept The lists that there are already.
 * @param {(list: string) => unknown} done Gets the new list's id.
 * @param {string} [token]
 */
export function newListEditor(catalogue, kept, done, token) {
  const editor = new Editor(catalogue, kept, t("use-list"), async (words) => {
    const source = editor.file || null;
    const lists = await keptLists(token);
    const twin =
      lists.find(({ name }) => name === words.name) ??
      lists.find((list) => source && list.source === source);
    const choice = twin ? await askToReplace(twin.name) : "add";
    if (!choice) return;
    const replaced = choice === "replace" ? twin : undefined;
    // A list that was renamed keeps its name when its file is read again.
    const name = replaced && !editor.isNamed ? replaced.name : words.name;
    const id = await saveList({ ...words, name }, source, replaced?.id, token);
    remember("draft", "");
    forget();
    await done(id);
  });
  const forget = keepDraft(editor, "draft table");
  const pasted = h(
    "textarea",
    { rows: 4, dir: "auto", placeholder: t("paste-example") },
    recall("draft"),
  );
  pasted.addEventListener("input", (event) => {
    remember("draft", pasted.value);
    // A keystroke corrects the text, and anything more is a new list.
    const { inputType, data } = /** @type {InputEvent} */ (event);
    const isKeystroke = !inputType?.includes("From") && (data ?? "").length < 2;
    editor.open("", new Blob([pasted.value]), isKeystroke && pasted.value !== "");
  });
  const picker = filePicker(t("choose-file"), (file, contents) => {
    pasted.value = "";
    remember("draft", "");
    editor.open(file, contents, false);
  });
  const type = button([icon("pencil"), t("type-list")], () => editor.type());
  if (pasted.value && editor.element.hidden) editor.open("", new Blob([pasted.value]), false);
  return div(
    "reader",
    field(t("paste"), pasted),
    inline(picker, type, span("faint", t("formats"))),
    editor.element,
  );
}

/**
 * Asks what to do with a list that is kept already. Closing the dialog chooses nothing.
 * @param {string} name
 * @returns {Promise<"replace" | "add" | undefined>}
 */
function askToReplace(name) {
  return new Promise((resolve) => {
    const choose = (/** @type {"replace" | "add"} */ choice) => {
      resolve(choice);
      dialog.close();
    };
    const dialog = openDialog(
      t("replace-list", name),
      inline(
        button(t("replace-it"), () => choose("replace"), "primary"),
        button(t("keep-both"), () => choose("add")),
      ),
    );
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

/**
 * The table on a kept list. Progress belongs to the words, so it outlives any edit.
 * @param {Catalogue} catalogue
 * @param {string} list
 * @param {() => unknown} done
 * @param {string} [token]
 */
export async function keptListEditor(catalogue, list, done, token) {
  const leave = () => {
    forget();
    return done();
  };
  const editor = new Editor(catalogue, [], t("save-list"), async (words) => {
    await saveList(words, null, list, token);
    await leave();
  });
  editor.edit(await ask("list-to-edit", { ask: "list-to-edit", list }, token));
  const forget = keepDraft(editor, `draft table ${list}`);
  editor.element.lastElementChild?.append(button(t("leave-list"), leave, "quiet"));
  return editor.element;
}

/**
 * Lets unsaved work outlive Back and a reload.
 * @param {Editor} editor
 * @param {string} key
 * @returns {() => void} Forgets the work, once it is saved or given up.
 */
function keepDraft(editor, key) {
  const draft = JSON.parse(recall(key) || "null");
  const watching = new AbortController();
  if (draft) editor.resume(draft);
  const end = (/** @type {Draft | null} */ left) => {
    remember(key, JSON.stringify(left));
    watching.abort();
  };
  const { signal } = watching;
  addEventListener("pagehide", () => remember(key, JSON.stringify(editor.draft)), { signal });
  addEventListener("hashchange", () => end(editor.draft), { signal });
  return () => end(null);
}

/** The table, with the controls above it and the list's name under it. */
class Editor {
  element = h("div", { class: "report", hidden: true });
  /** The name of the file that the list comes from, if any. It outlives `#source` in a draft. */
  file = "";
  /** @type {{file: string, contents: Blob} | undefined} Pasted text has no file name. */
  #source;
  /** @type {string[]} The terminal's flags for reading the source. */
  #args = [];
  /** @type {Reading | undefined} The last that succeeded. */
  #reading;
  /** @type {Packed | undefined} What the table shows, before any edit. */
  #original;
  /** @type {Promise<unknown> | undefined} */
  #pendingRead;
  #timer = 0;
  #isResumed = false;
  #table = new WordTable(() => this.#soon(() => this.#check()));
  #name = h("input", { maxlength: 80, autocomplete: "off", dir: "auto" });
  #summary = h("h2", { "aria-live": "polite" });
  #problems = h("div", { class: "stack", role: "alert" });
  #bare = h("p", { class: "callout notice", hidden: true });
  #controls = stack();
  #letters = div("options");
  /** @type {Catalogue} */
  #catalogue;
  /** @type {Item[]} */
  #kept;

  /**
   * @param {Catalogue} catalogue
   * @param {Item[]} kept The lists whose names a new one is not given.
   * @param {string} action What the last button says.
   * @param {(list: Packed) => unknown} keep
   */
  constructor(catalogue, kept, action, keep) {
    this.#catalogue = catalogue;
    this.#kept = kept;
    const finish = async () => keep(await this.#finished());
    fill(
      this.element,
      this.#summary,
      this.#controls,
      this.#bare,
      this.#table.element,
      this.#problems,
      details(t("corrections"), this.#letters),
      div("inline keep", field(t("list-name"), this.#name), button(action, finish, "primary")),
    );
  }

  /**
   * @param {string} file
   * @param {Blob} contents
   * @param {boolean} keepsCorrections
   */
  open(file, contents, keepsCorrections) {
    if (!keepsCorrections || this.#source?.file !== file) this.#startAfresh(file);
    this.#source = contents.size > 0 || file ? { file, contents } : undefined;
    this.#pendingRead = undefined;
    const show = async () => {
      await this.#read(this.#args);
      if (!keepsCorrections) this.element.scrollIntoView({ block: "start" });
    };
    this.#soon(show, file ? 0 : TYPING_PAUSE_MS);
  }

  /** Adds a row to type in, to the list that is there or to an empty one. */
  type() {
    if (!this.#original) {
      this.#startAfresh("");
      this.#source = undefined;
    }
    this.#draw();
    this.#table.addRow();
  }

  /** @param {{words: Packed, has_strict_accents: boolean}} kept */
  edit({ words: list, has_strict_accents }) {
    this.#original = list;
    this.#name.value = list.name;
    this.#name.placeholder = list.name;
    this.#args = has_strict_accents ? [controls.STRICT] : [];
    this.#table.show(list.entries);
    this.#draw();
  }

  /** Whether a name has been typed for the list. */
  get isNamed() {
    return this.#name.value.trim() !== "";
  }

  /** @returns {Draft | null} Nothing, if the pasted text or the kept list is all that there is. */
  get draft() {
    if (!this.#table.isEdited && !this.#source?.file && !this.#isResumed) return null;
    const names = [this.#name.value, this.#name.placeholder];
    return {
      original: this.#original,
      args: this.#args,
      file: this.file,
      names,
      changes: this.#table.changes,
    };
  }

  /** @param {Draft} draft */
  resume({ original, args, file = "", names, changes }) {
    this.file = file;
    this.#original ??= original;
    this.#args = args;
    this.#table.changes = changes;
    this.#isResumed = true;
    this.#name.value = names[0];
    this.#name.placeholder = names[1];
    this.#table.show(this.#original?.entries ?? "");
    this.#draw();
    this.#read(args);
  }

  /** A projector shows the name, so a pasted list is not named after its words. */
  #startAfresh(/** @type {string} */ file) {
    this.file = file;
    this.#args = [];
    this.#reading = undefined;
    this.#original = undefined;
    this.#isResumed = false;
    this.#table.clear();
    this.#table.show("");
    let number = 1;
    while (this.#kept.some(({ name }) => name === t("numbered-list", number))) number++;
    this.#name.placeholder = file.replace(/(.)\.\w+$/, "$1") || t("numbered-list", number);
    this.#summary.textContent = "";
    this.#showProblems([]);
  }

  /**
   * Does something after a pause, in place of whatever was waiting.
   * @param {() => unknown} action
   */
  #soon(action, delay = TYPING_PAUSE_MS) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** Reads the source with other flags. Without a source, it checks the table. */
  #read = (/** @type {string[]} */ args) => {
    this.#args = args;
    if (!this.#source) {
      this.element.hidden = !this.#original && !this.#table.isEdited;
      return this.#check();
    }
    const reading = transport.read({ file: this.#source.file, args }, this.#source.contents);
    this.#pendingRead = this.#showReading(reading.catch(asValue));
    return this.#pendingRead;
  };

  #check() {
    return this.#showCheck(this.#checked().catch(asValue));
  }

  #showReading = latestOnly((/** @type {Reading | Error} */ found) => {
    if (found instanceof Error) {
      this.#original = undefined;
    } else {
      this.#original = found.list;
      this.#reading = found;
    }
    this.#table.show(this.#original?.entries ?? "");
    this.#draw();
    if (found instanceof Error || !this.#table.isEdited) this.#showCheck(found);
    else this.#check();
  });

  #showCheck = latestOnly((/** @type {Reading | Error} */ found) => {
    const hasFailed = found instanceof Error;
    this.#summary.textContent = hasFailed ? "" : found.summary;
    this.element.classList.toggle(
      "unreadable",
      Boolean(hasFailed && !this.#original && this.#source),
    );
    if (hasFailed) this.#showProblems(found.message ? [found.message] : []);
    else this.#showProblems(found === this.#reading ? [] : found.skipped);
    const bare = this.#table.markMissingMeanings();
    this.#bare.hidden = bare === 0;
    this.#bare.textContent = t("without-meaning", bare);
    this.#drawLetters(hasFailed ? "" : found.list.language);
  });

  #showProblems(/** @type {string[]} */ problems) {
    fill(
      this.#problems,
      problems.map((text) => paragraph("callout miss sentence", text)),
    );
  }

  /** Reads the table as it stands, a row a line, so that its words are checked like a file's. */
  async #checked() {
    if (!this.#table.isEdited && this.#reading && this.#original) return this.#reading;
    const { rows, isSwapped } = this.#table;
    const line = (/** @type {string[]} */ [text, hint, category]) =>
      text || hint ? `${JSON.stringify({ text, hint, category })},` : "";
    const json = rows.map(line).join("\n").replace(/,\s*$/, "");
    if (!json.trim()) throw new RequestError("");
    const known = isSwapped ? this.#original?.meanings : this.#original;
    const language = controls.valueOf(this.#args, "--lang") || known?.language.replace("und", "");
    const args = controls.withFlag(
      this.#args.filter((arg) => arg === controls.STRICT),
      "--lang",
      language ?? "",
    );
    return transport.read({ file: "", args }, new Blob([`[${json}]`]));
  }

  /** What is kept is what the table shows. A row that cannot be played must be put right first. */
  async #finished() {
    if (this.#source) await (this.#pendingRead ?? this.#read(this.#args));
    const checked = await this.#checked().catch((error) => {
      throw error.message ? error : new RequestError(t("no-words-yet"));
    });
    if (checked !== this.#reading && checked.skipped.length > 0) {
      throw new RequestError(checked.skipped[0]);
    }
    const list = { ...checked.list, name: this.#name.value.trim() || this.#name.placeholder };
    return this.#original && !this.#table.isSwapped ? withUnedited(list, this.#original) : list;
  }

  #draw() {
    this.element.hidden = false;
    const reading = this.#reading;
    const swap = () => {
      this.#args = controls.withFlag(this.#args, "--lang");
      this.#table.swap();
      this.#draw();
    };
    const leftOut = reading ? [...reading.titles, ...reading.skipped] : [];
    const hasMeanings = !reading || this.#table.rows.some(([word, meaning]) => word && meaning);
    fill(
      this.#controls,
      reading && controls.doubts(reading, this.#read),
      div(
        "inline toolbar",
        hasMeanings && button([icon("swap"), t("swap")], swap, { id: "swap" }),
        reading && controls.layoutControls(reading, this.#args, this.#read),
      ),
      reading && controls.sheetBoxes(reading, this.#args, this.#read),
      reading && controls.roleMenus(reading, this.#table.isSwapped, this.#read),
      leftOut.length > 0 &&
        details(
          t("left-out", leftOut.length),
          h(
            "ul",
            leftOut.map((line) => h("li", { class: "sentence" }, line)),
          ),
        ),
    );
    this.#drawLetters(this.#original?.language ?? "");
  }

  #drawLetters(/** @type {string} */ detected) {
    const isFile = Boolean(this.#source?.file);
    fill(
      this.#letters,
      controls.letterControls(this.#catalogue, detected, this.#args, isFile, this.#read),
    );
  }
}

/**
 * Lets a failed reading be shown in its turn, like one that succeeded.
 * @param {Error} error
 */
function asValue(error) {
  return error;
}

/**
 * Puts back the entries that were not edited, just as they were. Read again among other words,
 * one could lose other marks, and with them its spelling and its progress.
 * @param {Packed} list
 * @param {Packed} original
 */
function withUnedited(list, original) {
  const shown = (/** @type {string} */ line) => cellsOf(line).join("\t");
  const before = new Map(original.entries.split("\n").map((line) => [shown(line), line]));
  const entries = list.entries.split("\n").map((line) => before.get(shown(line)) ?? line);
  const isKnown = original.meanings && original.meanings.language !== "und";
  return {
    ...list,
    entries: entries.join("\n"),
    meanings: isKnown ? original.meanings : list.meanings,
  };
}
