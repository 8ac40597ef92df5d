// The game screen: it draws what each reply says, and passes on taps and keys. What differs
// between the places where a game shows comes from a driver.

import { messageOf } from "../core/errors.js";
import { announce, warn } from "../core/notices.js";
import { t } from "../core/text.js";
import { openDialog } from "../ui/dialog.js";
import { fill, focusOn, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { answerInput, button, form, inline } from "../ui/widgets.js";
import { cardsOnTable } from "./hand.js";
import { Keyboard } from "./keyboard.js";
import { scene } from "./scene.js";

/** @import { Command } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Screen } from "./board.js" */
/** @import { Presentation } from "./scene.js" */

/**
 * @template {Screen} S
 * @typedef {object} Driver
 * @property {(screen: S, command: Command) => Promise<S>} play Sends a move.
 * @property {(screen: S) => Presentation} [present]
 * @property {(screen: S) => void} [surround] Draws what is around the game, first.
 * @property {(screen: S) => Content} [underKeys] While the game is on.
 * @property {(screen: S) => Content} [afterwards] In place of the keys, once it is over.
 * @property {(screen: S) => Content} [below] Under the game, made once when it ends.
 */

/** For this long after a round ends, Enter was meant for the game. */
const REFLEX_MS = 600;

/** @template {Screen} S */
export class Game {
  /** What is on show. Without it, keys and requests do nothing. @type {S | undefined} */
  screen;
  /** @type {Presentation} */
  #presentation = {};
  /** @type {Keyboard | undefined} */
  #keyboard;
  /** @type {Content} */
  #below;
  /** Requests go one at a time, so that fast typing keeps its order. */
  #queue = Promise.resolve();
  #endedAt = 0;
  /** Whether the latest move was a whole answer, so that the next game starts in the box. */
  #wasTyping = false;
  #root;
  #signal;
  #driver;
  #element = h("div", { class: "game", tabindex: -1 });
  #box = answerInput(t("whole-answer"), { id: "word", required: true, enterkeyhint: "send" });
  #hint = button([icon("bulb"), t("hint")], () => this.#askForHint(), { id: "hint" });
  #send = h("button", { id: "guess", class: "primary" }, icon("next"));
  #form = form("answer", () => this.#sendBox(), this.#box, this.#send, this.#hint);

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   * @param {Driver<S>} driver
   */
  constructor(root, signal, driver) {
    this.#root = root;
    this.#signal = signal;
    this.#driver = driver;
    addEventListener("keydown", (event) => this.#press(event), { signal });
    this.#box.oninput = () => this.#box.style.setProperty("--letters", `${this.#box.value.length}`);
  }

  /**
   * Shows the screen that a request gives, when those before it are done.
   * @param {(screen: S) => Promise<S>} send
   */
  request(send) {
    this.#queue = this.#queue.then(async () => {
      // Keys that are still waiting when the visit ends must not go to the next player.
      if (!this.screen || this.#signal.aborted) return;
      try {
        const next = await send(this.screen);
        if (next !== this.screen) this.show(next);
      } catch (error) {
        // This lets go of the key that was pressed.
        if (this.screen) this.#keyboard?.show(this.screen.view, this.#presentation.vote);
        warn(messageOf(error));
      }
    });
    return this.#queue;
  }

  /** @param {S} screen */
  show(screen) {
    this.#driver.surround?.(screen);
    const backsBefore = this.#presentation.hand?.face_down;
    this.#presentation = this.#driver.present?.(screen) ?? {};
    if (this.#presentation.isClosed) {
      this.screen = undefined;
      return;
    }

    const { view } = screen;
    const before = this.screen?.state.game === screen.state.game ? this.screen : undefined;
    const isNewTurn = before?.view.turns.length !== view.turns.length;
    const hasJustEnded = view.ending && !before?.view.ending;
    this.screen = screen;
    if (!before) {
      this.#keyboard = new Keyboard(view, (letter) => this.#tap(letter));
      this.#box.value = "";
    }
    if (hasJustEnded) {
      this.#endedAt = performance.now();
      this.#below = this.#driver.below?.(screen);
    }
    const { hand } = this.#presentation;
    const cards =
      hand &&
      cardsOnTable({
        hand,
        language: view.language,
        backsBefore: before && isNewTurn ? backsBefore : undefined,
        call: (word) => this.#play({ call: word }),
      });
    // A card that lies face down can only be called.
    cards?.querySelector(".backs")?.addEventListener("click", () => focusOn(this.#box));
    this.#draw(screen, cards, isNewTurn ? before : undefined);
    announceScreen(screen, hand, isNewTurn);
    // Not the button, which a key that was meant for the game would press.
    if (hasJustEnded && before) focusOn(document.getElementById("result"));
    if (!before && this.#wasTyping && this.#presentation.asksForWord) focusOn(this.#box);
  }

  /**
   * @param {S} screen
   * @param {Content} cards
   * @param {S} [before] To animate from.
   */
  #draw(screen, cards, before) {
    const { isVote, vote, hidesHint, hand } = this.#presentation;
    this.#box.placeholder = t(hand ? "call-word" : "whole-answer");
    this.#box.setAttribute("aria-label", this.#box.placeholder);
    this.#send.setAttribute("aria-label", t(hand ? "call" : "guess"));
    const isOver = Boolean(screen.view.ending);
    this.#keyboard?.show(screen.view, vote);
    this.#hint.hidden = Boolean(hidesHint);
    this.#element.classList.toggle("over", isOver);
    const controls = isOver
      ? this.#driver.afterwards?.(screen)
      : [!isVote && this.#form, this.#keyboard?.element, this.#driver.underKeys?.(screen)];
    warn("");
    fill(this.#element, scene(screen, this.#presentation, before, cards), controls);
    fill(this.#root, this.#element, isOver && this.#below);
  }

  /**
   * Sends a move, unless the game has ended or been replaced before its turn comes.
   * @param {Command} command
   * @param {(next: S) => void} [answered]
   */
  #play(command, answered) {
    const game = this.screen?.state.game;
    this.#wasTyping = typeof command === "object" && "answer" in command;
    this.request(async (screen) => {
      if (screen.state.game !== game || screen.view.ending) return screen;
      const next = await this.#driver.play(screen, command);
      answered?.(next);
      return next;
    });
  }

  /** @param {string} letter */
  #playLetter(letter) {
    this.#keyboard?.press(letter);
    this.#play({ letter });
  }

  #sendBox() {
    const typed = this.#box.value;
    if (!this.#presentation.hand) return this.#playAnswer(typed);
    // One call leads to another, so the box is ready at once, and a phone keeps its keyboard up.
    this.#box.value = "";
    focusOn(this.#box);
    this.#play({ call: typed });
  }

  /** @param {string} answer */
  #playAnswer(answer) {
    this.#play({ answer }, ({ view, text, objection }) => {
      const { asksForWord, isCalledOut } = this.#presentation;
      // An answer that was turned back or nearly right stays, to be corrected.
      if (!isCalledOut && !view.ending && (objection || (asksForWord && text.remark))) return;
      this.#box.value = "";
      if (!asksForWord) focusOn(this.#element);
    });
  }

  #askForHint() {
    if (!this.#presentation.warnsOfHint) return this.#play("hint");
    const close = (/** @type {boolean} */ wantsHint) => {
      dialog.close();
      focusOn(this.#element);
      if (wantsHint) this.#play("hint");
    };
    const dialog = openDialog(
      t("hint"),
      h("p", t("hint-unranks")),
      inline(
        button(t("hint-anyway"), () => close(true), "primary"),
        button(t("play-on"), () => close(false), { autofocus: true }),
      ),
    );
  }

  /**
   * Guesses a letter. In mid-word, one that the player's own keyboard may lack is typed instead.
   * @param {string} letter
   */
  #tap(letter) {
    if (this.#presentation.asksForWord && this.#box.value && !/[a-z]/.test(letter)) {
      this.#box.value += letter;
      this.#box.focus();
    } else {
      this.#playLetter(letter);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target } = event;
    if (event.repeat || !this.screen || !(target instanceof HTMLElement)) return;
    if (target === this.#box) return this.#pressInBox(event);
    if (target.closest("input, select, textarea, dialog")) return;
    if (this.screen.view.ending) {
      const isMeant = performance.now() - this.#endedAt > REFLEX_MS;
      if (key === "Enter" && isMeant && !target.matches("button, a, summary")) {
        // What is drawn below the game is there to be read, so Enter does not skip it.
        /** @type {HTMLElement | null} */ (this.#element.querySelector("#onward"))?.click();
      }
      return;
    }
    if (isShortcut(event)) return;
    if (key === "/") {
      event.preventDefault();
      this.#box.focus();
    }
    if (!/^\p{L}$/u.test(key)) return;
    // Whoever is asked for a word starts typing it, and those letters are no guesses.
    if (this.#presentation.asksForWord && this.#box.isConnected) return this.#box.focus();
    // Many follow a letter with Enter, which must not press whatever had the focus.
    if (target.matches("button, a")) focusOn(this.#element);
    this.#playLetter(key);
  }

  /** @param {KeyboardEvent} event */
  #pressInBox(event) {
    if (event.key === "Escape") this.#element.focus();
    if (event.key === "/" && this.#box.value) {
      event.preventDefault();
      this.#box.select();
    }
  }
}

/**
 * Whether a key is meant for the browser. Ctrl with Alt is AltGr, and Alt alone is the Mac's
 * Option: both type letters beyond a to z.
 * @param {KeyboardEvent} event
 */
function isShortcut({ key, metaKey, ctrlKey, altKey }) {
  return metaKey || (ctrlKey && !altKey) || (altKey && !ctrlKey && /^[a-z]$/i.test(key));
}

/**
 * @param {Screen} screen
 * @param {Presentation["hand"]} hand
 * @param {boolean} isNewTurn
 */
function announceScreen({ view, text, host, objection }, hand, isNewTurn) {
  const wordsLeft = view.words_left !== null && `${t("words-left")}: ${view.words_left}`;
  const lastCard = hand?.last && t("take-last", hand.last);
  if (objection) announce(objection);
  else if (view.ending) {
    announce(text.result, t("answer-is", view.ending.answer), host.line, text.remark);
  } else if (isNewTurn) {
    announce(text.spoken, host.line, wordsLeft, hand?.spoken, lastCard, text.remark);
  } else if (hand?.news) announce(hand.news, lastCard, text.hint);
  else announce(text.hint, text.remark);
}

/**
 * The button that leads on once a game is over. In place of the keys, Enter presses it.
 * @param {string} label
 * @param {() => unknown} action
 */
export function onwardButton(label, action, classes = "primary") {
  return button(label, action, { id: "onward", class: classes });
}
