// The end of a teacher's homework: codes for the pupil to send. On a platform they are the way round
// a result that has not arrived.

import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { copyButton } from "../sharing/links.js";
import { h, paragraph } from "../ui/dom.js";
import { card, details, field, stack } from "../ui/widgets.js";

/** @import { HandIn, Summary } from "../types.js" */

const platform = transport.standalone?.platform;
const HEADING = platform ? "hand-in-if-lost" : "hand-in";

/**
 * What follows a finished sitting or test. The player's own revision has nothing to hand in.
 * @param {Summary} recap
 */
export function handIn(recap) {
  const delivery = platform?.deliver(recap);
  const isCounted = delivery !== "first-stands" && delivery !== "not-counted";
  const tone = delivery === "failed" ? "callout notice" : "callout hit";
  return [
    delivery && paragraph(tone, t(`platform-${delivery}`, platform?.pupil)),
    isCounted && recap.hand_in && card(t(HEADING), codes(recap.hand_in)),
  ];
}

/**
 * Gives the codes of every homework on a list again.
 * @param {HandIn[]} all
 */
export function earlierHandIns(all) {
  const tried = all.filter(({ codes }) => codes.length > 0);
  const folded = tried.map((one) => details(h("bdi", one.homework.name), codes(one)));
  // Of several, the pupil chooses one, and so cannot copy another's code unawares.
  folded[0]?.toggleAttribute("open", folded.length === 1);
  return tried.length > 0 && card(t(HEADING), folded);
}

/** @param {HandIn} handIn */
function codes({ codes, name }) {
  const text = codes.join("\n");
  const copy = copyButton(t("hand-in-copy"), text);
  copy.classList.toggle("primary", !platform);
  return stack(
    h("p", t("hand-in-how", name)),
    field(
      t("hand-in-code"),
      h("textarea", { readonly: true, rows: 3, class: "hand-in-code" }, text),
    ),
    copy,
  );
}
