// The end of a teacher's homework: a code for the pupil to send. On a platform it is the way round
// a result that has not arrived.

import { ask, loadPlayer, prefer } from "../core/api.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { copyButton } from "../sharing/links.js";
import { fill, h, paragraph, section } from "../ui/dom.js";
import { field, form, nameInput, stack } from "../ui/widgets.js";
import { writeCode } from "./code.js";

/** @import { Summary, Try } from "../types.js" */

const platform = transport.standalone?.platform;

/**
 * What follows a finished sitting or test. A list of the player's own has nothing to hand in.
 * @param {Summary} recap
 */
export function handIn(recap) {
  const place = stack();
  const show = async () => {
    const delivery = platform?.deliver(recap);
    const isCounted = delivery !== "first-stands" && delivery !== "not-counted";
    const tone = delivery === "failed" ? "callout notice" : "callout hit";
    const notice = delivery && paragraph(tone, t(`platform-${delivery}`, platform?.pupil));
    fill(place, notice, isCounted && (await handInCard(recap.plan.list)));
  };
  show();
  return place;
}

/**
 * Gives the codes of the latest tries at a list, if there are any.
 * @param {string} list
 */
export async function handInCard(list) {
  const tries = await ask("tries", { ask: "tries", list });
  const isSent = Boolean(tries[0]?.handed_in);
  if (tries.length === 0) return null;
  const player = await loadPlayer();
  const made = stack();
  const name = nameInput({
    pattern: ".*\\S.*",
    dir: "auto",
    autocomplete: "name",
    value: player.name ?? player.preferences["hand-in-name"],
  });
  const make = async () => {
    const pupil = name.value;
    const sent = await ask("tries", { ask: "hand-in", list });
    await prefer("hand-in-name", pupil);
    if (name.value !== pupil) return;
    const codes = sent.map((attempt) => codeOf(attempt, pupil)).join("\n");
    const copy = copyButton(t("hand-in-copy"), codes);
    fill(
      made,
      field(t("hand-in-code"), h("textarea", { readonly: true, rows: 3, class: "code" }, codes)),
      copy,
      h("p", t("hand-in-how")),
    );
    copy.focus();
  };
  const heading = isSent ? "hand-in-again" : "hand-in-heading";
  const submit = h("button", { class: !isSent && !platform && "primary" }, t("hand-in"));
  // A code never stands beside a name that it does not hold.
  name.addEventListener("input", () => fill(made));
  return section(
    "card hand-in",
    h("h2", t(platform ? "hand-in-if-lost" : heading)),
    form("inline", make, field(t("hand-in-name"), name), submit),
    made,
  );
}

/**
 * @param {Try} attempt
 * @param {string} name The pupil's.
 */
function codeOf(
  { list, ended, is_test: isTest, is_turned: isTurned, known, total, answers },
  name,
) {
  const marked = answers.map(({ key, is_right: isRight, typed }) => ({ key, isRight, typed }));
  return writeCode({ name, list, ended, isTest, isTurned, known, total, answers: marked });
}
