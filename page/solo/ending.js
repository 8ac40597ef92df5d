// What follows a game that was played alone: sharing, the streak, the top ten and the review.

import { ask, changePlayer, openGame } from "../core/api.js";
import { address } from "../core/navigation.js";
import { announce } from "../core/notices.js";
import { t } from "../core/text.js";
import { onwardButton } from "../game/game.js";
import { markLegend, marks } from "../game/marks.js";
import { review } from "../game/review.js";
import { copyButton, linkPanel } from "../sharing/links.js";
import { openDialog } from "../ui/dialog.js";
import { div, fill, h, section, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { anchor, button, chart, faint, field, form, nameInput } from "../ui/widgets.js";
import { topTen } from "./scores.js";

/** @import { CalendarDay, Comparison, DailyEnding, Mark, Share, SoloScreen } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */

/** The share sheet fails so when the player closes it, or presses twice. */
const HARMLESS = ["AbortError", "InvalidStateError"];

/**
 * @param {SoloScreen} screen
 * @param {AbortSignal} signal
 */
export function aftermath(screen, signal) {
  if (!screen.aftermath) return null;
  const { view, state } = screen;
  const { game } = state;
  const { daily, rival, review_of: original, onward: onwardLabel } = screen.aftermath;
  const isShareable = view.par && !view.shown && !original;
  const sharing = isShareable ? sharingControls(Boolean(daily)) : undefined;
  const onward = original
    ? h(
        "a",
        { id: "onward", class: "button big primary", href: address("play", original) },
        t("back-to-review"),
      )
    : onwardButton(
        onwardLabel,
        () => openGame({ ask: "next", game }),
        sharing ? "big" : "big primary",
      );

  const loadReview = async () => {
    const found = await ask("review", { ask: "review", game });
    sharing?.complete(found.review.marks, found.share);
    return found.review;
  };
  const retryButtons = (/** @type {number} */ turn) => [
    button(t("retry"), () => openGame({ ask: "retry", game, turn, perfectly: false })),
    button(t("show-me"), () => openGame({ ask: "retry", game, turn, perfectly: true })),
  ];
  return div(
    "aftermath stack",
    div("stack sharing", sharing?.result, div("actions", sharing?.share, onward), sharing?.link),
    rival && comparison(rival, sharing?.ownMarks),
    daily && !original && streak(daily),
    standings(screen, signal),
    view.par && review(loadReview, retryButtons),
  );
}

/**
 * The marks take a search. Their places and the buttons are there before it, so that nothing moves,
 * and `complete` fills them in.
 * @param {boolean} isDaily
 */
function sharingControls(isDaily) {
  const linkLabel = t(isDaily ? "link-to-result" : "link-to-challenge");
  const result = div("stack result");
  const ownMarks = h("div");
  const share = h(
    "button",
    { id: "share", class: "big primary", disabled: true },
    icon("share"),
    t("share"),
  );
  const link = h("button", { class: "quiet", disabled: true }, icon("link"), linkLabel);
  const complete = (
    /** @type {Mark[]} */ kinds,
    /** @type {Share} */ { lines, link: shareable },
  ) => {
    fill(result, marks(kinds), markLegend(kinds));
    fill(ownMarks, marks(kinds));
    share.onclick = () => shareText(lines.join("\n"), share);
    share.disabled = false;
    if (!shareable) return;
    link.onclick = () => openDialog(linkLabel, linkPanel(shareable));
    link.disabled = false;
  };
  return { result, ownMarks, share, link, complete };
}

/**
 * Opens the phone's share sheet where there is one, and otherwise copies.
 * @param {string} text
 * @param {HTMLElement} pressed
 */
async function shareText(text, pressed) {
  const hasSheet = Boolean(navigator.share) && matchMedia("(pointer: coarse)").matches;
  try {
    if (hasSheet) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    fill(pressed, icon("check"), t("result-copied"));
    announce(t("result-copied"));
  } catch (error) {
    if (error instanceof DOMException && HARMLESS.includes(error.name)) return;
    // Plain HTTP and frames have neither a sheet nor a clipboard.
    openDialog(t("share"), h("pre", { class: "card" }, text), copyButton(t("copy"), text));
  }
}

/**
 * @param {Comparison} comparison
 * @param {Content} ownMarks
 */
function comparison({ verdict, yours, theirs, marks: theirMarks }, ownMarks) {
  const side = (
    /** @type {string} */ who,
    /** @type {string} */ result,
    /** @type {Content} */ row,
  ) => {
    const lines = result.split(" · ").map((fact) => h("p", fact));
    return h("div", h("h3", { class: "eyebrow" }, who), lines, row);
  };
  return section(
    "card comparison",
    h("h2", verdict),
    side(t("you"), yours, ownMarks),
    side(t("your-friend"), theirs, marks(theirMarks)),
  );
}

/** @param {DailyEnding} daily */
function streak({ lines: [run, next], chart: bars }) {
  const most = Math.max(1, ...bars.map((bar) => bar.over_par ?? 0));
  const column = (/** @type {CalendarDay} */ { date, won, over_par, outcome }) => ({
    share: (Math.max(over_par ?? 0, 0) + 0.3) / (most + 0.3),
    above: won ? outcome : icon("cross"),
    below: Number(date.slice(-2)),
    kind: won ? undefined : "slip",
  });
  const inWords = span(
    "unseen",
    bars.map((bar) => ` ${bar.outcome},`),
  );
  return section(
    "card streak",
    div("title", h("h2", icon("flame"), run), h("span", next)),
    bars.length > 1 && [faint(t("against-par"), inWords), chart(bars.map(column))],
    anchor(t("calendar"), "#/calendar"),
  );
}

/**
 * The top ten where it is worth showing, and the question of a name for it.
 * @param {SoloScreen} screen
 * @param {AbortSignal} signal
 */
function standings(screen, signal) {
  const panel = section("card top-ten");
  const name = nameInput({ id: "name", autocomplete: "nickname" });
  let given = "";
  const keepName = async () => {
    if (!name.value.trim() || name.value === given) return;
    given = name.value;
    await changePlayer({ ask: "rename", name: given });
  };
  const save = async () => {
    await keepName();
    show(await ask("screen", { ask: "show", game: screen.state.game }));
  };
  const nameForm = form("inline", save, field(t("name-for-top-ten"), name), h("button", t("save")));
  const show = (/** @type {SoloScreen} */ { aftermath, view }) => {
    if (!aftermath) return;
    const { top_ten: top, wants_name } = aftermath;
    const isShown = top.has_rivals || view.mode === "puzzle";
    const saved = given && !wants_name && h("p", { role: "status" }, t("name-kept", given));
    fill(panel, wants_name ? nameForm : saved, isShown && topTen(top));
    panel.hidden = !panel.hasChildNodes();
  };
  // A name that was typed is kept, whichever way the player goes on.
  name.addEventListener("change", keepName);
  const keepOnClickElsewhere = (/** @type {Event} */ { target }) => {
    if (target !== name) keepName();
  };
  addEventListener("click", keepOnClickElsewhere, { capture: true, signal });
  show(screen);
  return panel;
}
