// The first page. It is drawn at once from fixed texts, and filled in when the replies come.

import { ask, loadPlayer, openGame, wordsLanguage } from "../core/api.js";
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

/** @import { Home, Players, Request, Today, Waiting } from "../types.js" */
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
  /** @type {{home: Home, waiting: Waiting, player: Players} | undefined} */
  #shown;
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
    fill(
      root,
      hero(pitchHeadings(this.#eyebrow), "sly", titleTiles(), actions, this.#status),
      !transport.standalone && codeForm(""),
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
    const language = await wordsLanguage();
    const [home, waiting, player] = await Promise.all([
      ask("home", { ask: "home", language }),
      ask("waiting", { ask: "waiting" }),
      loadPlayer(),
    ]);
    const latest = { home, waiting, player };
    if (JSON.stringify(latest) === JSON.stringify(this.#shown)) return;
    this.#shown = latest;
    this.#draw();
  }

  #draw() {
    const today = this.#shown?.home.today;
    this.#demo.hidden = Boolean(recall("seen-demo") || today?.result || today?.streak);
    fill(this.#play, span("unseen", `${t("name-daily")}: `), playLabel(today));
    fill(this.#eyebrow, today?.heading ?? t("name-daily"));
    fill(
      this.#status,
      this.#shown && [playerLine(this.#shown.player), todayLines(this.#shown.home.today)],
      anchor(t("calendar"), "#/calendar"),
    );
    if (!this.#shown) return;
    const { home, waiting } = this.#shown;
    const due = waiting.due.map(({ name, text, plan }) =>
      row("book", text, name, () => openGame({ ask: "learn", plan })),
    );
    const games = home.unfinished.map(({ game, heading, outline }) => [
      row("next", heading, h("code", { dir: "auto" }, outline), address("play", game)),
      this.#dismissTool(heading, { ask: "dismiss", game }),
    ]);
    const sittings = waiting.unfinished.map(({ list, sitting, name, count, is_binding }) => [
      row("next", name, count, address("sitting", list, sitting)),
      !is_binding && this.#dismissTool(name, { ask: "dismiss-sitting", list, sitting }),
    ]);
    const unfinished = [...sittings, ...games];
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

  /**
   * @param {string} name What it takes off the list of things in progress.
   * @param {Request} request
   */
  #dismissTool(name, request) {
    return iconButton("cross", t("dismiss", name), async () => {
      await ask("dismissed", request);
      await this.refresh();
      focusOn(this.#play);
    });
  }

  async #playToday() {
    const language = await wordsLanguage();
    if (!this.#signal.aborted) await openGame({ ask: "daily", language, date: null });
  }

  async #demonstrate() {
    const { openHowToPlay } = await import("../game/how.js");
    openHowToPlay({ label: t("play-today"), play: () => this.#playToday() });
  }
}

/** @param {Today} [today] */
function playLabel(today) {
  if (today?.result) return t("see-result");
  return t(today?.is_begun ? "go-on" : "play");
}

/**
 * Says whose page this is, where several share the device.
 * @param {Players} player
 */
function playerLine({ label, others }) {
  return others.length > 0 && h("b", { class: "player" }, t("playing-as", label));
}

/** The last word of the game's title, with every third letter hidden. */
function titleTiles() {
  const letters = [...t(`title-${chosenPicture()}`).replace(/^\S+ /, "")];
  return plainTiles(letters.map((letter, at) => (at % 3 === 1 ? "_" : letter)));
}

/** @param {Today} today */
function todayLines({ result, streak, lines: [streakLine, nextLine] }) {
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

/** @param {(typeof GAMES)[number]} game */
function gameRow([mode, iconName]) {
  const name = t(`name-${mode}`);
  return h(
    "li",
    { class: mode },
    row(iconName, name, t(`pitch-${mode}`), () => beginGame(mode)),
    iconButton("settings", t("options-of", name), () => openOptions(mode, name)),
  );
}
