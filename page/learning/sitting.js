// A sitting or a test: one card at a time, and one box that keeps the focus and a phone's keyboard.

import { ask } from "../core/api.js";
import { address, replaceFragment } from "../core/navigation.js";
import { announce, warn } from "../core/notices.js";
import { t } from "../core/text.js";
import { quote } from "../game/game.js";
import { div, fill, focusOn, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { answerInput, form, iconButton } from "../ui/widgets.js";
import { flashcard } from "./flashcard.js";
import { recap } from "./recap.js";
import { roundOf } from "./round.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Command, Request } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Round } from "./round.js" */

/** A right answer stays this long before the next word comes by itself. */
const PRAISE_MS = 900;
/** For this long after the card changes, Enter alone was meant for the card before. */
const REFLEX_MS = 400;

export class Sitting {
  #round;
  #visit;
  #isBusy = false;
  #ignoresEnterUntil = 0;
  /** Runs while a right answer is on show. */
  #praiseTimer = 0;
  #box = answerInput(t("your-answer"), {
    id: "answer",
    "aria-describedby": "prompt",
    enterkeyhint: "go",
    input: () => this.#typeAhead(),
  });
  #submit = h("button", { id: "submit", class: "primary", mousedown: keepFocus });
  #form = form("entry", () => this.#enter(), this.#box, this.#submit);

  /**
   * @param {Visit} visit
   * @param {Round} round
   */
  constructor(visit, round) {
    this.#visit = visit;
    this.#round = round;
    visit.root.className = "sitting narrow";
    visit.signal.addEventListener("abort", () => clearTimeout(this.#praiseTimer));
  }

  start() {
    const { screen, sitting } = this.#round;
    if (screen.view.ending && (sitting.summary || sitting.settings.test)) this.#next();
    else this.#draw();
  }

  #enter() {
    const { screen, sitting } = this.#round;
    const typed = this.#box.value.trim();
    const isUnchanged = !typed || typed === sitting.question.feedback?.keeps;
    if (isUnchanged && performance.now() < this.#ignoresEnterUntil) return;
    if (screen.view.ending) this.#next();
    else if (typed) this.#play({ answer: typed });
    // In a test, a stray Enter must not cost a mark.
    else if (!sitting.settings.test) this.#play("show");
  }

  /** Goes on after a right answer. A late Enter, which was meant to do that, is ignored. */
  #endPraise() {
    this.#ignoresEnterUntil = performance.now() + PRAISE_MS;
    this.#next();
  }

  /** Whoever starts typing after a right answer wants the next word. */
  #typeAhead() {
    if (this.#praiseTimer) this.#next();
  }

  /** @param {Command} command */
  #play(command) {
    const sent = this.#box.value;
    return this.#request(async () => {
      const round = await askRound({ ask: "play", quote: quote(this.#round.screen), command });
      if (!round) return null;
      const { screen, sitting } = round;
      const keepsTyping = !screen.view.ending && (screen.objection || command === "hint");
      const typedSince = this.#box.value.startsWith(sent) ? this.#box.value.slice(sent.length) : "";
      if (!keepsTyping) this.#box.value = sitting.question.feedback?.keeps ?? typedSince;
      // A test shows no answer until its end.
      const goesOn = screen.view.ending && sitting.settings.test && !sitting.summary;
      return goesOn ? this.#askNext() : round;
    });
  }

  #askNext() {
    return askRound({ ask: "next", game: this.#round.screen.game });
  }

  #next() {
    // What was typed under a word that is on show is no answer to the next.
    if (!this.#praiseTimer) this.#box.value = "";
    clearTimeout(this.#praiseTimer);
    this.#praiseTimer = 0;
    if (this.#round.sitting.summary) this.#showRecap();
    else this.#request(() => this.#askNext());
  }

  /**
   * Shows the round that a request gives. While one is under way, others are dropped.
   * @param {() => Promise<Round | null>} send
   */
  async #request(send) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    warn("");
    try {
      const round = await send();
      if (this.#visit.signal.aborted) return;
      // Without a round, the list has been deleted elsewhere.
      if (round) this.#show(round);
      else location.replace("#/");
    } finally {
      this.#isBusy = false;
    }
  }

  /** @param {Round} round */
  #show(round) {
    const { screen, sitting } = round;
    this.#round = round;
    replaceFragment(address("play", screen.game));
    if (sitting.summary && sitting.settings.test) return this.#showRecap();
    this.#draw();
    if (screen.view.ending && sitting.question.feedback?.tone === "right") {
      this.#praiseTimer = setTimeout(() => this.#endPraise(), PRAISE_MS);
    }
  }

  #showRecap() {
    const goOn = () => this.#request(() => this.#askNext());
    this.#box.value = "";
    fill(this.#visit.root, recap(this.#round, goOn));
    this.#visit.root.querySelector("h1")?.focus();
  }

  #draw() {
    const { screen, sitting, meaning } = this.#round;
    const { view, text, objection } = screen;
    const { question, settings } = sitting;
    this.#ignoresEnterUntil = Math.max(this.#ignoresEnterUntil, performance.now() + REFLEX_MS);
    this.#box.lang = view.language;
    this.#submit.textContent = submitLabel(this.#round);
    fill(
      this.#visit.root,
      div(
        "title",
        iconButton("back", t("to-list"), address("list", settings.list)),
        // Not the list's name, which may be made of its first words.
        h("h1", t(settings.test ? "test-title" : "learn")),
        h("span", { id: "count" }, sitting.count),
      ),
      h("progress", { value: sitting.done, "aria-labelledby": "count" }),
      flashcard(this.#round),
      this.#form,
      !view.ending && [this.#helpers(), question.keys.length > 0 && this.#keys()],
    );
    focusOn(this.#box);
    announce(
      objection ?? question.feedback?.text ?? meaning,
      question.answer,
      question.shows_blanks && text.outline,
      view.ending ? sitting.returns : question.instruction,
    );
  }

  #helpers() {
    const { question, settings } = this.#round.sitting;
    const canHelp = !settings.test && !question.answer;
    return div(
      "helpers",
      besideBox(t(canHelp ? "show-word" : "skip-word"), () => this.#play("show")),
      canHelp && besideBox([icon("bulb"), t("give-letter")], () => this.#play("hint"), "repeats"),
    );
  }

  /** The letters that the learner's own keyboard may lack. */
  #keys() {
    const { screen, sitting } = this.#round;
    return h(
      "div",
      {
        class: "letters",
        role: "group",
        lang: screen.view.language,
        "aria-label": t("special-letters"),
      },
      sitting.question.keys.map((letter) => besideBox(letter, () => this.#type(letter), "repeats")),
    );
  }

  /** @param {string} letter */
  #type(letter) {
    const { selectionStart, selectionEnd } = this.#box;
    this.#box.setRangeText(letter, selectionStart ?? 0, selectionEnd ?? 0, "end");
    this.#box.focus();
  }
}

/** @param {Request} request */
async function askRound(request) {
  return roundOf(await ask("screen", request));
}

/** @param {Round} round */
function submitLabel({ screen, sitting }) {
  if (sitting.summary) return t("see-results");
  return t(screen.view.ending || sitting.settings.test ? "next-word" : "check-answer");
}

/**
 * A button that leaves the focus in the box.
 * @param {Content} label
 * @param {() => unknown} click
 * @param {string} [classes]
 */
function besideBox(label, click, classes) {
  return h("button", { type: "button", class: classes, mousedown: keepFocus, click }, label);
}

/** @param {Event} event */
function keepFocus(event) {
  event.preventDefault();
}
