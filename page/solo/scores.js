// The top tens, and the statistics of the player.

import { ask } from "../core/api.js";
import { t } from "../core/text.js";
import { fill, h, paragraph, section } from "../ui/dom.js";
import { chart, faint, table } from "../ui/widgets.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { TopTen } from "../types.js" */

/** @param {Visit} visit */
export async function showScores({ root, player }) {
  const { boards, summary, histogram } = await ask("scores", { ask: "scores" });
  const most = Math.max(...histogram.map(({ wins }) => wins));
  const inWords = histogram.map(({ label, wins }) => `${label}: ${wins}`).join(", ");
  root.classList.add("narrow");
  fill(
    root,
    h("h1", t("scores")),
    section(
      "card felt",
      h("h2", player.name ?? t("you")),
      summary.map((line) => h("p", line)),
      histogram.length > 0 && [
        h("h3", t("histogram")),
        chart(
          histogram.map(({ label, wins }) => ({ share: wins / most, above: wins, below: label })),
        ),
        paragraph("unseen", inWords),
      ],
    ),
    boards.map((board) => section("card top-ten", topTen(board))),
    boards.length === 0 && faint(t("no-top-ten")),
  );
}

/** @param {TopTen} topTen */
export function topTen({ heading, columns, rows, place }) {
  return [
    h("h2", heading),
    rows.length > 0 ? table(heading, columns, rows, place) : faint(t("no-top-ten")),
  ];
}
