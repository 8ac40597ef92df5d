// "How to play": three moves against a host whose words are all on the table.

import { remember } from "../core/memory.js";
import { locale, t } from "../core/text.js";
import { openDialog } from "../ui/dialog.js";
import { div, fill, h } from "../ui/dom.js";
import { speaking } from "../ui/host.js";
import { button } from "../ui/widgets.js";
import { ghost, plainTiles } from "./board.js";
import { DEMO_PAR, DEMOS } from "./demos.js";

/** The host's mood after each number of moves. */
const STEPS = /** @type {const} */ ([
  { name: "start", mood: "sly" },
  { name: "dodge", mood: "smug" },
  { name: "corner", mood: "cornered" },
  { name: "win", mood: "caught" },
]);

/** @param {() => unknown} [play] What the last button does, besides closing the dialog. */
export function openHowToPlay(play) {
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
  let moves = 0;

  function advance() {
    if (moves === demo.guesses.length) return finish();
    moves += 1;
    draw();
  }

  function finish() {
    dialog.close();
    return play?.();
  }

  function draw() {
    const { name, mood } = STEPS[moves];
    const latest = demo.guesses[moves - 1]?.toUpperCase();
    const next = demo.guesses[moves]?.toUpperCase();
    fill(
      scene,
      speaking(t(`demo-says-${name}`, latest), mood, "backdrop"),
      div("baize", onTable(demo, moves)),
    );
    explanation.textContent = t(`demo-${name}`, next ? latest : DEMO_PAR);
    const lastLabel = t(play ? "play-today" : "demo-done");
    onward.textContent = next ? t("demo-guess", next) : lastLabel;
    // A second tap too many must not close the last step unread.
    onward.classList.toggle("repeats", Boolean(next));
    skip.hidden = !next;
  }

  dialog.addEventListener("keydown", ({ key }) => {
    if (key === demo.guesses[moves]) advance();
  });
  remember("seen-demo", "yes");
  draw();
}

/**
 * The tiles, and every word with those that were ducked struck out.
 * @param {(typeof DEMOS)[string]} demo
 * @param {number} made
 */
function onTable({ outline, guesses, words }, made) {
  const misses = [...guesses.slice(0, Math.min(made, DEMO_PAR))];
  const duckedAt = (/** @type {string} */ word) =>
    misses.findIndex((letter) => word.includes(letter));
  const latest = guesses[made - 1];
  const ducked = words.find((word) => made > 0 && duckedAt(word) === made - 1);
  const answer = made === guesses.length && words.find((word) => duckedAt(word) < 0);

  const tile = (/** @type {string} */ given, /** @type {number} */ at) => {
    const letter = given === "_" ? answer && answer[at] : given;
    const kind = letter ? `letter ${given === "_" ? "fresh" : ""}` : "blank";
    return h(
      "span",
      { class: `tile ${kind}`, "--at": at },
      letter && letter.toUpperCase(),
      !letter && ducked && ghost(ducked[at].toUpperCase(), ducked[at] === latest),
    );
  };
  const card = (/** @type {string} */ word) => {
    const culprit = misses[duckedAt(word)];
    const letters = [...word].map((letter) => (letter === culprit ? h("b", letter) : letter));
    return h("li", { class: culprit && "ducked" }, culprit ? h("s", letters) : word);
  };
  return [
    plainTiles([...outline].map(tile)),
    h("ul", { class: "hand", "aria-label": t("words") }, words.map(card)),
  ];
}
