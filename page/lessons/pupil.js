// A pupil's phone, once they have joined a room.

import { hasCode, RequestError } from "../core/errors.js";
import { call } from "../core/http.js";
import { imposeNeutral } from "../core/memory.js";
import { address, replaceFragment, revisit } from "../core/navigation.js";
import { t } from "../core/text.js";
import { pause } from "../core/timing.js";
import { Game, onwardButton } from "../game/game.js";
import { review } from "../game/review.js";
import { div, fill, h, paragraph, section } from "../ui/dom.js";
import { anchor, faint, listOf, tickOrCross } from "../ui/widgets.js";
import { forPupil, isNewer } from "./class-screen.js";
import { foyer, seatTokens } from "./join.js";
import { watch } from "./watch.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Command, SeatScreen } from "../types.js" */

const DOUBLE_TAP_MS = 700;
/** How often a pupil who was removed asks whether they are back in. */
const RETRY_MS = 2000;

/**
 * @param {Pick<Visit, "root" | "signal">} visit
 * @param {string} code
 * @param {string} [seat] Which of the pupils on this device, from 0.
 */
export function showSeat(visit, code, seat = "0") {
  const token = seatTokens(code)[Number(seat)];
  if (token) {
    new Seat(visit, code, token).listen();
  } else {
    replaceFragment(address("join", code));
    revisit();
  }
}

class Seat {
  #root;
  #token;
  /** @type {Game<SeatScreen>} */
  #game;
  #board = h("div");
  #footer = h("footer");
  #handOver;
  #listening = new AbortController();
  /** The move that was answered last, and when. */
  #lastMove = { command: "", at: 0 };
  #signal;

  /**
   * @param {Pick<Visit, "root" | "signal">} visit
   * @param {string} code
   * @param {string} token
   */
  constructor({ root, signal }, code, token) {
    this.#root = root;
    this.#signal = signal;
    this.#token = token;
    this.#handOver = anchor(t("other-pupil"), address("join", code), "button quiet");
    this.#game = new Game(this.#board, signal, {
      play: (screen, command) => this.#play(screen, command),
      present: forPupil,
      surround: (screen) => this.#surround(screen),
      underKeys: ownVote,
      afterwards: (screen) => this.#afterRound(screen),
      below: ({ view }) => view.par && review(() => call("seat/review", { token })),
    });
    signal.addEventListener("abort", () => this.#listening.abort());
  }

  /** Waits for news, in place of any earlier wait. The end of a round changes what is news. */
  async listen() {
    this.#listening.abort();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    while (!signal.aborted && !this.#signal.aborted) {
      try {
        await watch("seat", { token: this.#token, signal }, (heard) => this.#hear(heard));
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        this.#showRemoved();
        await pause(RETRY_MS);
      }
    }
  }

  /** @param {SeatScreen} heard */
  async #hear(heard) {
    await this.#game.request(async (shown) => (isNewer(heard, shown) ? heard : shown));
    if (!this.#game.screen) this.#game.show(heard);
  }

  #showRemoved() {
    this.#game.screen = undefined;
    // Drawing it again would repeat the alert.
    if (this.#root.querySelector(".removed")) return;
    fill(
      this.#root,
      section(
        "card foyer removed",
        h("h1", { role: "alert" }, t("no-seat")),
        h("p", t("wait-to-return")),
      ),
      anchor(t("first-page"), "#/"),
    );
  }

  /**
   * Shows the board, or between games what stands in for it, over the pupil's name.
   * @param {SeatScreen} screen
   */
  #surround(screen) {
    const { neutral, lobby, closed } = screen.room;
    imposeNeutral(neutral);
    this.#root.classList.toggle("narrow", closed || lobby);
    fill(this.#footer, h("bdi", screen.name), this.#handOver);
    const betweenGames = (closed && gameOver(screen)) || (lobby && waitingRoom(screen));
    fill(this.#root, betweenGames || this.#board, this.#footer);
  }

  /**
   * @param {SeatScreen} screen
   * @param {Command} command
   */
  async #play(screen, command) {
    const key = JSON.stringify(command);
    const isRepeat =
      key === this.#lastMove.command && performance.now() - this.#lastMove.at < DOUBLE_TAP_MS;
    // The first of two taps may have ended the vote, and the second would count in the next. A copy
    // of the screen is drawn again, which lets go of the key.
    if (isRepeat && screen.room.together) return { ...screen };
    const next = await this.#send("seat/moves", { expected: screen.state, command });
    this.#lastMove = { command: key, at: performance.now() };
    return next;
  }

  /**
   * Returns the screen after a request, or the present one if the game had gone on without it.
   * @param {string} path
   * @param {object} json
   */
  async #send(path, json) {
    const token = this.#token;
    /** @type {SeatScreen} */
    const screen = await call(path, { token, json }).catch((error) => {
      if (!hasCode(error, "room-closed", "not-started")) throw error;
      return call("seat", { token });
    });
    if (screen.view.ending || screen.room.closed) this.listen();
    return screen;
  }

  /** @param {SeatScreen} screen */
  #afterRound(screen) {
    if (screen.summary) return ownWords(screen);
    if (screen.room.together) return paragraph("own-vote", t("wait-for-teacher"));
    return onwardButton(t("next-round"), () =>
      this.#game.request(() => this.#send("seat/next", screen.state)),
    );
  }
}

/** @param {SeatScreen} screen */
function ownVote({ room, vote }) {
  if (!room.together) return null;
  return h("p", { class: "own-vote", role: "status" }, vote ? t("voted-for", vote) : t("vote-now"));
}

/** @param {SeatScreen} screen */
function waitingRoom({ name, room }) {
  return [foyer(t("you-are-in", name), t("wait-for-start")), faint(room.scoring)];
}

/** @param {SeatScreen} screen */
function gameOver(screen) {
  const { standing, summary, name } = screen;
  if (!summary) return foyer(t("you-are-in", name), t("next-game-soon"));
  const medal = standing && paragraph(`medal figure place-${standing.place}`, standing.place);
  return [foyer(t("game-ended"), t("stay-for-next"), medal), ownWords(screen)];
}

/**
 * How the pupil did, word by word.
 * @param {SeatScreen} screen
 */
function ownWords({ summary, recap }) {
  const lines = recap.map(({ answer, clue, won }) => [
    tickOrCross(won, t(won ? "won" : "lost")),
    h("span", h("strong", { dir: "auto" }, answer), clue && [" – ", h("bdi", clue)]),
  ]);
  return div(
    "card own-words",
    h("p", { role: "status" }, h("strong", summary)),
    lines.length > 0 && listOf("rows", lines),
  );
}
