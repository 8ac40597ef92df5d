// The first page. It is drawn at once from fixed texts, and filled in when the mid end answers.

import { ask, loadCatalogue, openGame, wordsLanguage } from "../core/api.js";
import { chosenPicture, recall } from "../core/memory.js";
import { address } from "../core/navigation.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { plainTiles } from "../game/board.js";
import { codeForm } from "../lessons/code-form.js";
import { offlineNote } from "../players/keeping.js";
import { beginGame, openOptions } from "../solo/begin.js";
import { div, fill, focusOn, h, paragraph, span } from "../ui/dom.js";
import { hero, pitchHeadings } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import { anchor, button, card, iconButton, listOf } from "../ui/widgets.js";

/** @import { Home, Unfinished } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */

/** The games to practise, each with its icon. */
const GAMES = /** @type {const} */ ([
  ["evil", "cards"],
  ["puzzle", "keypad"],
  ["classic", "pencil"],
]);
const REFRESH_MS = 60_000;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function showHome(root, signal) {
  const page = new HomePage(root, signal);
  // A tab may be left open overnight.
  const refreshIfSeen = () => {
    if (!document.hidden) page.refresh();
  };
  const timer = setInterval(refreshIfSeen, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refreshIfSeen, { signal });
  await page.refresh();
}

/** Its controls are made once, since a press is lost on one that is drawn anew. */
class HomePage {
  /** @type {Home | undefined} */
  #home;
  #signal;
  #eyebrow = paragraph("eyebrow");
  #status = paragraph("status");
  #waiting = div("columns");
  #lists = listOf("rows", [
    row("plus", t("add-list"), null, "#/add"),
    row("link", t("word-for-friend"), null, "#/word"),
  ]);
  #fixedRows = [...this.#lists.children];
  #play = button("", () => this.#playToday(), { id: "today", class: "primary big" });
  #demo = button(t("watch-demo"), () => this.#demonstrate(), "big");

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.#signal = signal;
    this.#draw();
    const actions = div("actions", this.#play, this.#demo);
    const lastRoom = recall("last room");
    const wayBack =
      lastRoom && anchor(t("back-to-room", lastRoom), address("join", lastRoom), "button");
    fill(
      root,
      hero(pitchHeadings(this.#eyebrow), "sly", titleTiles(), actions, this.#status),
      !transport.standalone && codeForm("", wayBack),
      this.#waiting,
      div(
        "columns",
        card(t("practise"), h("ul", { class: "rows" }, GAMES.map(gameRow))),
        card(t("own-words"), this.#lists),
      ),
      div(
        "card teachers-door",
        row("people", t("teachers-way-in"), t("teachers-pitch"), "#teachers"),
      ),
      offlineNote(),
    );
  }

  /** Asks what is new, and draws it if anything is. */
  async refresh() {
    const home = await ask("home", { ask: "home", language: wordsLanguage(await loadCatalogue()) });
    if (JSON.stringify(home) !== JSON.stringify(this.#home)) {
      this.#home = home;
      this.#draw();
    }
    return home;
  }

  #draw() {
    const home = this.#home;
    this.#demo.hidden = Boolean(recall("seen-demo") || home?.today_result || home?.streak);
    fill(this.#play, span("unseen", `${t("name-daily")}: `), playLabel(home));
    fill(this.#eyebrow, home?.today_heading ?? t("name-daily"));
    fill(this.#status, home && todayLines(home), anchor(t("calendar"), "#/calendar"));
    if (!home) return;
    const due = home.due.map(({ name, text, settings }) =>
      row("book", text, name, () => openGame({ ask: "begin", settings })),
    );
    const unfinished = home.unfinished.map((game) => this.#unfinishedRow(game));
    fill(
      this.#waiting,
      due.length > 0 && card(t("words-for-today"), listOf("rows", due)),
      unfinished.length > 0 && card(t("in-progress"), listOf("rows", unfinished)),
    );
    const kept = home.lists.map(({ id, name }) =>
      h("li", row("book", name, null, address("list", id))),
    );
    fill(this.#lists, kept, this.#fixedRows);
  }

  /** @param {Unfinished} unfinished */
  #unfinishedRow({ game, heading, outline }) {
    const dismiss = async () => {
      await ask("dismissed", { ask: "dismiss", game });
      await this.refresh();
      focusOn(this.#play);
    };
    const progress = h(outline.includes("_") ? "code" : "bdi", { dir: "auto" }, outline);
    return [
      row("next", heading, progress, address("play", game)),
      rowTool("cross", t("dismiss", heading), dismiss),
    ];
  }

  async #playToday() {
    const { opens } = await this.refresh();
    if (!this.#signal.aborted) await openGame(opens);
  }

  async #demonstrate() {
    const { openHowToPlay } = await import("../game/how.js");
    openHowToPlay(() => this.#playToday());
  }
}

/** @param {Home} [home] */
function playLabel(home) {
  if (home?.today_result) return t("see-result");
  return t(home?.today ? "go-on" : "play");
}

/** The last word of the game's title, with every third letter hidden. */
function titleTiles() {
  const letters = [...t(`title-${chosenPicture()}`).replace(/^\S+ /, "").toUpperCase()];
  return plainTiles(
    letters.map((letter, at) => (at % 3 === 1 ? span("tile") : span("tile letter", letter))),
  );
}

/** @param {Home} home */
function todayLines({ today_result: result, streak, daily_lines: [streakLine, nextLine] }) {
  return [
    result && h("b", result),
    streak > 0 && h("span", icon("flame"), streakLine),
    result && h("span", nextLine),
  ];
}

/**
 * @param {IconName} iconName
 * @param {string} name
 * @param {Content} detail
 * @param {string | (() => unknown)} goal An address, or an action.
 */
function row(iconName, name, detail, goal) {
  const label = [icon(iconName), h("span", h("bdi", name), " ", detail && h("small", detail))];
  return typeof goal === "string" ? anchor(label, goal, "row") : button(label, goal, "row");
}

/**
 * A small button at the end of a row.
 * @param {IconName} iconName
 * @param {string} label
 * @param {() => unknown} action
 */
function rowTool(iconName, label, action) {
  return iconButton(iconName, label, action, { title: label });
}

/** @param {(typeof GAMES)[number]} game */
function gameRow([mode, iconName]) {
  const name = t(`name-${mode}`);
  return h(
    "li",
    { class: mode },
    row(iconName, name, t(`pitch-${mode}`), () => beginGame(mode)),
    rowTool("settings", t("options-of", name), () => openOptions(mode, name)),
  );
}
