// The top tens, and the statistics of the name in use.

import { ask } from "./api.js";
import { chart, fill, h, table } from "./dom.js";
import { recall } from "./memory.js";

/**
 * @typedef {object} Scores
 * @property {{heading: string, columns: string[], rows: string[][]}[]} boards
 * @property {string[]} summary
 * @property {{label: string, wins: number}[]} histogram
 */

/** @param {import("./app.js").Visit} visit */
export async function showScores({ root }) {
  /** @type {Scores} */
  const { boards, summary, histogram } = await ask("scores", { query: { name: recall("name") } });
  const most = Math.max(...histogram.map(({ wins }) => wins));
  const inWords = histogram.map(({ label, wins }) => `${label}: ${wins}`).join(", ");
  fill(
    root,
    h("h1", {}, "Scores"),
    h(
      "section",
      { class: "card" },
      h("h2", {}, recall("name") || "You"),
      summary.map((line) => h("p", {}, line)),
      histogram.length > 0 && [
        h("h3", {}, "Evil wins, by misses against par"),
        chart(
          histogram.map(({ label, wins }) => ({ share: wins / most, above: wins, below: label })),
        ),
        h("p", { class: "unseen" }, inWords),
      ],
    ),
    boards.map(({ heading, columns, rows }) =>
      h("section", { class: "card" }, h("h2", {}, heading), table(heading, columns, rows)),
    ),
    boards.length === 0 &&
      h("p", { class: "faint" }, "Win a game without a hint to start a top ten."),
  );
}
