// "How to play": a whole game against a host with a handful of words.

import { remember } from "../core/memory.js";
import { locale, t } from "../core/text.js";
import { openDialog } from "../ui/dialog.js";
import { div, fill, h } from "../ui/dom.js";
import { speaking } from "../ui/host.js";
import { button } from "../ui/widgets.js";
import { plainTiles } from "./board.js";
import { DEMOS } from "./demos.js";
import { cardsOnTable, turnedOver } from "./hand.js";

/** @typedef {(typeof DEMOS)[string]} Demo */

/** The host's mood at each step, and how many calls and guesses have been made by then. */
const STEPS = /** @type {const} */ ([
  { name: "start", mood: "sly", calls: 0, guesses: 0 },
  { name: "call", mood: "flinching", calls: 1, guesses: 0 },
  { name: "again", mood: "flinching", calls: 2, guesses: 0 },
  { name: "dodge", mood: "smug", calls: 2, guesses: 1 },
  { name: "corner", mood: "cornered", calls: 2, guesses: 2 },
  { name: "win", mood: "caught", calls: 2, guesses: 2 },
]);

/** @param {{label: string, play: () => unknown}} [sequel] The last button, if it leads to a game. */
export function openHowToPlay(sequel) {
  const demo = DEMOS[locale()] ?? DEMOS.en;
  const scene = div("scene felt moving");
  const explanation = h("p");
  const onward = button("", advance, { class: "primary big repeats", autofocus: true });
  const skip = button(t("demo-skip"), finish, "quiet");
  const dialog = openDialog(
    t("how-to-play"),
    h("div", { class: "demo stack", "aria-live": "polite" }, scene, explanation),
    div("demo-buttons", onward, skip),
  );
  const actions = [
    ...demo.calls.map((word) => t("demo-do-call", word)),
    ...[...demo.misses].map((letter) => t("demo-guess", letter.toUpperCase())),
    t("take-last", demo.calls[1]),
  ];
  let step = 0;

  function advance() {
    if (step === actions.length) return finish();
    step += 1;
    draw();
  }

  function finish() {
    dialog.close();
    return sequel?.play();
  }

  function draw() {
    const { name, mood, guesses } = STEPS[step];
    const latest = demo.misses[guesses - 1]?.toUpperCase();
    const next = actions[step];
    fill(
      scene,
      speaking(t(`demo-says-${name}`, latest), mood, "backdrop"),
      div("baize", next ? inPlay(demo, step, advance) : atTheEnd(demo)),
    );
    explanation.textContent = t(`demo-${name}`, next ? latest : demo.misses.length);
    onward.textContent = next ?? sequel?.label ?? t("demo-done");
    // A second tap too many must not close the last step unread.
    onward.classList.toggle("repeats", Boolean(next));
    skip.hidden = !next;
  }

  remember("seen-demo", "yes");
  draw();
}

/**
 * The tiles and the cards at a step.
 * @param {Demo} demo
 * @param {number} step
 * @param {() => unknown} takeLast
 */
function inPlay({ outline, words, calls, misses }, step, takeLast) {
  const made = STEPS[step];
  const heldAfter = (/** @type {number} */ guesses) =>
    words.filter((word) => ![...misses.slice(0, guesses)].some((letter) => word.includes(letter)));
  const called = calls.slice(0, made.calls).reverse();
  const held = heldAfter(made.guesses);
  const before = heldAfter(Math.max(0, made.guesses - 1));
  const faceDown = (/** @type {string[]} */ among) =>
    among.filter((word) => !called.includes(word)).length;
  const hand = {
    face_up: called.filter((word) => held.includes(word)),
    swept: called.filter((word) => before.includes(word) && !held.includes(word)),
    face_down: faceDown(held),
    last: held.length === 1 ? held[0] : null,
    news: made.guesses === 0 ? called[0] : null,
  };
  return [
    plainTiles([...outline]),
    cardsOnTable({ hand, language: locale(), backsBefore: faceDown(before), call: takeLast }),
  ];
}

/** @param {Demo} demo */
function atTheEnd({ words, calls }) {
  const cards = words.map((word) => ({ word, is_named: calls.includes(word) }));
  return [plainTiles([...calls[1]]), turnedOver({ cards, more: null })];
}
