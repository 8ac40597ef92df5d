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
import { frame, Part } from "./projector.js";
import { byName, fillRace, nameTags, pupilControls } from "./roster.js";
import { watch } from "./watch.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Act, BoardStep, GoOver, HardWord, SeatScreen, Wall, Welcome } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */

/** @typedef {"podium" | "words" | "spellings"} EndingPage */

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
  /** @type {EndingPage} */
  #endingPage = "podium";
  #hasShownWords = false;
  #code;
  #path;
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
  #arrivals = h("ul", { class: "names", "data-fit": 1.9, tabindex: 0 });
  #awaited = h("ul", { class: "names", "data-fit": 1.1, tabindex: 0 });
  #race = h("ul", { class: "race", "data-fit": 1.7, tabindex: 0 });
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
    this.#path = `rooms/${code}`;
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
    const { room, go_over, board } = wall;
    this.#wall = wall;
    imposeNeutral(room.neutral);
    if (!room.closed) this.#endingPage = "podium";
    if (room.lobby) this.#hasShownWords = false;
    fill(this.#frame.middle, !room.lobby && !room.locked && this.#doorSign);
    this.#showControls();
    if (go_over) this.#showEnding(go_over);
    else if (room.lobby) this.#showLobby();
    else if (board) this.#showVote(board);
    else this.#showRace();
  }

  /**
   * @param {Content} tools
   * @param {Content[]} stage
   */
  #project(tools, ...stage) {
    this.#end.classList.toggle("primary", this.#isPlayedOut());
    this.#frame.show([this.#manage, tools], stage);
  }

  /** Draws the way into the room, by the address that she chose last. */
  async invite() {
    /** @type {Welcome[]} */
    const ways = await call(`${this.#path}/invitation`);
    const { url, link, qr, advice } = ways.find((way) => way.url === recall("address")) ?? ways[0];
    const urls = ways.map((way) => plainItem(way.url));
    const choose = (/** @type {string} */ chosen) => {
      remember("address", chosen);
      return this.invite();
    };
    const directions = t("go-to", url.replace("http://", ""));
    const parts = () => [
      h("h2", directions),
      paragraph("code", this.#code),
      qr && h("a", { href: link, target: "_blank" }, qrImage(qr)),
    ];
    fill(
      this.#invitation,
      parts(),
      urls.length > 1 && menu(t("address"), urls, url, choose),
      advice && paragraph("notice", advice),
    );
    const enlarge = () => openDialog(t("join"), div("invitation", parts()));
    fill(this.#doorSign, button([directions, h("code", this.#code)], enlarge));
  }

  #showLobby() {
    const { room, leaderboard } = this.#wall;
    this.#count.textContent = `${t("pupils")}: ${leaderboard.length}`;
    // Nobody has points yet, so they are in the order in which they came.
    fill(this.#arrivals, nameTags(leaderboard));
    const greeting = room.locked ? this.#refusal : this.#welcome;
    fill(this.#lobby, greeting, paragraph("scoring", room.scoring), this.#count, this.#arrivals);
    this.#project(this.#start, !room.locked && this.#invitation, this.#lobby);
  }

  #showRace() {
    const { leaderboard, finished } = this.#wall;
    this.#count.textContent = leaderboard.length > 0 ? finished : t("nobody");
    fillRace(this.#race, this.#wall);
    fill(this.#lobby, this.#count, this.#race);
    this.#project(this.#end, this.#lobby);
  }

  /** @param {SeatScreen} board */
  #showVote(board) {
    const { leaderboard, awaited, voted } = this.#wall;
    // An objection answers one move of the teacher's, so `#lead` shows it, and the wall does not.
    const heard = { ...board, objection: null };
    const shown = this.#game.screen;
    if (!shown || isNewer(heard, shown)) this.#game.show(heard);
    const missing = leaderboard.filter(({ id }) => !board.view.ending && awaited.includes(id));
    fill(this.#awaited, nameTags(byName(missing)));
    this.#endVote.disabled = awaited.length === leaderboard.length;
    fill(
      this.#ballot,
      !board.view.ending && [h("h2", { "aria-live": "polite" }, voted), this.#endVote],
      missing.length > 0 && h("h3", { class: "eyebrow" }, t("still-to-vote")),
      this.#awaited,
      spread(board),
    );
    this.#project(this.#end, this.#board, this.#ballot);
  }

  /** @param {SeatScreen} screen */
  #afterRound(screen) {
    const load = () => call(`${this.#path}/review`);
    const next = () => this.#act({ act: "lead", expected: screen.state, step: "next-round" });
    return inline(
      screen.summary
        ? onwardButton(t("show-podium"), () => this.#act({ act: "close" }))
        : onwardButton(t("next-round"), next),
      screen.view.par &&
        button(t("review-round"), () => openDialog(t("review-round"), review(load))),
    );
  }

  /** @param {GoOver} goOver */
  #showEnding(goOver) {
    const { room, leaderboard, board } = this.#wall;
    const ranked = room.hidden_board ? [] : leaderboard;
    const hasPodium = ranked.some(({ place }) => place);
    const turnTo = (/** @type {EndingPage} */ page) => () => {
      this.#endingPage = page;
      this.show(this.#wall);
    };
    // The words hold answers, so they never come by themselves.
    if (this.#endingPage === "podium") {
      const heading = t(hasPodium ? "podium" : "game-over");
      const line = board?.summary ?? t("host-applauds");
      return this.#project(
        button(t("go-over"), turnTo("words"), { id: "turn", class: "primary" }),
        this.#podium.show([ranked, line], () => podium(heading, ranked, line)),
      );
    }
    this.#hasShownWords = true;
    // Even a near miss can be rude, so she has the chance to read them first.
    const showsSpellings = this.#endingPage === "spellings";
    const hasSpellings = goOver.words.some(({ wrong }) => wrong.length > 0);
    const tools = [
      hasSpellings && !showsSpellings && button(t("show-spellings"), turnTo("spellings")),
      hasPodium && button(t("podium"), turnTo("podium"), { id: "turn" }),
      button([icon("download"), t("download")], () => this.#download()),
      anchor(t("another-game"), this.#nextGame(), "button primary"),
    ];
    this.#project(tools, wordsToGoOver(goOver, showsSpellings));
  }

  /** The address at which the next game is planned. */
  #nextGame() {
    const { list, go_over } = this.#wall;
    // The address bar is projected too.
    const words = go_over && this.#endingPage !== "podium" ? go_over.words : [];
    return address("again", this.#code, list ?? "", ...words.map(({ answer }) => answer));
  }

  /** Draws what the dialog "Pupils and room" holds. */
  #showControls() {
    const { room, leaderboard, removed, filed_games, go_over } = this.#wall;
    const mistyped = (go_over?.words ?? []).filter((word) => word.typed.length > 0);
    const typedFor = (/** @type {HardWord} */ word) =>
      h("bdi", `${word.answer}: ${word.typed.join(", ")}`);
    // Without their points, whose every change would draw the dialog anew.
    const [pupils, outside] = [leaderboard, removed].map((lines) =>
      byName(lines).map(({ id, name }) => ({ id, name })),
    );
    this.#controls.show([room, pupils, outside, filed_games, this.#nextGame()], () => [
      checkbox(t("stop-joining"), room.locked, (on) => this.#act({ act: "lock", on })),
      checkbox(t("hide-board"), room.hidden_board, (on) => this.#act({ act: "hide-board", on })),
      pupilControls(pupils, outside, (act) => this.#act(act)),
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
    const { board, have_all_finished } = this.#wall;
    return board ? Boolean(board.summary) : have_all_finished;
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
    await request(this.#path, { method: "DELETE" });
    goTo("teachers");
  }

  /** @param {number} [game] An earlier one. */
  async #download(game) {
    const query = {
      decimal_comma: String((0.5).toLocaleString(navigator.language).includes(",")),
      game: game?.toString(),
    };
    const { body } = await request(`${this.#path}/results.csv`, { query });
    download(`results-${this.#code}-${game ?? this.#wall.room.earlier_games + 1}.csv`, body);
  }

  /** @param {Act} json */
  async #act(json) {
    /** @type {Wall} */
    const wall = await call(`${this.#path}/acts`, { json });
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
