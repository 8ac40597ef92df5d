// How a sitting or a test went.

import { address } from "../core/navigation.js";
import { t } from "../core/text.js";
import { handIn } from "../homework/hand-in.js";
import { storageNote } from "../players/keeping.js";
import { h, section, span } from "../ui/dom.js";
import { host } from "../ui/host.js";
import { anchor, button, inline, stack, table, tickOrCross } from "../ui/widgets.js";
import { inLanguage } from "./flashcard.js";

/** @import { SittingScreen } from "../types.js" */

/**
 * @param {SittingScreen} screen That of the last round.
 * @param {() => unknown} goOn
 */
export function recap({ summary, plan, answer_language, question_language, host: atTable }, goOn) {
  if (!summary) return [];
  const won = summary.words.filter(({ accepted }) => accepted !== null);
  const others = summary.words.filter(({ accepted }) => accepted === null);
  // A test begins with what went wrong, and a sitting with what was won.
  const words = plan.test ? [...others, ...won] : [...won, ...others];
  const rows = words.map(({ accepted, state, prompt, answer, all_typed }) => [
    accepted !== null || plan.test ? tickOrCross(accepted !== null, state) : span("badge", state),
    h("span", inLanguage(question_language), prompt),
    h("strong", inLanguage(answer_language), answer),
    h("span", inLanguage(answer_language), all_typed || "–"),
  ]);
  const columns = [span("unseen", t("state")), t("asked"), t("right-answer"), t("you-typed")];
  const cards = won.map(({ word }) => h("li", { class: "named" }, word));
  const goesOn = summary.onward && !summary.is_day_done;
  return [
    section(
      "card felt outcome",
      host(atTable?.mood ?? "friendly"),
      stack(
        h("p", { class: "eyebrow", dir: "auto" }, summary.list),
        h("h1", { tabindex: -1 }, summary.heading),
        h("progress", { value: summary.known / summary.of, "aria-labelledby": "known" }),
        h("p", h("b", { id: "known" }, summary.outlook[0]), " · ", summary.outlook[1]),
      ),
      !plan.test && h("ul", { class: "hand open", translate: "no" }, cards),
      inline(
        summary.onward && button(summary.onward, goOn, goesOn ? "primary" : ""),
        anchor(t("to-list"), address("list", plan.list), goesOn ? "button" : "button primary"),
      ),
    ),
    handIn(summary),
    section("card word-table recap", table(t("sitting"), columns, rows)),
    storageNote(),
  ];
}
