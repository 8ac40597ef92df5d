// Printing some words for a lesson without computers: the list, a test, and its answer key.

import { t } from "../core/text.js";
import { div, h } from "../ui/dom.js";
import { button, table } from "../ui/widgets.js";

/** @import { Label, Paper } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */

/** @param {() => Promise<Paper>} load */
export function printButton(load) {
  return button(t("print"), async () => {
    const { name, words, questions } = await load();
    /**
     * @param {Label} kind
     * @param {string[]} columns
     * @param {Content[][]} rows
     * @param {Content} [top]
     */
    const sheet = (kind, columns, rows, top) =>
      rows.length > 0 &&
      h("section", h("h1", h("bdi", name), ": ", t(kind)), top, table(t(kind), columns, rows));
    const key = questions.map((pair, at) => [String(at + 1), ...pair]);
    const test = key.map(([number, asked]) => [number, asked, ""]);
    const nameLine = h("p", { class: "name-line" }, t("your-name"));
    const paper = div(
      "paper",
      sheet("print-words", [t("word"), t("meaning")], words),
      sheet("homework-test", ["#", t("asked"), t("your-answer")], test, nameLine),
      sheet("print-key", ["#", t("asked"), t("right-answer")], key),
    );
    document.querySelector(".paper")?.remove();
    document.body.append(paper);
    // On a phone, `print` returns before the preview is made, so the sheets stay until it is left.
    addEventListener("hashchange", () => paper.remove(), { once: true });
    print();
  });
}
