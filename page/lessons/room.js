// A room as the teacher projects it: the lobby, the game, the podium and the words to go over.

import { openDialog } from "../ui/dialog.js";
import { button, chart, checkbox, download, fill, h, menu } from "../ui/dom.js";
import { Game, onward, quote } from "../game/game.js";
import { call, request } from "../core/http.js";
import { icon } from "../ui/icons.js";
import { qrImage } from "../sharing/links.js";
import { recall, remember } from "../core/memory.js";
import { podium, speaking, wordsPath, wordsToGoOver } from "./podium.js";
import { confirmed, fitText, frame, whenChanged } from "./projector.js";
import { isNewer } from "./pupil.js";
import { review } from "../game/review.js";
import { byName, nameCloud, pupilControls, race } from "./roster.js";
import { asTeacher } from "./secret.js";
import { t } from "../core/text.js";
import { watch } from "./watch.js";

/** @typedef {import("../types.js").Wall} Wall */
/** @typedef {import("../types.js").Screen} Screen */
/** @typedef {import("../types.js").Act} Act */
/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {{tools: Child[], stage: Child[]}} Scene */

const LETTERS_CHARTED = 6;

/**
 * @param {import("../app.js").Visit} visit
 * @param {string} code
 */
export async function showRoom(visit, code) {
  const room = new Room(visit, code);
  await room.invite();
  const { signal } = visit;
  await asTeacher((token) => watch(`rooms/${code}`, { token, signal }, room.show));
}

class Room {
  /** Set before anything is drawn. */
  #wall = /** @type {Wall} */ ({});
  #goesOverWords = false;
  #hasShownWords = false;
  #code;
  #frame;
  #game;
  #invitation = h("section", { class: "invitation" });
  #doorSign = h("div", { class: "door-sign" });
  #board = h("div", { class: "board" });
  #ballot = h("section", { class: "ballot" });
  #lobby = h("section", { class: "lobby" });
  #count = h("h1", { "aria-live": "polite" });
  #welcome = speaking(t("host-welcomes"), "friendly");
  #arrivals = nameCloud(1.9);
  #awaited = nameCloud(1.1);
  #race = race();
  #controls = h("div", { class: "stack" });
  #manage = button([icon("people"), t("manage-room")], () =>
    openDialog(t("manage-room"), this.#controls),
  );
  #start = button(t("start-game"), () => this.#act({ act: "start" }), { class: "primary" });
  #end = button(t("end-game"), () => this.#endGame());
  #endVote = button(t("end-vote"), () =>
    this.#game.request((screen) => this.#lead({ act: "end-vote", quote: quote(screen) })),
  );

  /**
   * @param {import("../app.js").Visit} visit
   * @param {string} code
   */
  constructor(visit, code) {
    this.#code = code;
    this.#frame = frame(visit, "#/teach");
    this.#game = new Game(this.#board, visit.signal, {
      leads: true,
      play: async (screen, command) =>
        this.#board.isConnected
          ? this.#lead({ act: "guess", quote: quote(screen), command })
          : screen,
      afterwards: (screen) => this.#afterRound(screen),
      below: () => [],
    });
  }

  show = (/** @type {Wall} */ wall) => {
    const { room } = (this.#wall = wall);
    if (!room.closed) this.#goesOverWords = false;
    if (room.lobby) this.#hasShownWords = false;
    const { tools, stage } = this.#scene();
    fill(this.#frame.middle, !room.closed && !room.lobby && !room.locked && this.#doorSign);
    fill(this.#frame.tools, this.#manage, tools);
    fill(this.#frame.stage, stage);
    const pupils = byName(wall.leaderboard).map(({ id, name }) => ({ id, name }));
    this.#showControls({ room, pupils, removed: wall.removed, filed: wall.filed_games });
    fitText(this.#frame.stage);
  };

  /** @param {string} [chosen] One of this computer's addresses. */
  async invite(chosen = recall("address")) {
    remember("address", chosen ?? "");
    /** @type {import("../types.js").Welcome} */
    const { url, urls, link, qr, advice } = await this.#call("/invitation", {
      query: { url: chosen },
    });
    const goTo = t("go-to", url.replace("http://", ""));
    const addresses = urls.map((id) => ({ id, name: id }));
    const parts = () => [
      h("h2", {}, goTo),
      h("p", { class: "code" }, this.#code),
      qr && h("a", { href: link, target: "_blank" }, qrImage(qr)),
    ];
    fill(
      this.#invitation,
      parts(),
      urls.length > 1 && menu(t("address"), addresses, url, (url) => this.invite(url)),
      advice && h("p", { class: "notice" }, advice),
    );
    const enlarge = () => openDialog(t("join"), h("div", { class: "invitation" }, parts()));
    fill(this.#doorSign, button([goTo, h("code", {}, this.#code)], enlarge));
  }

  /** @returns {Scene} */
  #scene() {
    const { room, board, leaderboard, finished, hardest } = this.#wall;
    if (hardest) return this.#ending(hardest);
    if (room.lobby) {
      const arrived = [...leaderboard].sort((one, other) => one.id - other.id);
      this.#count.textContent = `${t("pupils")}: ${arrived.length}`;
      fill(this.#lobby, this.#welcome, this.#count, this.#arrivals(arrived));
      return { tools: [this.#start], stage: [this.#invitation, this.#lobby] };
    }
    this.#end.classList.toggle("primary", this.#isPlayedOut());
    if (board) return this.#vote(board);
    this.#count.textContent = leaderboard.length > 0 ? finished : t("nobody");
    fill(this.#lobby, this.#count, this.#race(this.#wall));
    return { tools: [this.#end], stage: [this.#lobby] };
  }

  /**
   * @param {Screen} board
   * @returns {Scene}
   */
  #vote(board) {
    const { leaderboard, awaited, voted } = this.#wall;
    const [heard, shown] = [forTeacher({ ...board, objection: null }), this.#game.screen];
    if (!shown || isNewer(heard, shown)) this.#game.show(heard);
    const waitsFor = new Set(board.view.ending ? [] : awaited);
    const missing = byName(leaderboard.filter(({ id }) => waitsFor.has(id)));
    this.#endVote.disabled = awaited.length === leaderboard.length;
    fill(
      this.#ballot,
      !board.view.ending && [h("h2", { "aria-live": "polite" }, voted), this.#endVote],
      missing.length > 0 && h("h3", { class: "eyebrow" }, t("still-to-vote")),
      this.#awaited(missing),
      board.class && spread(board.class),
    );
    return { tools: [this.#end], stage: [this.#board, this.#ballot] };
  }

  /** @param {Screen} screen */
  #afterRound(screen) {
    const load = () => this.#call("/review");
    const next = () => this.#act({ act: "next-round", quote: quote(screen) });
    return [
      h(
        "div",
        { class: "inline" },
        screen.class?.summary
          ? onward(t("show-podium"), () => this.#act({ act: "close" }))
          : onward(t("next-round"), next),
        screen.view.par &&
          button(t("review-round"), () => openDialog(t("review-round"), review(load))),
      ),
    ];
  }

  /**
   * @param {import("../types.js").HardWord[]} words
   * @returns {Scene}
   */
  #ending(words) {
    const { podium: steps, room, board } = this.#wall;
    const turnTo = (/** @type {boolean} */ goesOverWords) => () => {
      this.#goesOverWords = goesOverWords;
      this.show(this.#wall);
    };
    if (steps.length > 0 && !this.#goesOverWords) {
      const line = board?.class?.summary ?? t("host-applauds");
      return {
        tools: [button(t("go-over"), turnTo(true), { id: "turn", class: "primary" })],
        stage: [this.#showPodium({ steps, line, isEvil: room.evil })],
      };
    }
    this.#hasShownWords = true;
    const href = `#/again/${this.#code}${wordsPath(words)}`;
    return {
      tools: [
        steps.length > 0 && button(t("podium"), turnTo(false), { id: "turn" }),
        button([icon("download"), t("download")], () => this.#download()),
        h("a", { class: "button primary", href }, t("another-game")),
      ],
      stage: [wordsToGoOver(words)],
    };
  }

  #showPodium = whenChanged(
    h("div", { class: "whole" }),
    (/** @type {{steps: Wall["podium"], line: string, isEvil: boolean}} */ shown) => [
      podium(t("podium"), shown.steps, shown.line, shown.isEvil ? "sly" : "friendly"),
    ],
  );

  #showControls = whenChanged(
    this.#controls,
    (
      /** @type {{room: Wall["room"], pupils: {id: number, name: string}[], removed: Wall["removed"], filed: number[]}} */
      { room, pupils, removed, filed },
    ) => [
      checkbox(t("stop-joining"), room.locked, (on) => this.#act({ act: "lock", on })),
      checkbox(t("hide-board"), room.hidden_board, (on) => this.#act({ act: "hide-board", on })),
      pupilControls(pupils, removed, (act) => this.#act(act)),
      h(
        "div",
        { class: "inline" },
        filed.map((game) => button(t("download-game", `${game}`), () => this.#download(game))),
        !room.lobby && button(t("download"), () => this.#download()),
        room.closed && button(t("reopen"), () => this.#reopen()),
        h("a", { class: "button", href: `#/again/${this.#code}` }, t("another-game")),
        button(t("delete-room"), () => this.#erase(), { class: "danger" }),
      ),
    ],
  );

  #isPlayedOut() {
    const { room, board, leaderboard } = this.#wall;
    const isDone = (/** @type {import("../types.js").Standing} */ { rounds }) =>
      rounds.filter((won) => won !== null).length === room.rounds;
    return board
      ? Boolean(board.class?.summary)
      : leaderboard.length > 0 && leaderboard.every(isDone);
  }

  async #endGame() {
    if (this.#isPlayedOut() || (await confirmed(t("end-game"), t("end-game-question"))))
      await this.#act({ act: "close" });
  }

  async #reopen() {
    if (this.#hasShownWords && !(await confirmed(t("reopen"), t("reopen-question")))) return;
    await this.#act({ act: "reopen" });
    this.#controls.closest("dialog")?.close();
  }

  async #erase() {
    if (!(await confirmed(t("delete-room"), t("delete-room-question")))) return;
    await asTeacher((token) => request(`rooms/${this.#code}`, { token, method: "DELETE" }));
    location.hash = "#/teach";
  }

  /** @param {number} [game] An earlier one. */
  async #download(game) {
    const query = {
      decimal_comma: String((0.5).toLocaleString(navigator.language).includes(",")),
      wrong_answers: "true",
      game: game?.toString(),
    };
    const path = `rooms/${this.#code}/results.csv`;
    const { body } = await asTeacher((token) => request(path, { token, query }));
    download(`results-${this.#code}-${game ?? this.#wall.room.earlier_games + 1}.csv`, body);
  }

  /** @param {Act} json */
  async #act(json) {
    /** @type {Wall} */
    const wall = await this.#call("/acts", { json });
    this.show(wall);
    return wall;
  }

  /**
   * A move on the class's board. Showing the wall has drawn it, unless it was refused.
   * @param {Act} act
   */
  async #lead(act) {
    const board = /** @type {Screen} */ ((await this.#act(act)).board);
    return board.objection ? forTeacher(board) : (this.#game.screen ?? board);
  }

  /**
   * @param {string} path Beneath the room's own.
   * @param {import("../core/http.js").Options} [options]
   */
  #call(path, options) {
    return asTeacher((token) => call(`rooms/${this.#code}${path}`, { ...options, token }));
  }
}

/**
 * The letters that a teacher types are the class's guesses, even where a pupil would type a word.
 * @param {Screen} board
 */
function forTeacher(board) {
  return { ...board, asks_for_word: false };
}

/**
 * How the class voted on the latest guess.
 * @param {import("../types.js").InClass} inClass
 */
function spread({ spread: votes }) {
  const columns = votes
    .slice(0, LETTERS_CHARTED)
    .map(([letter, count]) => ({ share: count / votes[0][1], above: count, below: letter }));
  const label = t("spread", votes.map((vote) => vote.join(": ")).join(", "));
  return (
    votes.length > 0 &&
    h(
      "div",
      { class: "spread", role: "img", "aria-label": label },
      h("p", { class: "eyebrow" }, t("last-vote")),
      chart(columns),
    )
  );
}
