// "How to play": three moves against a host whose words are all on the table.

import { ghost } from "./board.js";
import { DEMO_PAR, DEMOS } from "./demos.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { host } from "../ui/host.js";
import { remember } from "../core/memory.js";
import { locale, t } from "../core/text.js";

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
  const [scene, lesson] = [h("div", { class: "scene felt moving" }), h("p")];
  const advance = () => (moves < demo.guesses.length ? show(++moves) : finish());
  const onward = button("", advance, { class: "primary big repeats", autofocus: true });
  const skip = button(t("demo-skip"), finish, { class: "quiet" });
  const dialog = openDialog(
    t("how-to-play"),
    h("div", { class: "demo stack", "aria-live": "polite" }, scene, lesson),
    h("div", { class: "demo-buttons" }, onward, skip),
  );
  let moves = 0;

  function finish() {
    dialog.close();
    return play?.();
  }

  /** @param {number} made */
  function show(made) {
    const { name, mood } = STEPS[made];
    const [latest, next] = [made - 1, made].map((at) => demo.guesses[at]?.toUpperCase());
    fill(
      scene,
      h(
        "div",
        { class: "backdrop speaking" },
        host(mood),
        h("p", { class: "bubble" }, t(`demo-says-${name}`, latest)),
      ),
      h("div", { class: "baize" }, table(demo, made)),
    );
    lesson.textContent = t(`demo-${name}`, next ? latest : String(DEMO_PAR));
    onward.textContent = next ? t("demo-guess", next) : t(play ? "play-today" : "demo-done");
    // A second tap too many must not close the last step unread.
    onward.classList.toggle("repeats", Boolean(next));
    skip.hidden = !next;
  }

  dialog.addEventListener("keydown", ({ key }) => key === demo.guesses[moves] && advance());
  remember("seen-demo", "yes");
  show(moves);
}

/**
 * The tiles, and every word with those that were ducked struck out.
 * @param {(typeof DEMOS)[string]} demo
 * @param {number} made
 */
function table({ outline, guesses, words }, made) {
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
    const letters = [...word].map((letter) => (letter === culprit ? h("b", {}, letter) : letter));
    return h("li", { class: culprit && "ducked" }, culprit ? h("s", {}, letters) : word);
  };
  return [
    h(
      "div",
      { class: "tiles", "aria-hidden": "true", "--across": outline.length },
      h("span", { class: "word" }, [...outline].map(tile)),
    ),
    h("ul", { class: "hand", "aria-label": t("words") }, words.map(card)),
  ];
}
