// Two teams take turns on the projector, while the teacher types. It needs no server.

import { ask } from "../core/api.js";
import { imposeNeutral, recall, remember } from "../core/memory.js";
import { address, revisit } from "../core/navigation.js";
import { facts, foreignName, t } from "../core/text.js";
import { Game, onwardButton } from "../game/game.js";
import { askName } from "../ui/dialog.js";
import { div, fill, h, paragraph, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { anchor, button } from "../ui/widgets.js";
import { beginMatch, keepMatch, keptMatch } from "./match.js";
import { podium, wordsToGoOver } from "./podium.js";
import { frame } from "./projector.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { BoardScreen, GoOver, TeamAct, TeamsEnding, TeamsScreen } from "../types.js" */
/** @import { Match } from "./match.js" */

/** @param {Visit} visit */
export async function showTeams(visit) {
  const match = keptMatch();
  if (!match) return location.replace("#/lesson");
  imposeNeutral(match.plan.rules.neutral);
  await new Teams(visit, match).start();
}

class Teams {
  /** The latest reply. It is set before anything is drawn. */
  #shown = /** @type {TeamsScreen} */ ({});
  /** As they were dealt. @type {unknown[]} */
  #rounds = JSON.parse(recall("match rounds") ?? "[]");
  #match;
  #frame;
  /** @type {Game<BoardScreen>} */
  #game;
  #board = div("board");
  #panels = [0, 1].map(() => h("div", { class: "team", "aria-live": "polite" }));
  #undoButton = button([icon("undo"), t("undo-step")], () => this.#undo(), "repeats");
  #passButton = button(t("pass-turn"), () => this.#take({ act: "pass" }));
  #stopButton = button(t("end-game"), () => this.#take({ act: "stop" }));

  /**
   * @param {Visit} visit
   * @param {Match} match
   */
  constructor(visit, match) {
    this.#match = match;
    this.#frame = frame(visit, "#/lesson");
    this.#game = new Game(this.#board, visit.signal, {
      play: async (screen, command) =>
        this.#shown.ending ? screen : this.#step({ act: "guess", command }),
      present: ({ view, meaning }) => ({
        heading: facts(this.#shown.heading, foreignName(view.language)),
        premise: this.#shown.rules,
        meaning,
        hidesHint: true,
        isCalledOut: true,
      }),
      afterwards: () =>
        onwardButton(t(this.#shown.is_last_round ? "show-winner" : "next-round"), () =>
          this.#take({ act: "next-round" }),
        ),
    });
    addEventListener("keydown", (event) => this.#press(event), { signal: visit.signal });
  }

  async start() {
    this.#game.show(await this.#step(null));
  }

  /**
   * Takes a step, or without one shows the latest again. Returns the board.
   * @param {TeamAct | null} act
   * @returns {Promise<BoardScreen>}
   */
  async #step(act) {
    const { steps } = this.#match;
    const { round: number, state } = steps[steps.length - 1];
    const round = this.#rounds[Math.min(number, this.#rounds.length) - 1];
    const shown = await ask("teams", { ask: "teams", teams: { step: { round, state, act } } });
    this.#shown = shown;
    if (JSON.stringify(shown.state) !== JSON.stringify(state)) {
      steps.push({ round: shown.round, state: shown.state });
    }
    keepMatch({ ...this.#match, isOver: Boolean(shown.ending) });
    // A step to another round brings no board, since that round has not been sent yet.
    if (!shown.board) return this.#step(null);
    this.#draw();
    return shown.board;
  }

  /** @param {TeamAct} act */
  #take(act) {
    return this.#game.request(() => this.#step(act));
  }

  #undo() {
    return this.#game.request(() => {
      if (this.#match.steps.length > 1) this.#match.steps.pop();
      return this.#step(null);
    });
  }

  /** @param {KeyboardEvent} event */
  #press({ key, ctrlKey, metaKey, target, repeat }) {
    const isTyping = target instanceof Element && target.closest("input, dialog");
    const isUndo = key === "Backspace" || (key === "z" && (ctrlKey || metaKey));
    if (isUndo && !isTyping && !repeat) this.#undo();
  }

  #draw() {
    const { middle, show } = this.#frame;
    const { ending, scores, board } = this.#shown;
    this.#undoButton.disabled = this.#match.steps.length < 2;
    this.#passButton.disabled = Boolean(board?.view.ending);
    fill(middle, !ending && span("faint", t("typing-help")));
    if (ending) {
      const goOver = button(t("go-over"), () => this.#goOver(ending.go_over), "primary");
      show([this.#undoButton, goOver], winners(ending, scores));
    } else {
      const tools = [this.#undoButton, this.#passButton, this.#stopButton];
      show(tools, [this.#panel(0), this.#board, this.#panel(1)]);
    }
  }

  /** @param {number} team */
  #panel(team) {
    const { scores, turn, board } = this.#shown;
    const ending = board?.view.ending;
    const status = team === turn && (ending ? ending.won && t("got-it") : t("your-turn"));
    const name = teamName(team);
    const panel = this.#panels[team];
    panel.classList.toggle("active", Boolean(status));
    fill(
      panel,
      button(name, () => this.#rename(team), { title: t("rename", name), dir: "auto" }),
      paragraph("figure", scores[team]),
      paragraph("cue", status),
    );
    return panel;
  }

  /** @param {number} team */
  async #rename(team) {
    const name = await askName(t("rename", teamName(team)), teamName(team));
    if (name) remember(`team ${team}`, name);
    this.#draw();
  }

  /** @param {GoOver} goOver */
  #goOver(goOver) {
    const { plan } = this.#match;
    const again = address(
      "lesson",
      plan.settings.list,
      ...goOver.words.map(({ answer }) => answer),
    );
    const tools = [
      button(t("podium"), () => this.#draw()),
      button(t("rematch"), () => beginMatch(plan).then(revisit)),
      anchor(t("another-game"), again, "button primary"),
    ];
    this.#frame.show(tools, wordsToGoOver(goOver, true));
  }
}

/** @param {number} team */
function teamName(team) {
  return recall(`team ${team}`) ?? t(team === 0 ? "first-team" : "second-team");
}

/**
 * @param {TeamsEnding} ending
 * @param {number[]} scores
 */
function winners({ winner, verdict, mood }, scores) {
  const ranked = scores.map((points, team) => ({
    place: winner === null || winner === team ? 1 : 2,
    name: teamName(team),
    points,
  }));
  const heading = winner === null ? t("teams-draw") : t("team-wins", teamName(winner));
  return podium(heading, ranked, verdict, mood);
}
