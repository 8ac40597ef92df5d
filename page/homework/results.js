// Where a teacher pastes what was handed in, and sees the marks.

import { ask, keptLists, saveList } from "../core/api.js";
import { address, goTo } from "../core/navigation.js";
import { locale, t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { div, fill, h, paragraph, section } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import {
  button,
  download,
  faint,
  field,
  inline,
  listOf,
  menu,
  plainItem,
  stack,
  table,
} from "../ui/widgets.js";
import { csv } from "./csv.js";
import { grid, spreadsheet } from "./grid.js";
import { listHeading } from "./heading.js";
import { countPupils, hardestWords, Markbook, wordsOf } from "./markbook.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { HandInChanges, HandIns, Packed } from "../types.js" */
/** @import { MissedWord, Word } from "./markbook.js" */

/** @typedef {{name?: string, text: string}} Source A file, or what was pasted. */

const HARDEST_SHOWN = 10;
const TYPED_SHOWN = 5;
const MOST_FILE_BYTES = 20e6;

/**
 * @param {Visit} visit
 * @param {string} list
 */
export async function showResults({ root }, list) {
  const kept = await ask("hand-ins", { ask: "hand-ins", list, changes: {} });
  const { inbox, marks } = new Results(list, kept);
  fill(root, listHeading(t("results"), kept.list.name, list), inbox, marks);
}

/** The codes that are kept for one list, and the marks that they make. */
class Results {
  #list;
  #kept;
  /** The unit whose words are shown, or "" for all. */
  #unit = "";
  #report = h("div", { class: "stack", role: "status" });
  inbox = inboxCard((sources) => this.#collect(sources), this.#report);
  marks = stack();

  /**
   * @param {string} list
   * @param {HandIns} kept
   */
  constructor(list, kept) {
    this.#list = list;
    this.#kept = kept;
    this.#show("");
  }

  /** @param {Partial<HandInChanges>} changes */
  async #update(changes) {
    this.#kept = await ask("hand-ins", { ask: "hand-ins", list: this.#list, changes });
  }

  #markbook() {
    return new Markbook(wordsOf(this.#kept.list), this.#kept.words);
  }

  /**
   * Keeps the codes for this list, and reports on all that was found.
   * @param {Source[]} sources
   */
  async #collect(sources) {
    // The list or its codes may have changed in another tab.
    await this.#update({});
    const { codes, other_lists } = this.#kept;
    const book = this.#markbook();
    const readings = sources.map(({ name, text }) => ({
      name,
      ...book.collect(text, other_lists),
    }));
    const found = new Map(readings.flatMap(({ accepted }) => [...accepted]));
    const words = new Set([...found.values()].flat().map(({ text }) => text));
    await this.#update({ add: [...found.keys()], words: [...words] });

    const added = Math.max(0, this.#kept.codes.length - codes.length);
    const repeated = found.size > added && ` ${t("results-repeated", found.size - added)}`;
    const problems = readings.flatMap(describeProblems);
    fill(
      this.#report,
      found.size > 0 && paragraph("callout hit", t("results-added", added), repeated),
      problems.length > 0 && listOf("callout notice", problems),
    );
    this.#show("");
    // Safari erases a site's storage during a week's holiday.
    const { standalone } = transport;
    if (added > 0 && standalone && (await standalone.mayForget())) {
      download("hangman-marks.json", new Blob([await standalone.exportProgress()]));
    }
  }

  /**
   * @param {string} question
   * @param {Partial<HandInChanges>} removal
   */
  async #remove(question, removal) {
    if (!confirm(question)) return;
    await this.#update(removal);
    fill(this.#report);
    this.#show(this.#unit);
  }

  /** @param {string} unit */
  #show(unit) {
    this.#unit = unit;
    const { list, codes } = this.#kept;
    const book = this.#markbook();
    const all = book.tries(codes);
    if (all.length === 0) return fill(this.marks);

    const asked = book.asked(all);
    const units = byUnit(wordsOf(list), asked);
    const words = units.get(unit) ?? asked;
    const tries = all.filter(({ answers }) => words.some((word) => answers.has(word)));
    const hardest = hardestWords(words, tries).slice(0, HARDEST_SHOWN);
    const items = [
      { id: "", name: t("results-all-units") },
      ...Array.from(units.keys(), plainItem),
    ];
    const save = () => {
      const text = csv(spreadsheet(words, tries), navigator.language);
      download(`${list.name} ${unit}`.trim() + ".csv", new Blob([text], { type: "text/csv" }));
    };
    const removeAll = () =>
      this.#remove(t("results-delete-question", list.name), { removes_all: true });
    fill(
      this.marks,
      section(
        "card",
        div(
          "title",
          h("h2", t("results-grid")),
          h("span", t("results-pupils", countPupils(tries))),
        ),
        units.size > 1 && menu(t("homework-units"), items, unit, (id) => this.#show(id), "results"),
        grid(words, tries, ({ code, handIn }) =>
          this.#remove(t("results-delete-one-question", handIn.name), { remove: [code] }),
        ),
        faint(t("results-legend")),
        inline(
          button([icon("download"), t("results-csv")], save),
          button(t("results-delete"), removeAll, "danger"),
        ),
        faint(t("results-kept-here")),
      ),
      hardest.length > 0 && hardestCard(this.#list, list, hardest),
    );
  }
}

/**
 * The asked words of each unit that has any.
 * @param {Word[]} listed
 * @param {Word[]} asked
 */
function byUnit(listed, asked) {
  /** @type {Map<string, Word[]>} */
  const units = new Map();
  for (const name of new Set(listed.map(({ unit }) => unit))) {
    const words = asked.filter((word) =>
      listed.some(({ text, unit }) => unit === name && text === word.text),
    );
    if (name && words.length > 0) units.set(name, words);
  }
  return units;
}

/** @param {{name?: string} & ReturnType<Markbook["collect"]>} reading */
function describeProblems({ name, accepted, refused }) {
  if (accepted.size + refused.length === 0) {
    return [name ? t("results-none-in-file", name) : t("results-none")];
  }
  return refused.map(({ line, excerpt, why }) => {
    const place = [name, t("results-line", line)].filter(Boolean).join(", ");
    return typeof why === "string"
      ? `${place}: ${t(`results-${why}`, excerpt)}`
      : `${place} (${why.name}): ${t("results-other-list", why.list)}`;
  });
}

/**
 * Takes pasted text, and files that are chosen or dropped.
 * @param {(sources: Source[]) => Promise<void>} collect
 * @param {HTMLElement} report
 */
function inboxCard(collect, report) {
  const pasted = h("textarea", { rows: 3, dir: "auto", placeholder: "HM1-…", spellcheck: "false" });
  const readPasted = async () => {
    await collect([{ text: pasted.value }]);
    // It stays while there is a code in it to look for.
    if (!report.querySelector("li")) pasted.value = "";
  };
  const readFiles = async (/** @type {File[]} */ files) => {
    // A code is ASCII, so UTF-16 is read by leaving out its zeros.
    const source = async (/** @type {File} */ file) =>
      file.size > MOST_FILE_BYTES
        ? { name: file.name, text: "" }
        : { name: file.name, text: (await file.text()).replaceAll("\0", "") };
    await collect(await Promise.all(files.map(source)));
  };
  const choose = async () => {
    await readFiles([...(picker.files ?? [])]);
    picker.value = "";
  };
  const drop = (/** @type {DragEvent} */ event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    return readFiles(files);
  };
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", multiple: true, class: "unseen", change: choose });
  return h(
    "section",
    { class: "card inbox", dragover: (event) => event.preventDefault(), drop },
    field(t("results-paste"), pasted),
    inline(
      button(t("results-read"), readPasted, "primary"),
      h("label", { class: "button" }, t("results-files"), picker),
    ),
    report,
    faint(t("results-forged")),
  );
}

/**
 * @param {string} id
 * @param {Packed} list
 * @param {MissedWord[]} hardest
 */
function hardestCard(id, list, hardest) {
  const row = (/** @type {MissedWord} */ { word, missedBy, askedOf, typed }) => [
    h("span", h("strong", word.text), h("small", word.meaning)),
    `${missedBy}/${askedOf}`,
    typed
      .slice(0, TYPED_SHOWN)
      .map(([text, count]) => (count > 1 ? `${text} (${count})` : text))
      .join(", "),
  ];
  const rows = list.entries.split("\n").map((line) => line.split("\t"));
  const listed = hardest
    .map(({ word }) => rows.find(([text]) => text === word.text))
    .filter((cells) => cells !== undefined);
  const setAsHomework = async () => {
    const day = new Date().toLocaleDateString(locale(), { day: "numeric", month: "short" });
    const name = `${t("results-hardest-name", list.name)}, ${day}`;
    const entries = listed
      .map(([text, , ...rest]) => `${[text, "", ...rest].join("\t")}\n`)
      .join("");
    const words = { ...list, name, entries };
    // A second press on the same day brings that day's list up to date.
    const earlier = (await keptLists()).find((kept) => kept.name === name);
    goTo("homework", await saveList(words, null, earlier?.id));
  };
  const lesson = address("lesson", id, ...listed.map(([text]) => text));
  const columns = [t("results-word"), t("results-missed-by"), t("results-typed")];
  return section(
    "card hardest",
    h("h2", t("results-hardest")),
    table(t("results-hardest"), columns, hardest.map(row)),
    listed.length > 0 &&
      inline(
        button(t("results-next-homework"), setAsHomework, "primary"),
        h("a", { class: "button", href: lesson }, t("results-next-lesson")),
      ),
  );
}
