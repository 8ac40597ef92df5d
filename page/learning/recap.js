// How a sitting or a test went.

import { listAddress } from "../core/api.js";
import { button, h, table } from "../ui/dom.js";
import { handIn } from "../homework/hand-in.js";
import { host } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import { storageNote } from "../players/keeping.js";
import { t } from "../core/text.js";

/**
 * @param {import("./sitting.js").Round} round The last one.
 * @param {() => unknown} goOn
 */
export function recap(round, goOn) {
  const { summary, settings } = round.lesson;
  if (!summary) return [];
  const words = [...summary.words].sort((one, other) => Number(one.right) - Number(other.right));
  const rows = words.map(({ right, prompt, answer, typed }) => [
    h(
      "span",
      {
        class: right ? "hit" : "miss",
        role: "img",
        "aria-label": t(right ? "was-right" : "was-hard"),
      },
      icon(right ? "check" : "cross"),
    ),
    prompt,
    h("strong", { lang: round.view.language }, answer),
    typed.join(", ") || (!right && "–"),
  ]);
  const columns = [
    h("span", { class: "unseen" }, t("state")),
    t("asked"),
    t("right-answer"),
    t("you-typed"),
  ];
  return [
    h(
      "section",
      { class: "card felt outcome" },
      host("friendly"),
      h(
        "div",
        { class: "stack" },
        h("p", { class: "eyebrow", dir: "auto" }, summary.list),
        h("h1", { tabindex: -1 }, summary.heading),
        h("progress", { value: summary.known / summary.of, "aria-labelledby": "known" }),
        h("p", {}, h("b", { id: "known" }, summary.outlook[0]), " · ", summary.outlook[1]),
      ),
      h(
        "div",
        { class: "inline" },
        summary.onward && button(summary.onward, goOn, { class: "primary" }),
        h(
          "a",
          { class: summary.onward ? "button" : "button primary", href: listAddress(settings.list) },
          t("to-list"),
        ),
      ),
    ),
    handIn(summary),
    h("section", { class: "card word-table" }, table(t("sitting"), columns, rows)),
    storageNote(),
  ];
}
