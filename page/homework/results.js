// Where a teacher pastes what was handed in, and sees the marks.

import { ask } from "../core/api.js";
import { button, download, field, fill, h, menu, table } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { locale, t } from "../core/text.js";
import { homeworkAddress, lessonAddress, listHeading } from "./addresses.js";
import { csv } from "./csv.js";
import { grid, spreadsheet } from "./grid.js";
import { countPupils, hardestWords, Markbook, wordsOf } from "./markbook.js";

/** @typedef {import("./markbook.js").Try} Try */
/** @typedef {import("./markbook.js").HardWord} HardWord */
/** @typedef {{name?: string, text: string}} Source A file, or what was pasted. */

const HARDEST_SHOWN = 10;
const TYPED_SHOWN = 5;
const MOST_FILE_BYTES = 20e6;

/**
 * @param {import("../app.js").Visit} visit
 * @param {string} list
 */
export async function showResults({ root }, list) {
  const [report, marks] = [
    h("div", { class: "stack", role: "status" }),
    h("div", { class: "stack" }),
  ];
  let unit = "";
  /** @param {import("../types.js").HandInChanges} changes */
  const update = (changes) => ask("hand-ins", { ask: "hand-ins", list, changes });
  let kept = await update({});
  const markbook = () => new Markbook(wordsOf(kept.list), kept.words);

  const collect = async (/** @type {Source[]} */ sources) => {
    kept = await update({});
    const book = markbook();
    const readings = sources.map(({ name, text }) => ({
      name,
      ...book.collect(text, kept.other_lists),
    }));
    const found = new Map(readings.flatMap(({ accepted }) => [...accepted]));
    const words = new Set([...found.values()].flat().map(({ text }) => text));
    const before = kept.codes.length;
    kept = await update({ add: [...found.keys()], words: [...words] });
    const added = Math.max(0, kept.codes.length - before);
    const counts = [
      t("results-added", String(added)),
      found.size > added && t("results-repeated", String(found.size - added)),
    ];
    const problems = readings.flatMap(describeProblems).map((text) => h("li", {}, text));
    fill(
      report,
      found.size > 0 && h("p", { class: "callout hit" }, counts.filter(Boolean).join(" ")),
      problems.length > 0 && h("ul", { class: "callout notice" }, problems),
    );
    unit = "";
    draw();
  };
  /**
   * @param {string} question
   * @param {string[]} codes
   */
  const remove = async (question, codes) => {
    if (!confirm(question)) return;
    kept = await update({ remove: codes });
    fill(report);
    draw();
  };

  const draw = () => {
    const [book, listed] = [markbook(), wordsOf(kept.list)];
    const all = book.tries(kept.codes);
    if (all.length === 0) return fill(marks);
    const asked = book.asked(all);
    const askedIn = (/** @type {string} */ name) =>
      asked.filter((word) => listed.some(({ text, unit }) => unit === name && text === word.text));
    const units = [...new Set(listed.map((word) => word.unit))].filter(
      (name) => name && askedIn(name).length > 0,
    );
    const words = units.includes(unit) ? askedIn(unit) : asked;
    const tries = all.filter(({ answers }) => words.some((word) => answers.has(word)));
    const hardest = hardestWords(words, tries).slice(0, HARDEST_SHOWN);
    const chooseUnit = (/** @type {string} */ name) => {
      unit = name;
      draw();
    };
    const save = () => {
      const text = csv(spreadsheet(words, tries), navigator.language);
      download(`${kept.list.name} ${unit}`.trim() + ".csv", new Blob([text], { type: "text/csv" }));
    };
    const removeOne = (/** @type {Try} */ { code, handIn }) =>
      remove(t("results-delete-one-question", handIn.name), [code]);
    const removeAll = () => remove(t("results-delete-question", kept.list.name), kept.codes);
    const choices = [{ id: "", name: t("results-all-units") }];
    choices.push(...units.map((id) => ({ id, name: id })));
    fill(
      marks,
      h(
        "section",
        { class: "card" },
        h(
          "div",
          { class: "title" },
          h("h2", {}, t("results-grid")),
          h("span", {}, t("results-pupils", String(countPupils(tries)))),
        ),
        units.length > 1 && menu(t("homework-units"), choices, unit, chooseUnit, "results"),
        grid(words, tries, removeOne),
        h("p", { class: "faint" }, t("results-legend")),
        h(
          "div",
          { class: "inline" },
          button([icon("download"), t("results-csv")], save),
          button(t("results-delete"), removeAll, { class: "danger" }),
        ),
        h("p", { class: "faint" }, t("results-kept-here")),
      ),
      hardest.length > 0 && hardestCard(list, kept.list, hardest),
    );
  };
  draw();
  fill(root, listHeading(t("results"), kept.list.name, list), inbox(collect, report), marks);
}

/** @param {{name?: string} & ReturnType<Markbook["collect"]>} reading */
function describeProblems({ name, accepted, refused }) {
  if (accepted.size + refused.length === 0)
    return [name ? t("results-none-in-file", name) : t("results-none")];
  return refused.map(({ line, excerpt, why }) => {
    const place = [name, t("results-line", String(line))].filter(Boolean).join(", ");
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
function inbox(collect, report) {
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
  const drop = (/** @type {Event} */ event) => {
    const { dataTransfer } = /** @type {DragEvent} */ (event);
    const files = [...(dataTransfer?.files ?? [])];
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
    h(
      "div",
      { class: "inline" },
      button(t("results-read"), readPasted, { class: "primary" }),
      h("label", { class: "button" }, t("results-files"), picker),
    ),
    report,
    h("p", { class: "faint" }, t("results-forged")),
  );
}

/**
 * @param {string} id
 * @param {import("../types.js").Packed} list
 * @param {HardWord[]} hardest
 */
function hardestCard(id, list, hardest) {
  const row = (/** @type {HardWord} */ { word, missedBy, askedOf, typed }) => [
    h("span", {}, h("strong", {}, word.text), h("small", {}, word.meaning)),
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
    const made = await ask("list", { ask: "keep-list", list: { ...list, name, entries } });
    location.hash = homeworkAddress(made);
  };
  const lesson = lessonAddress(id, ...listed.map(([text]) => text));
  const columns = [t("results-word"), t("results-missed-by"), t("results-typed")];
  return h(
    "section",
    { class: "card hardest" },
    h("h2", {}, t("results-hardest")),
    table(t("results-hardest"), columns, hardest.map(row)),
    listed.length > 0 &&
      h(
        "div",
        { class: "inline" },
        button(t("results-next-homework"), setAsHomework, { class: "primary" }),
        h("a", { class: "button", href: lesson }, t("results-next-lesson")),
      ),
  );
}
