// The top tens, and the statistics of the player.

import { ask } from "../core/api.js";
import { chart, fill, h, table } from "../ui/dom.js";
import { recall } from "../core/memory.js";
import { t } from "../core/text.js";

/** @param {import("../app.js").Visit} visit */
export async function showScores({ root }) {
  const { boards, summary, histogram } = await ask("scores", { ask: "scores" });
  const most = Math.max(...histogram.map(({ wins }) => wins));
  const inWords = histogram.map(({ label, wins }) => `${label}: ${wins}`).join(", ");
  root.classList.add("narrow");
  fill(
    root,
    h("h1", {}, t("scores")),
    h(
      "section",
      { class: "card felt" },
      h("h2", {}, recall("name") || t("you")),
      summary.map((line) => h("p", {}, line)),
      histogram.length > 0 && [
        h("h3", {}, t("histogram")),
        chart(
          histogram.map(({ label, wins }) => ({ share: wins / most, above: wins, below: label })),
        ),
        h("p", { class: "unseen" }, inWords),
      ],
    ),
    boards.map((board) => h("section", { class: "card top-ten" }, topTen(board))),
    boards.length === 0 && h("p", { class: "faint" }, t("no-top-ten")),
  );
}

/** @param {import("../types.js").TopTen} topTen */
export function topTen({ heading, columns, rows, place }) {
  const marked = (/** @type {number} */ at) => ({ "aria-current": at + 1 === place && "true" });
  return [
    h("h2", {}, heading),
    rows.length > 0
      ? table(heading, columns, rows, marked)
      : h("p", { class: "faint" }, t("no-top-ten")),
  ];
}
