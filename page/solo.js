// A game that is played alone, and what follows it.

import { ask, gameAddress, listAddress, openGame } from "./api.js";
import { button, chart, field, fill, form, h, replaceFragment } from "./dom.js";
import { Game, onward, quote } from "./game.js";
import { copyButton, linkPanel } from "./links.js";
import { remember } from "./memory.js";
import { rememberSettings } from "./options.js";
import { review } from "./review.js";
import { t } from "./text.js";

/** @typedef {import("./types.js").Screen} Screen */

/**
 * @param {import("./app.js").Visit} visit
 * @param {string} id
 */
export async function showGame({ root, signal }, id) {
  if (!id) return location.replace("#/");
  const next = () =>
    game.request(async (screen) => {
      if (!screen.view.ending) return screen;
      const following = await ask("screen", { ask: "next", game: screen.game });
      if (signal.aborted) return screen;
      // Back leads to the review of an evil game, but not through every round of a sitting.
      if (screen.lesson) replaceFragment(gameAddress(following.game));
      else location.hash = gameAddress(following.game);
      return screen.lesson ? following : screen;
    });
  const sign = () => game.request((screen) => ask("screen", { ask: "sign", game: screen.game }));
  const game = new Game(root, signal, {
    play: (screen, command) => ask("screen", { ask: "play", quote: quote(screen), command }),
    afterwards: ({ lesson, text, wants_name }) =>
      lesson?.recap
        ? [
            h(
              "div",
              { class: "card recap" },
              lesson.recap.map((line) => h("p", { dir: "auto" }, line)),
            ),
            h(
              "a",
              { id: "onward", class: "button primary", href: listAddress(lesson.settings.list) },
              t("to-list"),
            ),
          ]
        : [
            lesson?.returns && h("p", { class: "faint" }, lesson.returns),
            wants_name && nameForm(sign),
            onward(text.onward, next),
          ],
    below: (screen) => (screen.view.par ? owningUp(screen) : []),
  });
  const screen = await ask("screen", { ask: "show", game: id });
  // Tomorrow the list opens as a teacher's link set it.
  if (screen.lesson)
    rememberSettings(screen.lesson.settings.list, { ...screen.lesson.settings, scope: "due" });
  game.show(screen);
}

/** @param {() => unknown} sign */
function nameForm(sign) {
  const name = h("input", { id: "name", required: true, maxlength: 40, autocomplete: "nickname" });
  const save = () => {
    remember("name", name.value);
    sign();
  };
  return form(
    { class: "inline" },
    save,
    field(t("name-for-top-ten"), name),
    h("button", {}, t("save")),
  );
}

/** @param {Screen} screen */
function owningUp({ game, daily, view }) {
  const sharing = h("section", { class: "card" });
  const load = async () => {
    const found = await ask("review", { ask: "review", game });
    const text = found.share.join("\n");
    fill(
      sharing,
      h("h2", {}, t("share")),
      h(
        "pre",
        {},
        found.share.map((line) =>
          h("span", { class: line.startsWith("http") && "address" }, `${line}\n`),
        ),
      ),
      copyButton(t("copy"), text),
      found.link &&
        h(
          "details",
          {},
          h("summary", {}, t(daily ? "link-to-result" : "link-to-challenge")),
          linkPanel(found.link),
        ),
    );
    return found;
  };
  const retry = (/** @type {number} */ turn) =>
    [false, true].map((perfectly) =>
      button(t(perfectly ? "show-me" : "retry"), () =>
        openGame({ ask: "retry", game, turn, perfectly }),
      ),
    );
  return [
    h("div", { class: "pair" }, daily && streak(daily), !view.shown && sharing),
    review(load, retry),
  ];
}

/** @param {import("./types.js").DailyEnding} daily */
function streak({ lines: [run, next], chart: bars }) {
  const most = Math.max(1, ...bars.map((bar) => bar.over_par));
  const column = (/** @type {import("./types.js").Bar} */ { day, won, over_par, label }) => ({
    share: (Math.max(over_par, 0) + 0.3) / (most + 0.3),
    above: won ? label : "✗",
    below: day,
    kind: won ? undefined : "slip",
  });
  return h(
    "section",
    { class: "card" },
    h("h2", {}, run),
    bars.length > 0 && [
      h(
        "p",
        { class: "faint" },
        t("against-par"),
        h(
          "span",
          { class: "unseen" },
          bars.map((bar) => ` ${bar.label},`),
        ),
      ),
      chart(bars.map(column)),
    ],
    h("p", {}, next, " · ", h("a", { href: "#/calendar" }, t("calendar"))),
  );
}
