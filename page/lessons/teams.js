// Two teams take turns on the projector, while the teacher types. It needs no server.

import { send } from "../core/api.js";
import { button, fill, h } from "../ui/dom.js";
import { Game, onward } from "../game/game.js";
import { icon } from "../ui/icons.js";
import { recall, remember } from "../core/memory.js";
import { podium, wordsToGoOver } from "./podium.js";
import { askName, fitText, frame } from "./projector.js";
import { t } from "../core/text.js";

/** @typedef {import("../types.js").TeamsScreen} TeamsScreen */
/** @typedef {import("../types.js").TeamAct} TeamAct */
/** @typedef {import("../types.js").Screen} Screen */

/**
 * @typedef {object} Match It is kept with the tab, so a reload loses nothing.
 * @property {import("../types.js").Plan} plan
 * @property {boolean} isTeachersList
 * @property {{round: number, state: unknown}[]} steps Every state so far, for Undo.
 */

/**
 * @param {import("../types.js").TeamsRequest} teams
 * @param {string} [token]
 */
async function askTeams(teams, token) {
  return /** @type {{teams: TeamsScreen}} */ (await send({ ask: "teams", teams }, token)).teams;
}

/**
 * Deals a game, which `showTeams` then shows.
 * @param {import("../types.js").Plan} plan
 * @param {boolean} isTeachersList
 */
export async function beginTeams(plan, isTeachersList) {
  const token = isTeachersList ? recall("secret") : undefined;
  const { deals, round, state } = await askTeams({ begin: plan }, token);
  remember("picture", plan.rules.neutral ? "neutral" : "gallows");
  remember("draft deals", JSON.stringify(deals));
  remember("draft match", JSON.stringify({ plan, isTeachersList, steps: [{ round, state }] }));
}

/** @param {import("../app.js").Visit} visit */
export async function showTeams(visit) {
  /** @type {Match | null} */
  const match = JSON.parse(recall("draft match") ?? "null");
  if (!match) return location.replace("#/lesson");
  const { plan, isTeachersList, steps } = match;
  /** @type {string[]} */
  const deals = JSON.parse(recall("draft deals") ?? "[]");
  const { middle, tools, stage } = frame(visit, "#/lesson");
  const [table, ...panels] = [h("div", { class: "board" }), teamPanel(), teamPanel()];
  const nameOf = (/** @type {number} */ team) =>
    recall(`draft team ${team}`) ?? t(team ? "second-team" : "first-team");
  /** @type {TeamsScreen} */
  let shown;

  /**
   * Takes a step, or without one shows the latest again.
   * @param {TeamAct | null} act
   * @returns {Promise<Screen>}
   */
  const step = async (act) => {
    const { round, state } = steps[steps.length - 1];
    const deal = deals[Math.min(round, deals.length) - 1];
    shown = await askTeams({ step: { deal, state, act } });
    if (JSON.stringify(shown.state) !== JSON.stringify(state))
      steps.push({ round: shown.round, state: shown.state });
    remember("draft match", JSON.stringify(match));
    const { board, heading, rules } = shown;
    if (!board) return step(null);
    draw();
    return { ...board, asks_for_word: false, text: { ...board.text, heading, premise: rules } };
  };
  const take = (/** @type {TeamAct} */ act) => game.request(() => step(act));
  const undo = () =>
    game.request(() => {
      if (steps.length > 1) steps.pop();
      return step(null);
    });
  const game = new Game(table, visit.signal, {
    leads: true,
    play: (screen, command) =>
      shown.ending ? Promise.resolve(screen) : step({ act: "guess", command }),
    afterwards: () => [
      onward(t(shown.is_last_round ? "show-winner" : "next-round"), () =>
        take({ act: "next-round" }),
      ),
    ],
    below: () => [],
  });

  const undoButton = button([icon("undo"), t("undo-step")], undo, { class: "repeats" });
  const pass = button(t("pass-turn"), () => take({ act: "pass" }));
  const stop = button(t("end-game"), () => take({ act: "stop" }));
  const again = async () => {
    await beginTeams(plan, isTeachersList);
    dispatchEvent(new Event("hashchange"));
  };
  const goOver = () => {
    const another = h("a", { class: "button primary", href: "#/lesson" }, t("another-game"));
    fill(tools, button(t("podium"), draw), button(t("rematch"), again), another);
    fill(stage, wordsToGoOver(shown.ending?.hardest ?? []));
    fitText(stage);
  };
  const rename = async (/** @type {number} */ team) => {
    const name = await askName(t("rename", nameOf(team)), nameOf(team));
    if (name) remember(`draft team ${team}`, name);
    draw();
  };
  const draw = () => {
    const { ending, scores, turn, board } = shown;
    undoButton.disabled = steps.length < 2;
    pass.disabled = Boolean(board?.view.ending);
    if (ending) {
      fill(middle);
      fill(tools, undoButton, button(t("go-over"), goOver, { class: "primary" }));
      return fill(stage, winners(ending, scores, nameOf, plan.settings.mode === "evil"));
    }
    const status = board?.view.ending ? board.view.ending.won && t("got-it") : t("your-turn");
    panels.forEach((panel, team) => {
      panel.classList.toggle("active", Boolean(team === turn && status));
      fill(
        panel,
        button(nameOf(team), () => rename(team), { title: t("rename", nameOf(team)), dir: "auto" }),
        h("p", { class: "figure" }, scores[team]),
        h("p", { class: "cue" }, team === turn && status),
      );
    });
    fill(middle, h("span", { class: "faint" }, t("typing-help")));
    fill(tools, undoButton, pass, stop);
    fill(stage, panels[0], table, panels[1]);
  };
  const pressUndo = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey, target, repeat }) => {
    const isTyping = target instanceof Element && target.closest("input, dialog");
    if (!isTyping && !repeat && (key === "Backspace" || (key === "z" && (ctrlKey || metaKey))))
      undo();
  };
  addEventListener("keydown", pressUndo, { signal: visit.signal });
  game.show(await step(null));
}

/**
 * @param {import("../types.js").TeamsEnding} ending
 * @param {number[]} scores
 * @param {(team: number) => string} nameOf
 * @param {boolean} isEvil
 */
function winners({ winner, verdict, has_beaten_host: hasBeatenHost }, scores, nameOf, isEvil) {
  const steps = scores.map((score, team) => ({
    place: team === (winner ?? team) ? 1 : 2,
    names: [nameOf(team)],
    score: t("point-count", `${score}`),
  }));
  return podium(
    winner === null ? t("teams-draw") : t("team-wins", nameOf(winner)),
    steps.sort((one, other) => one.place - other.place),
    verdict,
    isEvil ? (hasBeatenHost ? "caught" : "gloating") : "friendly",
  );
}

function teamPanel() {
  return h("div", { class: "team", "aria-live": "polite" });
}
