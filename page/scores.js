// The top tens, and the statistics of the name in use.

import { ask } from "./api.js";
import { chart, fill, h, table } from "./dom.js";
import { recall } from "./memory.js";
import { t } from "./text.js";

/** @param {import("./app.js").Visit} visit */
export async function showScores({ root }) {
  const { boards, summary, histogram } = await ask("scores", { ask: "scores" });
  const most = Math.max(...histogram.map(({ wins }) => wins));
  const inWords = histogram.map(({ label, wins }) => `${label}: ${wins}`).join(", ");
  fill(
    root,
    h("h1", {}, t("scores")),
    h(
      "section",
      { class: "card" },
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
    boards.map(({ heading, columns, rows }) =>
      h("section", { class: "card top-ten" }, h("h2", {}, heading), table(heading, columns, rows)),
    ),
    boards.length === 0 && h("p", { class: "faint" }, t("no-top-ten")),
  );
}
