// A room as the teacher projects it: the lobby, the game, the podium and the words to go over.

import { call, request } from "../core/http.js";
import { imposeNeutral, recall, remember } from "../core/memory.js";
import { address, goTo } from "../core/navigation.js";
import { t } from "../core/text.js";
import { Game, onwardButton } from "../game/game.js";
import { review } from "../game/review.js";
import { qrImage } from "../sharing/links.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { div, fill, h, paragraph, section } from "../ui/dom.js";
import { speaking } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import {
  anchor,
  button,
  chart,
  checkbox,
  details,
  download,
  inline,
  listOf,
  menu,
  plainItem,
} from "../ui/widgets.js";
import { forProjector, isNewer } from "./class-screen.js";
import { podium, wordsToGoOver } from "./podium.js";
import { fitText, frame, Part } from "./projector.js";
import { byName, nameCloud, pupilControls, race, roundsDone } from "./roster.js";
import { watch } from "./watch.js";

/** @import { HttpOptions } from "../core/http.js" */
/** @import { Visit } from "../core/navigation.js" */
/** @import { Act, BoardStep, HardWord, SeatScreen, Wall, Welcome } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */

/** @typedef {{tools: Content, stage: Content}} Scene */

const LETTERS_CHARTED = 6;

/**
 * @param {Visit} visit
 * @param {string} code
 */
export async function showRoom(visit, code) {
  const room = new Room(visit, code);
  await room.invite();
  await watch(`rooms/${code}`, { signal: visit.signal }, (wall) => room.show(wall));
}

class Room {
  /** Set before anything is drawn. */
  #wall = /** @type {Wall} */ ({});
  #goesOverWords = false;
  #hasShownWords = false;
  #showsSpellings = false;
  #code;
  #frame;
  /** @type {Game<SeatScreen>} */
  #game;
  #invitation = section("invitation");
  #doorSign = div("door-sign");
  #board = div("board");
  #ballot = section("ballot");
  #lobby = section("lobby");
  #count = h("h1", { "aria-live": "polite" });
  #welcome = speaking(t("host-welcomes"));
  #refusal = speaking(t("host-locked"));
  #arrivals = nameCloud(1.9);
  #awaited = nameCloud(1.1);
  #race = race();
  #podium = new Part("whole");
  #controls = new Part("stack");
  #manage = button([icon("people"), t("manage-room")], () =>
    openDialog(t("manage-room"), this.#controls.element),
  );
  #start = button(t("start-game"), () => this.#act({ act: "start" }), "primary");
  #end = button(t("end-game"), () => this.#endGame());
  #endVote = button(t("end-vote"), () =>
    this.#game.request((screen) => this.#lead(screen, "end-vote")),
  );

  /**
   * @param {Visit} visit
   * @param {string} code
   */
  constructor(visit, code) {
    this.#code = code;
    this.#frame = frame(visit, "#/teachers");
    this.#game = new Game(this.#board, visit.signal, {
      present: forProjector,
      // Keys still come while the podium or the lobby is on show.
      play: async (screen, command) =>
        this.#board.isConnected ? this.#lead(screen, { guess: command }) : screen,
      afterwards: (screen) => this.#afterRound(screen),
    });
  }

  /** @param {Wall} wall */
  show(wall) {
    const { room } = wall;
    this.#wall = wall;
    imposeNeutral(room.neutral);
    if (!room.closed) {
      this.#goesOverWords = false;
      this.#showsSpellings = false;
    }
    if (room.lobby) this.#hasShownWords = false;
    const { tools, stage } = this.#scene();
    fill(this.#frame.middle, !room.lobby && !room.locked && this.#doorSign);
    fill(this.#frame.tools, this.#manage, tools);
    fill(this.#frame.stage, stage);
    this.#showControls();
    fitText(this.#frame.stage);
  }

  /**
   * Draws the ways into the room.
   * @param {string} [chosen] One of this computer's addresses.
   */
  async invite(chosen = recall("address")) {
    remember("address", chosen ?? "");
    /** @type {Welcome} */
    const { url, urls, link, qr, advice } = await this.#call("/invitation", {
      query: { url: chosen },
    });
    const directions = t("go-to", url.replace("http://", ""));
    const parts = () => [
      h("h2", directions),
      paragraph("code", this.#code),
      qr && h("a", { href: link, target: "_blank" }, qrImage(qr)),
    ];
    fill(
      this.#invitation,
      parts(),
      urls.length > 1 && menu(t("address"), urls.map(plainItem), url, (url) => this.invite(url)),
      advice && paragraph("notice", advice),
    );
    const enlarge = () => openDialog(t("join"), div("invitation", parts()));
    fill(this.#doorSign, button([directions, h("code", this.#code)], enlarge));
  }

  /** @returns {Scene} */
  #scene() {
    const { room, board, leaderboard, finished, hardest } = this.#wall;
    if (hardest) return this.#ending(hardest);
    if (room.lobby) {
      const arrived = [...leaderboard].sort((one, other) => one.id - other.id);
      this.#count.textContent = `${t("pupils")}: ${arrived.length}`;
      const greeting = room.locked ? this.#refusal : this.#welcome;
      fill(
        this.#lobby,
        greeting,
        paragraph("scoring", room.scoring),
        this.#count,
        this.#arrivals(arrived),
      );
      return { tools: [this.#start], stage: [!room.locked && this.#invitation, this.#lobby] };
    }
    this.#end.classList.toggle("primary", this.#isPlayedOut());
    if (board) return this.#vote(board);
    this.#count.textContent = leaderboard.length > 0 ? finished : t("nobody");
    fill(this.#lobby, this.#count, this.#race(this.#wall));
    return { tools: [this.#end], stage: [this.#lobby] };
  }

  /**
   * @param {SeatScreen} board
   * @returns {Scene}
   */
  #vote(board) {
    const { leaderboard, awaited, voted } = this.#wall;
    // An objection answers one move of the teacher's, so `#lead` shows it, and the wall does not.
    const heard = { ...board, objection: null };
    const shown = this.#game.screen;
    if (!shown || isNewer(heard, shown)) this.#game.show(heard);
    const waitsFor = new Set(board.view.ending ? [] : awaited);
    const missing = byName(leaderboard.filter(({ id }) => waitsFor.has(id)));
    this.#endVote.disabled = awaited.length === leaderboard.length;
    fill(
      this.#ballot,
      !board.view.ending && [h("h2", { "aria-live": "polite" }, voted), this.#endVote],
      missing.length > 0 && h("h3", { class: "eyebrow" }, t("still-to-vote")),
      this.#awaited(missing),
      spread(board),
    );
    return { tools: [this.#end], stage: [this.#board, this.#ballot] };
  }

  /** @param {SeatScreen} screen */
  #afterRound(screen) {
    const load = () => this.#call("/review");
    const next = () => this.#act({ act: "lead", expected: screen.state, step: "next-round" });
    return inline(
      screen.summary
        ? onwardButton(t("show-podium"), () => this.#act({ act: "close" }))
        : onwardButton(t("next-round"), next),
      screen.view.par &&
        button(t("review-round"), () => openDialog(t("review-round"), review(load))),
    );
  }

  /**
   * @param {HardWord[]} words
   * @returns {Scene}
   */
  #ending(words) {
    const { podium: steps, room, board, has_missed } = this.#wall;
    // The words hold answers, so they never come by themselves.
    if (!this.#goesOverWords) {
      const heading = t(steps.length > 0 ? "podium" : "game-over");
      const line = board?.summary ?? t("host-applauds");
      const mood = room.evil ? "sly" : "friendly";
      return {
        tools: button(t("go-over"), () => this.#turnPage(), { id: "turn", class: "primary" }),
        stage: this.#podium.show([steps, line, mood], () => podium(heading, steps, line, mood)),
      };
    }
    this.#hasShownWords = true;
    // Even a near miss can be rude, so she has the chance to read them first.
    const hidesSpellings = !this.#showsSpellings && words.some(({ wrong }) => wrong.length > 0);
    const shown = hidesSpellings ? words.map((word) => ({ ...word, wrong: [] })) : words;
    const showSpellings = () => {
      this.#showsSpellings = true;
      this.show(this.#wall);
    };
    return {
      tools: [
        hidesSpellings && button(t("show-spellings"), showSpellings),
        steps.length > 0 && button(t("podium"), () => this.#turnPage(), { id: "turn" }),
        button([icon("download"), t("download")], () => this.#download()),
        anchor(t("another-game"), this.#nextGame(), "button primary"),
      ],
      stage: [wordsToGoOver(shown, has_missed)],
    };
  }

  /** The address at which the next game is planned. */
  #nextGame() {
    const { list, hardest } = this.#wall;
    // The address bar is projected too.
    const words = this.#goesOverWords && hardest ? hardest.map(({ answer }) => answer) : [];
    return address("again", this.#code, list ?? "", ...words);
  }

  /** Goes from the podium to the words to go over, or back. */
  #turnPage() {
    this.#goesOverWords = !this.#goesOverWords;
    this.show(this.#wall);
  }

  /** Draws what the dialog "Manage" holds. */
  #showControls() {
    const { room, leaderboard, removed, filed_games, hardest } = this.#wall;
    const mistyped = (hardest ?? []).filter((word) => word.typed.length > 0);
    const typedFor = (/** @type {HardWord} */ word) =>
      h("bdi", `${word.answer}: ${word.typed.join(", ")}`);
    const pupils = byName(leaderboard).map(({ id, name }) => ({ id, name }));
    this.#controls.show([room, pupils, removed, filed_games, this.#nextGame()], () => [
      checkbox(t("stop-joining"), room.locked, (on) => this.#act({ act: "lock", on })),
      checkbox(t("hide-board"), room.hidden_board, (on) => this.#act({ act: "hide-board", on })),
      pupilControls(pupils, removed, (act) => this.#act(act)),
      mistyped.length > 0 && details(t("all-typed"), listOf("rows", mistyped.map(typedFor))),
      inline(
        filed_games.map((game) => button(t("download-game", game), () => this.#download(game))),
        !room.lobby && button(t("download"), () => this.#download()),
        room.closed && button(t("reopen"), () => this.#reopen()),
        anchor(t("another-game"), this.#nextGame(), "button"),
        button(t("delete-room"), () => this.#erase(), "danger"),
      ),
    ]);
  }

  /** Whether there is no round left for anybody. */
  #isPlayedOut() {
    const { room, board, leaderboard } = this.#wall;
    if (board) return Boolean(board.summary);
    return (
      leaderboard.length > 0 && leaderboard.every((pupil) => roundsDone(pupil) === room.rounds)
    );
  }

  async #endGame() {
    if (this.#isPlayedOut() || (await confirmed(t("end-game"), t("end-game-question")))) {
      await this.#act({ act: "close" });
    }
  }

  async #reopen() {
    if (this.#hasShownWords && !(await confirmed(t("reopen"), t("reopen-question")))) return;
    await this.#act({ act: "reopen" });
    this.#controls.element.closest("dialog")?.close();
  }

  async #erase() {
    if (!(await confirmed(t("delete-room"), t("delete-room-question")))) return;
    await request(`rooms/${this.#code}`, { method: "DELETE" });
    goTo("teachers");
  }

  /** @param {number} [game] An earlier one. */
  async #download(game) {
    const query = {
      decimal_comma: String((0.5).toLocaleString(navigator.language).includes(",")),
      game: game?.toString(),
    };
    const path = `rooms/${this.#code}/results.csv`;
    const { body } = await request(path, { query });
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
   * @param {SeatScreen} shown
   * @param {BoardStep} step
   */
  async #lead(shown, step) {
    const wall = await this.#act({ act: "lead", expected: shown.state, step });
    const board = /** @type {SeatScreen} */ (wall.board);
    return board.objection ? board : (this.#game.screen ?? board);
  }

  /**
   * @param {string} path Beneath the room's own.
   * @param {HttpOptions} [options]
   */
  #call(path, options) {
    return call(`rooms/${this.#code}${path}`, options);
  }
}

/**
 * How the class voted on the latest guess.
 * @param {SeatScreen} board
 */
function spread({ spread: votes }) {
  if (votes.length === 0) return null;
  const columns = votes
    .slice(0, LETTERS_CHARTED)
    .map(([letter, count]) => ({ share: count / votes[0][1], above: count, below: letter }));
  const label = t("spread", votes.map((vote) => vote.join(": ")).join(", "));
  return h(
    "div",
    { class: "spread", role: "img", "aria-label": label },
    paragraph("eyebrow", t("last-vote")),
    chart(columns),
  );
}
