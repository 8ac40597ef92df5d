// The game screen, alone, on a pupil's phone and on the projector. It only shows and asks.

import { counters, Keyboard, picture, tiles } from "./board.js";
import { announce, button, fill, form, h, warn } from "./dom.js";
import { foreignName, t } from "./text.js";

/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {import("./types.js").Command} Command */
/** @typedef {import("./dom.js").Child} Child */

/**
 * @typedef {object} Driver What differs between the places where a game shows.
 * @property {(screen: Screen, command: Command) => Promise<Screen>} play
 * @property {(screen: Screen) => Child[]} afterwards In place of the keys, once it is over.
 * @property {(screen: Screen) => Child[]} below Under the board, made once for each ending.
 * @property {(screen: Screen) => Child} [aside] Under the keys, or on a projector beside them.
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
  #isWarned = false;
  #root;
  #driver;
  #side = h("div", { class: "side" });
  #middle = h("div", { class: "middle" });
  #table = h("div", { class: "table" }, this.#side, this.#middle);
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
  #hint = h("button", { id: "hint", type: "button", click: () => this.#askForHint() }, t("hint"));
  #form = form(
    { class: "answer" },
    () => this.play({ answer: this.#word.value }),
    this.#word,
    h("button", { id: "guess" }, t("guess")),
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
    const isAnswer = command !== "hint" && "answer" in command;
    if (command !== "hint" && "letter" in command) this.#keyboard?.press(command.letter);
    this.#likesTyping = isAnswer;
    this.request(async (screen) => {
      if (screen.game !== game || isOver(screen)) return screen;
      const next = await this.#driver.play(screen, command);
      // An answer that was turned back or nearly right stays, to be corrected.
      const isDone =
        next.view.ending || !(next.objection || (next.view.meaning && next.text.remark));
      if (isAnswer && isDone) this.#word.value = "";
      if (isAnswer && isDone && !next.view.meaning) this.#word.blur();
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
    const { view, text, objection, lesson } = screen;
    const before = this.screen?.game === screen.game ? this.screen : undefined;
    const isNewTurn = before?.view.turns.length !== view.turns.length;
    const hasEnded = isOver(screen) && !(before && isOver(before));
    const language = !screen.class && foreignName(view.language);
    this.screen = screen;
    if (!before) {
      this.#keyboard = new Keyboard(view, (letter) => this.#tap(letter));
      this.#word.value = "";
    }
    if (hasEnded) [this.#endedAt, this.#below] = [performance.now(), this.#driver.below(screen)];
    this.#keyboard?.show(screen);
    this.#table.classList.toggle("still", !isNewTurn || (!before && !view.ending));
    this.#table.classList.toggle("over", isOver(screen));
    warn("");
    fill(
      this.#side,
      picture(screen, before?.picture.length ?? Infinity),
      counters(screen),
      this.#driver.leads && !isOver(screen) && this.#driver.aside?.(screen),
    );
    fill(
      this.#middle,
      view.category && h("p", { class: "category", dir: "auto" }, view.category),
      view.meaning && h("p", { class: "meaning", dir: "auto" }, view.meaning),
      tiles(screen),
      isOver(screen)
        ? [...outcome(screen), ...this.#driver.afterwards(screen)]
        : this.#controls(screen),
    );
    fill(
      this.#root,
      h(
        "div",
        { class: "title" },
        h("h1", {}, screen.class?.heading ?? text.heading),
        !this.#driver.leads &&
          h("span", {}, lesson?.known ?? [language && `${language} · `, screen.name]),
      ),
      lesson && h("progress", { value: lesson.done, "aria-label": t("sitting") }),
      this.#table,
      isOver(screen) && this.#below,
    );

    if (objection) announce(objection);
    else if (view.ending) announce(text.result, t("answer-is", view.ending.answer), text.remark);
    else announce(isNewTurn ? text.spoken : text.hint, text.remark);
    // Not the button, which a key that was meant for the game would press.
    if (hasEnded && before) this.#root.querySelector("h2")?.focus({ preventScroll: true });
    if (!before && this.#likesTyping && view.meaning) this.#word.focus({ preventScroll: true });
  }

  /** Only the first try at a daily game counts, so the cost is said first. */
  #askForHint() {
    const view = this.screen?.view;
    if (this.#isWarned || !view?.date || view.practice || view.hints_used > 0) this.play("hint");
    else warn(t("hint-costs"));
    this.#isWarned = true;
  }

  /**
   * In mid-word, a key that the learner's own keyboard may lack types its letter.
   * @param {string} letter
   */
  #tap(letter) {
    if (!this.screen?.view.meaning || !this.#word.value || /[a-z]/.test(letter))
      return this.play({ letter });
    this.#word.value += letter;
    this.#word.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target, metaKey, ctrlKey, altKey } = event;
    if (
      event.repeat ||
      !(target instanceof HTMLElement) ||
      target.matches("input, select, textarea")
    )
      return;
    // Ctrl with Alt is AltGr, and Alt alone is the Mac's Option. Both type letters beyond a to z.
    const isChord = metaKey || (ctrlKey && !altKey) || (altKey && !ctrlKey && /^[a-z]$/i.test(key));
    const isLetter = !isChord && /^\p{L}$/u.test(key);
    // Whoever is asked for a word starts typing it, and those letters are no guesses.
    if (isLetter && this.screen?.view.meaning && this.#word.isConnected) this.#word.focus();
    else if (isLetter) this.play({ letter: key });
    if (key !== "Enter" || target.matches("button, a, summary") || !this.screen) return;
    event.preventDefault();
    if (!isOver(this.screen)) this.#word.focus();
    else if (performance.now() - this.#endedAt > REFLEX_MS)
      document.getElementById("onward")?.click();
  }

  /** @param {Screen} screen */
  #controls(screen) {
    const { view, text, objection, class: inClass } = screen;
    const isVote = inClass?.room.together && !this.#driver.leads;
    const kind = view.turns[view.turns.length - 1]?.places.length ? "hit" : "miss";
    const lines = objection
      ? [h("p", { class: "notice" }, objection)]
      : [
          text.turn && h("p", { class: `turn ${kind}` }, text.turn),
          text.hint && h("p", { class: "hint", dir: "auto" }, text.hint),
          text.remark && h("p", { class: view.meaning ? "notice" : "faint" }, text.remark),
          !text.turn && !text.hint && h("p", { class: "faint" }, isVote ? t("vote") : text.premise),
        ];
    this.#hint.hidden = inClass?.room.hints === false;
    const inputs = [this.#keyboard?.element, !isVote && this.#form];
    // Its height is fixed, so the keys never move.
    const message = h("div", { class: "message", tabindex: 0, role: "note" }, lines);
    return [
      message,
      ...(view.meaning ? inputs.reverse() : inputs),
      !this.#driver.leads && this.#driver.aside?.(screen),
    ];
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

/** @param {Screen} screen */
function outcome({ view: { ending, language, meaning }, text, objection }) {
  if (!ending) return [];
  const clue = ending.clue !== meaning && ending.clue;
  return [
    h("h2", { id: "result", class: ending.won ? "hit" : "miss", tabindex: -1 }, text.result),
    h(
      "p",
      {},
      h("strong", { lang: language, dir: "auto" }, ending.answer),
      clue && [" – ", h("bdi", {}, clue)],
    ),
    (objection ?? text.remark) && h("p", { class: "notice" }, objection ?? text.remark),
    text.standing && h("p", { class: "faint" }, text.standing),
  ];
}
