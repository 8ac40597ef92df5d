// Pasting or choosing a list, seeing how it reads, and keeping it.

import { ask } from "./api.js";
import { button, checkbox, field, filePicker, fill, h, menu, table } from "./dom.js";
import { recall, remember } from "./memory.js";
import { latest } from "./options.js";
import { t } from "./text.js";
import { transport } from "./transport.js";

/** @typedef {import("./types.js").Reading} Reading */

const TYPING_PAUSE_MS = 400;
const PASTED = "pasted.txt";

/**
 * What is kept is the list that was shown, and never the file read again.
 * @param {import("./types.js").Catalogue} catalogue
 * @param {import("./types.js").Item[]} kept The lists that there are already.
 * @param {(list: string) => unknown} done Gets the new list's id.
 * @param {string} [token]
 */
export function listReader(catalogue, kept, done, token) {
  let source = { file: PASTED, contents: new Blob([recall("draft") ?? ""]) };
  /** @type {string[]} */
  let args = [];
  let pause = 0;
  const report = h("div", { class: "report", "aria-live": "polite" });
  const corrections = h("div", { class: "options" });
  const name = h("input", { maxlength: 80, autocomplete: "off" });
  const pasted = h(
    "textarea",
    { rows: 5, dir: "auto", placeholder: t("paste-example") },
    recall("draft"),
  );

  const keep = async (/** @type {Reading} */ { list }) => {
    const chosen = name.value.trim() || name.placeholder;
    if (kept.some((it) => it.name === chosen) && !confirm(t("replace-list", chosen))) return;
    const id = await ask("list", { ask: "keep-list", list: { ...list, name: chosen } }, token);
    remember("draft", "");
    await done(id);
  };
  const show = latest((/** @type {Reading | Error | undefined} */ found) => {
    if (!found || found instanceof Error)
      return fill(report, found && h("p", { class: "notice" }, found.message));
    const firstWords = found.entries.slice(0, 2).map((entry) => entry.text);
    name.placeholder = source.file === PASTED ? `${firstWords.join(", ")}…` : source.file;
    fill(
      report,
      preview(found, read),
      h(
        "div",
        { class: "inline" },
        field(t("list-name"), name),
        button(t("use-list"), () => keep(found), { class: "primary" }),
      ),
    );
  });
  const read = (next = args) => {
    args = next;
    showCorrections();
    report.querySelector(".primary")?.setAttribute("disabled", "");
    const { file, contents } = source;
    return show(
      contents.size > 0
        ? transport.read({ file, args }, contents).catch((error) => error)
        : Promise.resolve(undefined),
    );
  };
  const showCorrections = () => {
    const valueOf = (/** @type {string} */ flag) =>
      args.includes(flag) ? args[args.indexOf(flag) + 1] : "";
    const set = (/** @type {string} */ flag) => (/** @type {string} */ value) =>
      read([
        ...args.filter((arg, at) => arg !== flag && args[at - 1] !== flag),
        ...(value ? [flag, value] : []),
      ]);
    /** @type {HTMLInputElement} */
    const encoding = h("input", {
      value: valueOf("--encoding"),
      placeholder: t("detected"),
      change: () => set("--encoding")(encoding.value),
    });
    const strict = "--strict-accents";
    fill(
      corrections,
      menu(
        t("language"),
        [{ id: "", name: t("detected") }, ...catalogue.alphabets],
        valueOf("--lang"),
        set("--lang"),
      ),
      field(t("encoding"), encoding),
      checkbox(t("strict-accents"), args.includes(strict), (on) =>
        read([...args.filter((arg) => arg !== strict), ...(on ? [strict] : [])]),
      ),
    );
  };

  pasted.addEventListener("input", () => {
    remember("draft", pasted.value);
    if (source.file !== PASTED) args = [];
    source = { file: PASTED, contents: new Blob([pasted.value]) };
    report.querySelector(".primary")?.setAttribute("disabled", "");
    show(new Promise(() => {}));
    clearTimeout(pause);
    pause = setTimeout(read, TYPING_PAUSE_MS);
  });
  const picker = filePicker(t("choose-file"), (file, contents) => {
    const isCorrection = file === source.file;
    [source, pasted.value] = [{ file, contents }, ""];
    return read(isCorrection ? args : []);
  });
  read();
  return h(
    "div",
    { class: "reader" },
    field(t("paste"), pasted),
    h("div", { class: "inline" }, picker, h("span", { class: "faint" }, t("formats"))),
    h("details", {}, h("summary", {}, t("corrections")), corrections),
    report,
  );
}

/**
 * @param {Reading} reading
 * @param {(args: string[]) => unknown} read
 */
function preview({ summary, grid, alternatives, entries, notes, skipped }, read) {
  const roles = grid.columns.map(({ role, choices }, at) => {
    const others = choices
      .map(({ label }, id) => ({ id: String(id), name: label }))
      .filter((it) => it.name !== role);
    return menu(t("column", String(at + 1)), [{ id: "", name: role }, ...others], "", (id) =>
      read(choices[Number(id)].args),
    );
  });
  const rows = entries.map(({ text, category, hint }) => [text, hint, category]);
  return [
    h("p", {}, h("strong", {}, summary)),
    notes.length + skipped.length > 0 &&
      h(
        "ul",
        {},
        notes.map((note) => h("li", {}, note)),
        skipped.map((line) => h("li", { class: "miss" }, line)),
      ),
    alternatives.length > 0 &&
      h(
        "div",
        { class: "links" },
        h("p", { class: "notice" }, t("or-read")),
        alternatives.map(({ reading, args }) => button(reading, () => read(args))),
      ),
    roles.length > 0 && table(t("the-file"), roles, grid.rows),
    table(t("entries"), [t("word-or-phrase"), t("meaning-or-hint"), t("category")], rows),
  ];
}
