// The end of a teacher's homework: a code for the pupil to send, unless a platform has the result.

import { ask } from "../core/api.js";
import { recall, remember } from "../core/memory.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { copyButton } from "../sharing/links.js";
import { fill, h, paragraph, section } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { field, form, nameInput, stack } from "../ui/widgets.js";
import { wordKey, writeCode } from "./code.js";

/** @import { Summary } from "../types.js" */
/** @import { HandIn } from "./code.js" */

/** @typedef {{id: string, isSent: boolean, result: Omit<HandIn, "name">}} KeptTry */

const platform = transport.standalone?.platform;

/** The tries that wait to be handed in. Older ones than these are dropped. */
const MOST_TRIES = 10;

/** @param {string} list */
const keyOf = (list) => `tries ${recall("name") ?? ""} ${list}`;

/**
 * @param {string} list
 * @returns {KeptTry[]}
 */
const triesAt = (list) => JSON.parse(recall(keyOf(list)) ?? "[]");

/**
 * What follows a finished sitting or test. A list of the player's own has nothing to hand in.
 * @param {Summary} recap
 */
export function handIn(recap) {
  const place = stack();
  const show = async () => {
    const delivery = platform?.deliver(recap);
    if (delivery && delivery !== "failed") {
      const message = t(`platform-${delivery}`, platform?.pupil);
      return fill(place, paragraph("callout hit", icon("check"), " ", message));
    }
    const { list } = recap.settings;
    if (await ask("is-homework", { ask: "is-homework", list })) keepTry(recap);
    fill(place, delivery && paragraph("callout notice", t("platform-failed")), handInCard(list));
  };
  show();
  return place;
}

/**
 * Every try is handed in, so that a second one cannot stand in for the first.
 * @param {Summary} recap
 */
function keepTry({ id, list, ended, settings, known, of: total, words }) {
  const tries = triesAt(settings.list);
  if (tries.some((kept) => kept.id === id)) return;
  const answers = words.map(({ word, right, typed }) => ({
    key: wordKey(word),
    isRight: right,
    typed,
  }));
  const { test: isTest, turned: isTurned } = settings;
  const result = { list, ended, isTest, isTurned, known, total, answers };
  const waiting = [...tries.filter(({ isSent }) => !isSent), { id, isSent: false, result }];
  remember(keyOf(settings.list), JSON.stringify(waiting.slice(-MOST_TRIES)));
}

/**
 * Gives the codes of the latest tries at a list, if there are any.
 * @param {string} list
 */
export function handInCard(list) {
  const tries = triesAt(list);
  if (tries.length === 0) return null;
  const made = stack();
  const name = nameInput({
    pattern: ".*\\S.*",
    dir: "auto",
    autocomplete: "name",
    value: platform?.pupil || recall("name") || recall("hand-in-name"),
  });
  const make = () => {
    remember("hand-in-name", name.value);
    const latest = triesAt(list);
    remember(keyOf(list), JSON.stringify(latest.map((kept) => ({ ...kept, isSent: true }))));
    const codes = latest.map(({ result }) => writeCode({ ...result, name: name.value })).join("\n");
    const copy = copyButton(t("hand-in-copy"), codes);
    fill(
      made,
      field(t("hand-in-code"), h("textarea", { readonly: true, rows: 3, class: "code" }, codes)),
      copy,
      h("p", t("hand-in-how")),
    );
    copy.focus();
  };
  const { isSent } = tries[0];
  const submit = h("button", { class: !isSent && "primary" }, t("hand-in"));
  // A code never stands beside a name that it does not hold.
  name.addEventListener("input", () => fill(made));
  return section(
    "card hand-in",
    h("h2", t(isSent ? "hand-in-again" : "hand-in-heading")),
    form("inline", make, field(t("hand-in-name"), name), submit),
    made,
  );
}
