// Pasting, choosing, typing or editing a list, and keeping it.

import { ask, keptLists, saveList } from "../core/api.js";
import { RequestError } from "../core/errors.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { div, fill, h, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, field, filePicker, inline, stack } from "../ui/widgets.js";
import { Draft } from "./draft.js";
import { layoutControls, letterControls } from "./reading-controls.js";
import { WordTable } from "./word-table.js";

/** @import { Catalogue, Item, Packed, Table, TableOptions } from "../types.js" */

const TYPING_PAUSE_MS = 400;

/**
 * The box to paste in, the file picker and the table.
 * @param {Catalogue} catalogue
 * @param {Item[]} kept The lists that there are already.
 * @param {(list: string) => unknown} done Gets the new list's id.
 */
export function newListEditor(catalogue, kept, done) {
  const draft = new Draft("draft list");
  // A projector shows the name, so a pasted list is not named after its words.
  let number = 1;
  while (kept.some(({ name }) => name === t("numbered-list", number))) number++;
  const usualName = () => draft.file.replace(/(.)\.\w+$/, "$1") || t("numbered-list", number);
  const editor = new Editor(catalogue, draft, false, usualName, async (words) => {
    const source = draft.file || null;
    const lists = await keptLists();
    const twin =
      lists.find(({ name }) => name === words.name) ??
      lists.find((list) => source && list.source === source);
    const choice = twin ? await askToReplace(twin.name) : "add";
    if (!choice) return;
    const replaced = choice === "replace" ? twin : undefined;
    // A list that was renamed keeps its name when its file is read again.
    const name = replaced && !draft.name ? replaced.name : words.name;
    const id = await saveList({ ...words, name }, source, replaced?.id);
    draft.forget();
    await done(id);
  });
  const pasted = h(
    "textarea",
    { rows: 4, dir: "auto", placeholder: t("paste-example") },
    draft.text,
  );
  const refusal = h("p", { class: "callout miss sentence", role: "alert", hidden: true });
  pasted.addEventListener("input", () => {
    refusal.hidden = true;
    draft.useText(pasted.value);
    editor.refresh(true);
  });
  const picker = filePicker(t("choose-file"), async (file, contents) => {
    // A file that is refused must leave the list as it was.
    const trial = new Blob([JSON.stringify({ file, shown: 0 }), "\n", contents]);
    const reply = await transport.read(trial).catch((/** @type {Error} */ error) => error);
    refusal.hidden = !(reply instanceof Error);
    if (reply instanceof Error) {
      refusal.textContent = reply.message;
      return;
    }
    const askToDrop = () => confirmed(t("choose-file"), t("replace-file", draft.file));
    await draft.useFile(file, contents, askToDrop);
    await editor.refresh();
    editor.element.scrollIntoView({ block: "start" });
  });
  const type = button([icon("pencil"), t("type-list")], () => editor.addRow());
  editor.refresh();
  return div(
    "reader",
    field(t("paste"), pasted),
    inline(picker, type, span("faint", t("formats"))),
    refusal,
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
 * @param {(list: string) => unknown} done It gets a copy's id, if the list is a teacher's homework.
 */
export async function keptListEditor(catalogue, list, done) {
  const words = await ask("list-to-edit", { ask: "list-to-edit", list });
  const draft = new Draft(`draft list ${list}`);
  draft.useKept(new Blob([JSON.stringify(words)]));
  const leave = (shown = list) => {
    draft.forget();
    return done(shown);
  };
  const editor = new Editor(
    catalogue,
    draft,
    true,
    () => words.name,
    async (edited) => leave(await saveList(edited, null, list)),
  );
  editor.element.lastElementChild?.append(button(t("leave-list"), () => leave(), "quiet"));
  await editor.refresh();
  return editor.element;
}

/** The table, with the controls above it and the list's name under it. */
class Editor {
  element = h("div", { class: "report", hidden: true });
  #summary = h("h2", { "aria-live": "polite" });
  #controls = stack();
  #bare = h("p", { class: "callout notice", hidden: true });
  #problem = h("p", { class: "callout miss sentence", role: "alert", hidden: true });
  #letters = div("options");
  #name;
  #table;
  /** Counts the changes, so that the reply to an earlier one is not shown. */
  #changes = 0;
  #timer = 0;
  #catalogue;
  #draft;
  #isKept;
  #usualName;

  /**
   * @param {Catalogue} catalogue
   * @param {Draft} draft
   * @param {boolean} isKept Whether the source is a list that is kept already.
   * @param {() => string} usualName The list's name, unless another is typed.
   * @param {(list: Packed) => unknown} keep
   */
  constructor(catalogue, draft, isKept, usualName, keep) {
    this.#catalogue = catalogue;
    this.#draft = draft;
    this.#isKept = isKept;
    this.#usualName = usualName;
    this.#table = new WordTable(draft, (isTyping) => this.refresh(isTyping));
    this.#name = h("input", {
      maxlength: 80,
      autocomplete: "off",
      dir: "auto",
      value: draft.name || (isKept && usualName()),
      input: ({ target }) => {
        draft.name = target.value.trim();
      },
    });
    const finish = async () => keep(await this.#finished());
    const action = button(t(isKept ? "save-list" : "use-list"), finish, "primary");
    fill(
      this.element,
      this.#summary,
      this.#controls,
      this.#bare,
      this.#table.element,
      this.#problem,
      this.#letters,
      div("inline keep", field(t("list-name"), this.#name), action),
    );
  }

  /** Adds a row to type in, to the list that is there or to an empty one. */
  addRow() {
    this.element.hidden = false;
    this.element.classList.remove("unreadable");
    this.#table.addRow();
  }

  /** Shows the table as the draft now stands. While somebody types, it waits for a pause. */
  async refresh(isTyping = false) {
    const change = ++this.#changes;
    clearTimeout(this.#timer);
    if (isTyping) {
      this.#timer = setTimeout(() => this.refresh(), TYPING_PAUSE_MS);
      return;
    }
    this.element.hidden = this.#draft.isEmpty;
    if (this.#draft.isEmpty) return;
    const request = this.#draft.request(this.#isKept, this.#table.shown);
    const reply = await transport.read(request).catch((/** @type {Error} */ error) => error);
    if (change !== this.#changes) return;
    if (reply instanceof Error) this.#show(undefined, reply.message);
    else this.#show(reply, reply.problem);
  }

  /**
   * @param {Table | undefined} table None, if the source could not be read.
   * @param {string | null} problem
   */
  #show(table, problem) {
    const draft = this.#draft;
    const change = (/** @type {TableOptions} */ changes) => {
      draft.options = { ...draft.options, ...changes };
      return this.refresh();
    };
    this.#name.placeholder = this.#usualName();
    this.#summary.textContent = table?.summary ?? "";
    this.#problem.hidden = !problem;
    this.#problem.textContent = problem;
    // Edits stay in view if the network fails.
    this.element.classList.toggle("unreadable", !table && draft.edits.length === 0);
    fill(this.#letters, letterControls(this.#catalogue, table, draft, change));
    if (!table) return;
    fill(this.#controls, layoutControls(table, draft.options, change));
    this.#bare.hidden = table.without_meaning === 0 || table.with_meaning <= table.without_meaning;
    this.#bare.textContent = t("without-meaning", table.without_meaning);
    this.#table.show(table);
  }

  /** What is kept is what the table shows. A typed row that cannot be played is put right first. */
  async #finished() {
    const { list, problem } = await transport.read(this.#draft.request(this.#isKept, null));
    if (problem || !list) throw new RequestError(problem ?? "");
    return { ...list, name: this.#draft.name || this.#usualName() };
  }
}
