// The game screen, alone and on a pupil's phone. It only shows and asks.

import { counters, picture, tiles } from "./board.js";
import { openDialog } from "../ui/dialog.js";
import { announce, button, fill, form, h, warn } from "../ui/dom.js";
import { host } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import { Keyboard } from "./keyboard.js";
import { foreignName, t } from "../core/text.js";

/** @typedef {import("../types.js").Screen} Screen */
/** @typedef {import("../types.js").Command} Command */
/** @typedef {import("../ui/dom.js").Child} Child */

/**
 * @typedef {object} Driver What differs between the places where a game shows.
 * @property {(screen: Screen, command: Command) => Promise<Screen>} play
 * @property {(screen: Screen) => Child[]} afterwards In place of the keys, once it is over.
 * @property {(screen: Screen) => Child[]} below Under those, made once for each ending.
 * @property {(screen: Screen) => Child} [aside] Under the keys.
 * @property {boolean} [leads] Whether a guess is made for the class, and is no vote.
 */

/** For this long after a game ends, Enter was meant for the game. */
const REFLEX_MS = 600;

export class Game {
  /** @type {Screen | undefined} */
  screen;
  /** @type {Keyboard | undefined} */
  #keyboard;
  /** @type {Child[]} */
  #below = [];
  /** Requests go one at a time, so that fast typing keeps its order. */
  #queue = Promise.resolve();
  #endedAt = 0;
  #likesTyping = false;
  #root;
  #driver;
  #element = h("div", { class: "game", tabindex: -1 });
  #word = h("input", {
    id: "word",
    required: true,
    dir: "auto",
    maxlength: 200,
    "aria-label": t("whole-answer"),
    placeholder: t("whole-answer"),
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  #hint = button([icon("bulb"), t("hint")], () => this.#askForHint(), { id: "hint" });
  #form = form(
    { class: "answer" },
    () => this.play({ answer: this.#word.value }),
    this.#word,
    h("button", { id: "guess", class: "primary" }, t("guess")),
    this.#hint,
  );

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   * @param {Driver} driver
   */
  constructor(root, signal, driver) {
    this.#root = root;
    this.#driver = driver;
    addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** @param {Command} command */
  play(command) {
    const game = this.screen?.game;
    const isAnswer = typeof command === "object" && "answer" in command;
    if (typeof command === "object" && "letter" in command) this.#keyboard?.press(command.letter);
    this.#likesTyping = isAnswer;
    this.request(async (screen) => {
      if (screen.game !== game || isOver(screen)) return screen;
      const next = await this.#driver.play(screen, command);
      // An answer that was turned back or nearly right stays, to be corrected.
      const isDone =
        next.view.ending || !(next.objection || (next.asks_for_word && next.text.remark));
      if (isAnswer && isDone) this.#word.value = "";
      if (isAnswer && isDone && !next.asks_for_word) this.#element.focus({ preventScroll: true });
      return next;
    });
  }

  /**
   * Shows the screen that a request gives, when those before it are done.
   * @param {(screen: Screen) => Promise<Screen>} send
   */
  request(send) {
    const exchange = async () => {
      const next = this.screen && (await send(this.screen));
      if (next && next !== this.screen) this.show(next);
    };
    this.#queue = this.#queue.then(exchange).catch((error) => {
      if (this.screen) this.#keyboard?.show(this.screen);
      warn(error.message);
    });
    return this.#queue;
  }

  /** @param {Screen} screen */
  show(screen) {
    const { view, text, objection, host } = screen;
    const before = this.screen?.game === screen.game ? this.screen : undefined;
    const isNewTurn = before?.view.turns.length !== view.turns.length;
    const hasEnded = isOver(screen) && !(before && isOver(before));
    this.screen = screen;
    if (!before) {
      this.#keyboard = new Keyboard(view, (letter) => this.#tap(letter));
      this.#word.value = "";
    }
    if (hasEnded) [this.#endedAt, this.#below] = [performance.now(), this.#driver.below(screen)];
    this.#keyboard?.show(screen);
    this.#element.classList.toggle("over", isOver(screen));
    const isVote = Boolean(screen.class?.room.together && !this.#driver.leads);
    warn("");
    fill(
      this.#element,
      scene(screen, isNewTurn ? before : undefined, isVote),
      isOver(screen) ? this.#driver.afterwards(screen) : this.#controls(screen, isVote),
    );
    fill(this.#root, this.#element, isOver(screen) && this.#below);

    const wordsLeft = view.words_left !== null && `${t("words-left")}: ${view.words_left}`;
    if (objection) announce(objection);
    else if (view.ending)
      announce(text.result, t("answer-is", view.ending.answer), host.line, text.remark);
    else if (isNewTurn) announce(text.spoken, host.line, wordsLeft || null, text.remark);
    else announce(text.hint, text.remark);
    // Not the button, which a key that was meant for the game would press.
    if (hasEnded && before) document.getElementById("result")?.focus({ preventScroll: true });
    if (!before && this.#likesTyping && screen.asks_for_word)
      this.#word.focus({ preventScroll: true });
  }

  #askForHint() {
    if (!this.screen?.hint_warning) return this.play("hint");
    const close = (/** @type {boolean} */ wantsHint) => {
      dialog.close();
      this.#element.focus({ preventScroll: true });
      if (wantsHint) this.play("hint");
    };
    const dialog = openDialog(
      t("hint"),
      h("p", {}, t("hint-unranks")),
      h(
        "div",
        { class: "inline" },
        button(t("hint-anyway"), () => close(true), { class: "primary" }),
        button(t("play-on"), () => close(false), { autofocus: true }),
      ),
    );
  }

  /**
   * In mid-word, a key that the learner's own keyboard may lack types its letter.
   * @param {string} letter
   */
  #tap(letter) {
    if (!this.screen?.asks_for_word || !this.#word.value || /[a-z]/.test(letter))
      return this.play({ letter });
    this.#word.value += letter;
    this.#word.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target, metaKey, ctrlKey, altKey, repeat } = event;
    if (repeat || !this.screen || !(target instanceof HTMLElement)) return;
    if (target === this.#word && key === "Escape") this.#element.focus();
    if (target === this.#word && key === "/" && this.#word.value) {
      event.preventDefault();
      this.#word.select();
    }
    if (target.closest("input, select, textarea, dialog")) return;
    if (isOver(this.screen)) {
      const isMeant = performance.now() - this.#endedAt > REFLEX_MS;
      if (key === "Enter" && isMeant && !target.matches("button, a, summary"))
        document.getElementById("onward")?.click();
      return;
    }
    // Ctrl with Alt is AltGr, and Alt alone is the Mac's Option. Both type letters beyond a to z.
    const isChord = metaKey || (ctrlKey && !altKey) || (altKey && !ctrlKey && /^[a-z]$/i.test(key));
    if (key === "/" && !isChord) {
      event.preventDefault();
      this.#word.focus();
    }
    if (isChord || !/^\p{L}$/u.test(key)) return;
    // Whoever is asked for a word starts typing it, and those letters are no guesses.
    if (this.screen.asks_for_word && this.#word.isConnected) return this.#word.focus();
    // Many follow a letter with Enter, which must not press whatever had the focus.
    if (target.matches("button, a")) this.#element.focus({ preventScroll: true });
    this.play({ letter: key });
  }

  /**
   * @param {Screen} screen
   * @param {boolean} isVote
   */
  #controls(screen, isVote) {
    this.#hint.hidden = screen.class?.room.hints === false;
    const inputs = [!isVote && this.#form, this.#keyboard?.element];
    return [...inputs, this.#driver.aside?.(screen)];
  }
}

/** @param {Screen} screen */
export function isOver({ view, class: inClass }) {
  return Boolean(view.ending || inClass?.room.closed);
}

/** @param {Screen} screen */
export function quote({ game, moves }) {
  return { game, moves };
}

/**
 * The button that Enter presses once a game is over.
 * @param {string} label
 * @param {() => unknown} action
 */
export function onward(label, action) {
  return button(label, action, { id: "onward", class: "primary" });
}

/**
 * The host and the picture on the wall, and the tiles on the table.
 * @param {Screen} screen
 * @param {Screen | undefined} before Given when a guess has just been answered, which is animated.
 * @param {boolean} isVote
 */
function scene(screen, before, isVote) {
  const { view, text } = screen;
  const heading = [
    screen.class?.heading ?? text.heading,
    !screen.class && foreignName(view.language),
  ];
  const speech = screen.host.line ?? view.category;
  return h(
    "section",
    { class: `scene felt ${before ? "moving" : ""} ${view.ending?.won ? "won" : ""}` },
    h(
      "div",
      { class: "wall" },
      h(
        "hgroup",
        {},
        h(
          "h1",
          { class: "eyebrow" },
          [...heading, screen.host.line && view.category].filter(Boolean).join(" · "),
        ),
        text.result && h("h2", { id: "result", tabindex: -1 }, text.result),
      ),
      h(
        "div",
        { class: "speech" },
        speech &&
          h("p", { class: screen.host.line ? "bubble" : "bubble category", dir: "auto" }, speech),
      ),
      h("figure", { class: "dealer" }, host(screen.host.mood)),
      h("figure", { class: "drawing" }, picture(screen, before?.picture.length ?? Infinity)),
    ),
    h(
      "div",
      { class: "baize" },
      view.meaning && h("p", { class: "meaning", dir: "auto" }, view.meaning),
      tiles(screen, Boolean(before)),
      isOver(screen) ? outcome(screen) : [message(screen, isVote), counters(screen, before)],
    ),
  );
}

/**
 * What the latest guess did. Its height is fixed, so that nothing moves.
 * @param {Screen} screen
 * @param {boolean} isVote
 */
function message({ view, text, objection }, isVote) {
  const isHit = Boolean(view.turns[view.turns.length - 1]?.places.length);
  const lines = objection
    ? [h("p", { class: "notice" }, objection)]
    : [
        text.turn &&
          h(
            "p",
            { class: isHit ? "turn hit" : "turn miss" },
            icon(isHit ? "check" : "cross"),
            text.turn,
          ),
        text.hint && h("p", { class: "notice", dir: "auto" }, text.hint),
        text.remark && h("p", { class: view.meaning ? "notice" : "faint" }, text.remark),
        !text.turn && !text.hint && h("p", { class: "faint" }, isVote ? t("vote") : text.premise),
      ];
  return h("div", { class: "message", tabindex: 0, role: "note" }, lines);
}

/** @param {Screen} screen */
function outcome({ view: { ending, language, meaning }, text, objection }) {
  if (!ending) return [];
  const clue = ending.clue !== meaning && ending.clue;
  // The tiles are capitals, so an answer that was written otherwise is also given as written.
  const hasCase = ending.answer !== ending.answer.toLowerCase();
  return [
    (clue || hasCase || meaning) &&
      h(
        "p",
        {},
        h("strong", { lang: language, dir: "auto" }, ending.answer),
        clue && [" – ", h("bdi", {}, clue)],
      ),
    (objection ?? text.remark) && h("p", { class: "notice" }, objection ?? text.remark),
    text.standing && h("p", { class: "faint standing" }, text.standing),
  ];
}
