// The first page. It is drawn at once from fixed texts, and filled in when the mid end answers.

import { ask, catalogue, gameAddress, listAddress, openGame, send, wordsLanguage } from "../core/api.js";
import { button, fill, form, h } from "../ui/dom.js";
import { host } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import { offlineNote } from "../players/keeping.js";
import { picture, recall } from "../core/memory.js";
import { recallSettings } from "../game/options.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";

/** @typedef {import("../types.js").Home} Home */
/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {import("../ui/icons.js").IconName} IconName */

const GAMES = /** @type {const} */ ([
  ["evil", "cards"],
  ["puzzle", "keypad"],
  ["classic", "pencil"],
]);
const REFRESH_MS = 60_000;

/** @param {Pick<import("../app.js").Visit, "root" | "signal">} visit */
export async function showHome({ root, signal }) {
  /** @type {Home | undefined} */
  let home;
  const [eyebrow, status] = [h("p", { class: "eyebrow" }), h("p", { class: "status" })];
  const [waiting, lists] = [h("div", { class: "columns" }), h("ul", { class: "rows" })];
  // Made once, since a press is lost on a link that is drawn anew.
  const newWords = [
    h("li", {}, row("plus", t("add-list"), null, "#/add")),
    h("li", {}, row("link", t("word-for-friend"), null, "#/word")),
  ];
  const playToday = async () => {
    await refresh();
    if (home && !signal.aborted) await openGame(home.opens);
  };
  const play = button("", playToday, { id: "today", class: "primary big" });
  const demonstrate = async () => (await import("../game/how.js")).openHowToPlay(playToday);
  const demo = button(t("watch-demo"), demonstrate, { class: "big" });

  const draw = () => {
    demo.hidden = Boolean(recall("seen-demo") || home?.today_result || home?.streak);
    const label = home?.today_result ? "see-result" : home?.today ? "go-on" : "play";
    fill(play, h("span", { class: "unseen" }, `${t("name-daily")}: `), t(label));
    fill(eyebrow, home?.today_heading ?? t("name-daily"));
    fill(status, todayLines(home));
    fill(waiting, home && [dueWords(home), unfinished(home, refresh)]);
    const kept = home?.lists.map(({ id, name }) =>
      h("li", {}, row("book", name, null, listAddress(id))),
    );
    fill(lists, kept, newWords);
  };
  const refresh = async () => {
    const latest = await ask("home", { ask: "home", language: wordsLanguage(await catalogue()) });
    if (JSON.stringify(latest) === JSON.stringify(home)) return;
    home = latest;
    draw();
  };

  draw();
  fill(
    root,
    hero(eyebrow, status, [play, demo]),
    !transport.standalone && joinForm(),
    waiting,
    h(
      "div",
      { class: "columns" },
      section(t("practise"), h("ul", { class: "rows" }, GAMES.map(gameRow))),
      section(t("own-words"), lists),
    ),
    h(
      "div",
      { class: "card teachers-door" },
      row("people", t("teachers-way-in"), t("teachers-pitch"), "#teachers"),
    ),
    offlineNote(),
  );
  // A tab may be left open overnight.
  const refreshIfSeen = () => document.hidden || refresh();
  const timer = setInterval(refreshIfSeen, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refreshIfSeen, { signal });
  await refresh();
}

/** @param {import("../types.js").Mode} mode */
async function begin(mode) {
  const list = wordsLanguage(await catalogue());
  await openGame({ ask: "begin", settings: { ...recallSettings(`${mode} ${list}`), mode, list } });
}

/**
 * @param {HTMLElement} eyebrow
 * @param {HTMLElement} status
 * @param {HTMLElement[]} actions
 */
function hero(eyebrow, status, actions) {
  const title = [...t(`title-${picture()}`).replace(/^\S+ /, "").toUpperCase()];
  const tile = (/** @type {string} */ letter, /** @type {number} */ at) =>
    at % 3 === 1 ? h("span", { class: "tile" }) : h("span", { class: "tile letter" }, letter);
  return h(
    "section",
    { class: "hero scene felt" },
    h(
      "div",
      { class: "backdrop" },
      h("hgroup", {}, eyebrow, h("h1", {}, t("headline")), h("p", { class: "lead" }, t("pitch"))),
      host("sly"),
    ),
    h(
      "div",
      { class: "baize" },
      h(
        "div",
        { class: "tiles", "aria-hidden": "true", "--across": title.length },
        h("span", { class: "word" }, title.map(tile)),
      ),
      h("div", { class: "actions" }, actions),
      status,
    ),
  );
}

/** @param {Home} [home] */
function todayLines(home) {
  const [streak, next] = home?.daily_lines ?? [];
  return [
    home?.today_result && h("b", {}, home.today_result),
    Boolean(home?.streak) && h("span", {}, icon("flame"), streak),
    home?.today_result && h("span", {}, next),
    h("a", { href: "#/calendar" }, t("calendar")),
  ];
}

/**
 * @param {string} heading
 * @param {HTMLElement} rows
 */
function section(heading, rows) {
  return h("section", { class: "card" }, h("h2", {}, heading), rows);
}

/**
 * @param {IconName} sign
 * @param {string} name
 * @param {Child} detail
 * @param {string | (() => unknown)} goal An address, or an action.
 */
function row(sign, name, detail, goal) {
  const label = [
    icon(sign),
    h("span", {}, h("bdi", {}, name), " ", detail && h("small", {}, detail)),
  ];
  return typeof goal === "string"
    ? h("a", { class: "row", href: goal }, label)
    : button(label, goal, { class: "row" });
}

/**
 * @param {IconName} sign
 * @param {string} label
 * @param {() => unknown} action
 */
function besideRow(sign, label, action) {
  return button(icon(sign), action, { class: "icon-button", "aria-label": label, title: label });
}

/** @param {(typeof GAMES)[number]} game */
function gameRow([mode, sign]) {
  const name = t(`name-${mode}`);
  const choose = async () =>
    (await import("../shell/settings.js")).openOptions(mode, name, () => begin(mode));
  return h(
    "li",
    { class: mode },
    row(sign, name, t(`pitch-${mode}`), () => begin(mode)),
    besideRow("settings", t("options-of", name), choose),
  );
}

/** @param {Home} home */
function dueWords({ due }) {
  const rows = due.map(({ name, text, settings }) =>
    h(
      "li",
      {},
      row("book", text, name, () => openGame({ ask: "begin", settings })),
    ),
  );
  return rows.length > 0 && section(t("words-for-today"), h("ul", { class: "rows" }, rows));
}

/**
 * @param {Home} home
 * @param {() => Promise<void>} changed
 */
function unfinished(home, changed) {
  const rows = home.unfinished.map(({ game, heading, outline }) =>
    h(
      "li",
      {},
      row(
        "next",
        heading,
        h(outline.includes("_") ? "code" : "bdi", { dir: "auto" }, outline),
        gameAddress(game),
      ),
      besideRow("cross", t("dismiss", heading), async () => {
        await send({ ask: "dismiss", game });
        await changed();
        document.getElementById("today")?.focus({ preventScroll: true });
      }),
    ),
  );
  return rows.length > 0 && section(t("in-progress"), h("ul", { class: "rows" }, rows));
}

function joinForm() {
  const code = h("input", {
    id: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
  });
  const last = recall("last room");
  return form(
    { class: "card join" },
    () => (location.hash = `#/join/${code.value.replace(/\W/g, "").toUpperCase()}`),
    h("label", { for: "code" }, t("type-code")),
    code,
    h("button", {}, t("join")),
    last && h("a", { class: "button", href: `#/join/${last}` }, t("back-to-room", last)),
  );
}
