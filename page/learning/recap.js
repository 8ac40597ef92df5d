// How a sitting or a test went.

import { address } from "../core/navigation.js";
import { t } from "../core/text.js";
import { handIn } from "../homework/hand-in.js";
import { storageNote } from "../players/keeping.js";
import { h, section, span } from "../ui/dom.js";
import { host } from "../ui/host.js";
import { anchor, button, inline, stack, table, tickOrCross } from "../ui/widgets.js";

/** @import { SittingScreen } from "../types.js" */

/**
 * @param {SittingScreen} screen That of the last round.
 * @param {() => unknown} goOn
 */
export function recap({ summary, plan, answer_language }, goOn) {
  if (!summary) return [];
  const words = [...summary.words].sort((one, other) => Number(one.right) - Number(other.right));
  const rows = words.map(({ right, prompt, answer, typed }) => [
    tickOrCross(right, t(right ? "was-right" : "was-hard")),
    prompt,
    h("strong", { lang: answer_language }, answer),
    typed.join(", ") || (!right && "–"),
  ]);
  const columns = [span("unseen", t("state")), t("asked"), t("right-answer"), t("you-typed")];
  return [
    section(
      "card felt outcome",
      host("friendly"),
      stack(
        h("p", { class: "eyebrow", dir: "auto" }, summary.list),
        h("h1", { tabindex: -1 }, summary.heading),
        h("progress", { value: summary.known / summary.of, "aria-labelledby": "known" }),
        h("p", h("b", { id: "known" }, summary.outlook[0]), " · ", summary.outlook[1]),
      ),
      inline(
        summary.onward && button(summary.onward, goOn, "primary"),
        anchor(
          t("to-list"),
          address("list", plan.list),
          summary.onward ? "button" : "button primary",
        ),
      ),
    ),
    handIn(summary),
    section("card word-table", table(t("sitting"), columns, rows)),
    storageNote(),
  ];
}
