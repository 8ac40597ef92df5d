// The teacher's first page: choose a list, see how it reads, and open a room.

import { ask } from "./api.js";
import { categoryOptions, menu } from "./choice.js";
import { field, fill, form, h, table } from "./dom.js";
import { recall } from "./memory.js";

/**
 * @typedef {object} Preview
 * @property {string} name
 * @property {string} format
 * @property {string} encoding
 * @property {string} language
 * @property {string[]} categories
 * @property {string[]} notes
 * @property {{entries: number, duplicates: number, skipped: number}} counts
 * @property {{text: string, category: string | null, hint: string | null}[]} entries The first ones.
 * @property {string[]} skipped The first ones.
 */

const OWN = { id: "", name: "Your own list" };
/** The fields that stand for the flags in the reader's advice. */
const FIELDS = { "--lang": "Language", "--encoding": "Encoding", "--columns": "Columns" };
const TYPING_PAUSE_MS = 400;

/** @param {import("./app.js").Visit} visit */
export async function showTeach({ root, catalogue }) {
  /** @type {import("./room.js").Room[]} */
  const rooms = await ask("rooms", { token: recall("secret") });
  const rows = rooms.map(({ code, game, list, opened, closed }) => [
    h("a", { href: `#/room/${code}` }, code),
    game,
    list,
    opened,
    closed ? "closed" : "open",
  ]);
  const columns = ["Code", "Game", "List", "Opened", "State"];
  fill(
    root,
    h("h1", {}, "Play with a class"),
    new Planner(catalogue).sections(),
    rooms.length > 0 &&
      h("section", { class: "card" }, h("h2", {}, "Your rooms"), table("Rooms", columns, rows)),
  );
}

class Planner {
  /** @type {Record<string, string>} */
  #choice = { mode: "puzzle", difficulty: "easy" };
  /** @type {Preview | undefined} */
  #preview;
  /** Counts the previews asked for, so that a slow one does not replace a later one. */
  #asked = 0;
  #catalogue;
  #own = h("div", { class: "own" });
  #report = h("div", { class: "report", "aria-live": "polite" });
  #plan = h("div", { class: "options" });
  #pasted = h("textarea", { rows: 5, placeholder: "hund, dog\nkat, cat" });
  #file = h("input", { type: "file" });
  #encoding = h("input", { placeholder: "detected" });
  #columns = h("input", { placeholder: "such as word,hint,category" });
  /** What the teacher asked for, which a short list lowers only while it is short. */
  #roundsWanted = 5;
  #rounds = h("input", { id: "rounds", type: "number", min: 1, required: true });
  #pitch = h("p", { class: "faint" });
  #hints = h("input", { type: "checkbox", checked: true });
  #neutral = h("input", { type: "checkbox", checked: recall("picture") === "neutral" });
  #open = h("button", { class: "primary", disabled: true }, "Open the room");

  /** @param {import("./choice.js").Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
    let pause = 0;
    this.#pasted.addEventListener("input", () => {
      this.#file.value = "";
      clearTimeout(pause);
      pause = setTimeout(() => this.#read(), TYPING_PAUSE_MS);
    });
    this.#rounds.addEventListener("input", () => {
      this.#roundsWanted = this.#rounds.valueAsNumber || this.#roundsWanted;
    });
    this.#file.addEventListener("change", () => (this.#pasted.value = ""));
    for (const control of [this.#file, this.#encoding, this.#columns]) {
      control.addEventListener("change", () => this.#read());
    }
  }

  sections() {
    const read = () => this.#read();
    const languages = [{ id: "", name: "detected" }, ...this.#catalogue.alphabets];
    const corrections = [
      menu("Language", languages, this.#choice, "lang", read),
      field("Encoding", this.#encoding),
      field("Columns", this.#columns),
    ];
    fill(
      this.#own,
      field("Paste words, or cells from a spreadsheet", this.#pasted),
      field("Or choose a file: text, CSV, xlsx, ods, JSON, KVTML, Anki or Quizlet", this.#file),
      h(
        "details",
        {},
        h("summary", {}, "If it is misread: set the language, the encoding or the columns"),
        h("div", { class: "options" }, corrections),
      ),
    );
    const lists = menu("List", [OWN, ...this.#catalogue.lists], this.#choice, "list", read);
    this.#showPlan();
    return [
      h("section", { class: "card" }, h("h2", {}, "1. Words"), lists, this.#own, this.#report),
      form(
        { class: "card" },
        () => this.#openRoom(),
        h("h2", {}, "2. Game"),
        this.#plan,
        this.#pitch,
        this.#open,
      ),
    ];
  }

  /** The request that names or carries the list. */
  #request() {
    const file = this.#file.files?.[0];
    const isOwn = this.#choice.list === OWN.id;
    const reading = {
      file: file?.name ?? "pasted list",
      encoding: this.#encoding.value,
      columns: this.#columns.value,
    };
    return {
      token: recall("secret"),
      method: "POST",
      once: true,
      query: { ...this.#choice, ...(isOwn && reading) },
      upload: isOwn ? (file ?? new Blob([this.#pasted.value])) : undefined,
    };
  }

  async #read() {
    const [request, asked] = [this.#request(), ++this.#asked];
    this.#own.hidden = !request.upload;
    const isEmpty = request.upload && !this.#file.value && !this.#pasted.value;
    const answer = isEmpty ? undefined : await ask("lists", request).catch((error) => error);
    if (asked !== this.#asked) return;
    this.#preview = answer instanceof Error ? undefined : answer;
    const objection =
      answer instanceof Error && h("p", { class: "notice" }, withoutFlags(answer.message));
    fill(this.#report, this.#preview ? report(this.#preview) : objection);
    this.#showPlan();
  }

  #showPlan() {
    const { modes, difficulties, most_rounds: mostRounds } = this.#catalogue;
    const most = Math.min(mostRounds, this.#preview?.counts.entries ?? mostRounds);
    const categories = categoryOptions(this.#preview?.categories ?? []);
    const changed = () => (this.#choice.list === OWN.id ? this.#showPlan() : this.#read());
    this.#rounds.max = String(most);
    this.#rounds.value = String(Math.min(most, this.#roundsWanted));
    this.#pitch.textContent = modes.find(({ id }) => id === this.#choice.mode)?.pitch ?? "";
    this.#open.disabled = !this.#preview;
    fill(
      this.#plan,
      menu(
        "Game",
        modes.filter(({ id }) => id !== "daily"),
        this.#choice,
        "mode",
        changed,
      ),
      this.#choice.mode === "evil" && menu("Difficulty", difficulties, this.#choice, "difficulty"),
      menu("Category", categories, this.#choice, "category"),
      field("Rounds", this.#rounds),
      h("label", { class: "check" }, this.#hints, "Allow hints"),
      h("label", { class: "check" }, this.#neutral, "No gallows"),
    );
  }

  async #openRoom() {
    const request = this.#request();
    const query = {
      ...request.query,
      rounds: this.#rounds.value,
      hints: String(this.#hints.checked),
      neutral: String(this.#neutral.checked),
    };
    this.#open.disabled = true;
    try {
      location.hash = `#/room/${(await ask("rooms", { ...request, query })).code}`;
    } finally {
      this.#open.disabled = false;
    }
  }
}

/** @param {string} advice */
function withoutFlags(advice) {
  const pairs = Object.entries(FIELDS);
  return pairs.reduce((text, [flag, name]) => text.replaceAll(flag, `the ${name} field`), advice);
}

/** @param {Preview} preview */
function report({ name, format, encoding, language, notes, counts, entries, skipped }) {
  const rows = entries.map(({ text, category, hint }) => [text, category, hint]);
  const summary = `Entries: ${counts.entries}. Duplicates: ${counts.duplicates}. Skipped: ${counts.skipped}.`;
  return [
    h("p", {}, h("strong", {}, summary), ` ${name} reads as ${format}, ${encoding}, ${language}.`),
    (notes.length > 0 || skipped.length > 0) &&
      h(
        "ul",
        {},
        notes.map((note) => h("li", {}, withoutFlags(note))),
        skipped.map((line) => h("li", { class: "miss" }, line)),
      ),
    table("Entries", ["Word or phrase", "Category", "Hint"], rows),
    h("p", { class: "faint" }, "These are the answers, so do not project this page."),
  ];
}
