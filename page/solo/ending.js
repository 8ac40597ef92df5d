// What follows a game that was played alone: sharing, the streak, the top ten and the review.

import { ask, gameAddress, giveName, openGame } from "../core/api.js";
import { openDialog } from "../ui/dialog.js";
import { announce, button, chart, field, fill, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { copyButton, linkPanel } from "../sharing/links.js";
import { markLegend, marks } from "../game/marks.js";
import { review } from "../game/review.js";
import { topTen } from "./scores.js";
import { t } from "../core/text.js";

/** @typedef {import("../types.js").Screen} Screen */

/**
 * @param {Screen} screen
 * @param {AbortSignal} signal
 */
export function aftermath(screen, signal) {
  const { game, view, text, daily, rival, review_of: original } = screen;
  const isShared = Boolean(view.par && !view.shown);
  const [own, share] = [h("div", { class: "stack result" }), h("div", { class: "actions" })];
  const ownBesideRival = h("div");
  const onward = original
    ? h(
        "a",
        { id: "onward", class: "button big primary", href: gameAddress(original) },
        t("back-to-review"),
      )
    : button(text.onward, () => openGame({ ask: "next", game }), {
        id: "onward",
        class: isShared ? "big" : "big primary",
      });
  // The marks take a search. Their place and that of Share are kept, so that nothing moves.
  const waiting = h("button", { class: "big primary", disabled: true }, icon("share"), t("share"));
  const linkLabel = t(daily ? "link-to-result" : "link-to-challenge");
  const linkButton = h("button", { class: "quiet", disabled: true }, icon("link"), linkLabel);
  const offersShare = isShared && !original;
  fill(share, offersShare && waiting, onward);

  const load = async () => {
    const found = await ask("review", { ask: "review", game });
    if (!offersShare) return found;
    fill(own, marks(found.marks), markLegend(found.marks));
    fill(ownBesideRival, marks(found.marks));
    waiting.replaceWith(shareButton(found.share.join("\n")));
    const { link } = found;
    if (link) linkButton.onclick = () => openDialog(linkLabel, linkPanel(link));
    linkButton.disabled = !link;
    return found;
  };
  const retry = (/** @type {number} */ turn) =>
    [false, true].map((perfectly) =>
      button(t(perfectly ? "show-me" : "retry"), () =>
        openGame({ ask: "retry", game, turn, perfectly }),
      ),
    );
  return h(
    "div",
    { class: "aftermath stack" },
    h("div", { class: "stack sharing" }, offersShare ? [own, share, linkButton] : share),
    rival && comparison(rival, ownBesideRival),
    daily && !original && streak(daily),
    standings(screen, signal),
    view.par && review(load, retry),
  );
}

/**
 * Opens the phone's share sheet where there is one, and otherwise copies.
 * @param {string} text
 */
function shareButton(text) {
  const label = [icon("share"), t("share")];
  const showText = () =>
    openDialog(t("share"), h("pre", { class: "card" }, text), copyButton(t("copy"), text));
  const share = async () => {
    const hasSheet = Boolean(navigator.share) && matchMedia("(pointer: coarse)").matches;
    try {
      if (hasSheet) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      fill(element, icon("check"), t("result-copied"));
      announce(t("result-copied"));
    } catch (error) {
      // Plain HTTP and frames have neither. Closing the sheet is no failure.
      if (!(error instanceof DOMException && error.name === "AbortError")) showText();
    }
  };
  const element = button(label, share, { id: "share", class: "big primary" });
  return element;
}

/**
 * @param {import("../types.js").Comparison} comparison
 * @param {HTMLElement} ownMarks
 */
function comparison({ verdict, yours, theirs, marks: theirMarks }, ownMarks) {
  const side = (/** @type {string} */ who, /** @type {string} */ result, /** @type {Node} */ row) =>
    h("div", {}, h("h3", { class: "eyebrow" }, who), h("p", {}, result), row);
  return h(
    "section",
    { class: "card comparison" },
    h("h2", {}, verdict),
    side(t("you"), yours, ownMarks),
    side(t("your-friend"), theirs, marks(theirMarks)),
  );
}

/** @param {import("../types.js").DailyEnding} daily */
function streak({ lines: [run, next], chart: bars }) {
  const most = Math.max(1, ...bars.map((bar) => bar.over_par));
  const column = (/** @type {import("../types.js").Bar} */ { day, won, over_par, label }) => ({
    share: (Math.max(over_par, 0) + 0.3) / (most + 0.3),
    above: won ? label : icon("cross"),
    below: day,
    kind: won ? undefined : "slip",
  });
  const inWords = h(
    "span",
    { class: "unseen" },
    bars.map((bar) => ` ${bar.label},`),
  );
  return h(
    "section",
    { class: "card streak" },
    h("div", { class: "title" }, h("h2", {}, icon("flame"), run), h("span", {}, next)),
    bars.length > 1 && [
      h("p", { class: "faint" }, t("against-par"), inWords),
      chart(bars.map(column)),
    ],
    h("a", { href: "#/calendar" }, t("calendar")),
  );
}

/**
 * The top ten where it is worth showing, and the question of a name for it.
 * @param {Screen} screen
 * @param {AbortSignal} signal
 */
function standings(screen, signal) {
  const card = h("section", { class: "card top-ten" });
  const name = h("input", { id: "name", required: true, maxlength: 40, autocomplete: "nickname" });
  let given = "";
  const keepName = async () => {
    if (!name.value.trim() || name.value === given) return;
    given = name.value;
    await giveName(given, screen.game);
  };
  const save = async () => {
    await keepName();
    show(await ask("screen", { ask: "show", game: screen.game }));
  };
  const nameForm = form(
    { class: "inline" },
    save,
    field(t("name-for-top-ten"), name),
    h("button", {}, t("save")),
  );
  const show = (/** @type {Screen} */ { top_ten: top, wants_name, view }) => {
    const isShown = top?.has_rivals || view.mode === "puzzle";
    const saved = given && !wants_name && h("p", { role: "status" }, t("name-kept", given));
    fill(card, wants_name ? nameForm : saved, top && isShown && topTen(top));
    card.hidden = !card.hasChildNodes();
  };
  // A name that was typed is kept, whichever way the player goes on.
  name.addEventListener("change", keepName);
  addEventListener("click", ({ target }) => target === name || keepName(), {
    capture: true,
    signal,
  });
  show(screen);
  return card;
}
