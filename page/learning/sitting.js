// A sitting or a test: one card at a time, and one box that keeps the focus and a phone's keyboard.

import { ask, gameAddress, listAddress } from "../core/api.js";
import { announce, fill, form, h, replaceFragment, warn } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../core/text.js";
import { recap } from "./recap.js";
import { speaker } from "./voice.js";

/** @typedef {import("../types.js").Screen & {lesson: import("../types.js").Lesson}} Round */

/** A right answer stays this long before the next word comes by itself. */
const PRAISE_MS = 900;
/** For this long after the card changes, Enter alone was meant for the card before. */
const REFLEX_MS = 400;
const RUNGS = ["half", "blanks", "recall"];
const TONES = { right: "hit", nearly: "notice", plain: "" };

export class Sitting {
  #round;
  #visit;
  #isBusy = false;
  #deafUntil = 0;
  #timer = 0;
  #box = h("input", {
    id: "answer",
    dir: "auto",
    maxlength: 200,
    "aria-label": t("your-answer"),
    placeholder: t("your-answer"),
    "aria-describedby": "prompt",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    input: () => this.#typeAhead(),
  });
  #submit = h("button", { id: "submit", class: "primary", mousedown: keepFocus });
  #form = form({ class: "entry" }, () => this.#enter(), this.#box, this.#submit);

  /**
   * @param {import("../app.js").Visit} visit
   * @param {Round} round
   */
  constructor(visit, round) {
    this.#visit = visit;
    this.#round = round;
    visit.root.className = "sitting narrow";
    visit.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  start() {
    const { view, lesson } = this.#round;
    if (view.ending && lesson.summary) this.#showRecap();
    else if (view.ending && lesson.settings.test) this.#next();
    else this.#draw();
  }

  #enter() {
    const typed = this.#box.value.trim();
    const isUnchanged = !typed || typed === this.#round.lesson.question.feedback?.keeps;
    if (isUnchanged && performance.now() < this.#deafUntil) return;
    if (this.#round.view.ending) this.#next();
    else if (typed) this.#play({ answer: typed });
    // In a test, a stray Enter must not cost a mark.
    else if (!this.#round.lesson.settings.test) this.#play("show");
  }

  /** A late Enter, which was meant to do this, must not show the next word. */
  #goOnUnasked() {
    this.#deafUntil = performance.now() + PRAISE_MS;
    this.#next();
  }

  /** Whoever starts typing after a right answer wants the next word. */
  #typeAhead() {
    if (this.#timer) this.#next();
  }

  /** @param {import("../types.js").Command} command */
  #play(command) {
    const { game, moves } = this.#round;
    const sent = this.#box.value;
    return this.#request(async () => {
      const round = /** @type {Round} */ (
        await ask("screen", { ask: "play", quote: { game, moves }, command })
      );
      if (!round.lesson) return round;
      const isKept = !round.view.ending && (round.objection || command === "hint");
      const typedSince = this.#box.value.startsWith(sent) ? this.#box.value.slice(sent.length) : "";
      if (!isKept) this.#box.value = round.lesson.question.feedback?.keeps ?? typedSince;
      const goesOn = round.view.ending && round.lesson.settings.test && !round.lesson.summary;
      return goesOn ? ask("screen", { ask: "next", game }) : round;
    });
  }

  #next() {
    const { game, lesson } = this.#round;
    // What was typed under a word that is on show is no answer to the next.
    if (!this.#timer) this.#box.value = "";
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (lesson.summary) return this.#showRecap();
    return this.#request(() => ask("screen", { ask: "next", game }));
  }

  /** @param {() => Promise<import("../types.js").Screen>} send */
  async #request(send) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    warn("");
    try {
      const screen = await send();
      if (this.#visit.signal.aborted) return;
      // The list has been deleted elsewhere.
      if (!screen.lesson) return location.replace("#/");
      this.#round = /** @type {Round} */ (screen);
      replaceFragment(gameAddress(screen.game));
      if (screen.lesson.summary && screen.lesson.settings.test) return this.#showRecap();
      this.#draw();
      const { feedback } = screen.lesson.question;
      if (screen.view.ending && feedback?.tone === "right")
        this.#timer = window.setTimeout(() => this.#goOnUnasked(), PRAISE_MS);
    } finally {
      this.#isBusy = false;
    }
  }

  #showRecap() {
    const { game } = this.#round;
    const onward = () => this.#request(() => ask("screen", { ask: "next", game }));
    this.#box.value = "";
    fill(this.#visit.root, recap(this.#round, onward));
    this.#visit.root.querySelector("h1")?.focus();
  }

  #draw() {
    const { view, lesson, objection } = this.#round;
    const { question, settings } = lesson;
    const isLast = Boolean(lesson.summary);
    this.#deafUntil = Math.max(this.#deafUntil, performance.now() + REFLEX_MS);
    this.#box.lang = view.language;
    this.#submit.textContent = t(
      isLast ? "see-results" : view.ending || settings.test ? "next-word" : "check-answer",
    );
    fill(
      this.#visit.root,
      h(
        "div",
        { class: "title" },
        h(
          "a",
          {
            class: "button icon-button",
            href: listAddress(settings.list),
            "aria-label": t("to-list"),
          },
          icon("back"),
        ),
        // Not the list's name, which may be made of its first words.
        h("h1", {}, t(settings.test ? "test-title" : "learn")),
        h("span", { id: "count" }, lesson.count),
      ),
      h("progress", { value: lesson.done, "aria-labelledby": "count" }),
      card(this.#round),
      this.#form,
      !view.ending && this.#helpers(),
      !view.ending && question.keys.length > 0 && this.#keys(),
    );
    this.#box.focus({ preventScroll: true });
    const said = objection ?? question.feedback?.text;
    announce(
      said ?? view.meaning,
      question.answer,
      question.shows_blanks ? this.#round.text.outline : null,
      view.ending ? lesson.returns : question.instruction,
    );
  }

  #helpers() {
    const { question, settings } = this.#round.lesson;
    const canHelp = !settings.test && !question.answer;
    /**
     * @param {import("../core/text.js").Label} label
     * @param {"show" | "hint"} command
     */
    const helper = (label, command) =>
      h(
        "button",
        {
          type: "button",
          class: command === "hint" && "repeats",
          mousedown: keepFocus,
          click: () => this.#play(command),
        },
        command === "hint" && icon("bulb"),
        t(label),
      );
    return h(
      "div",
      { class: "helpers" },
      canHelp
        ? [helper("show-word", "show"), helper("give-letter", "hint")]
        : helper("skip-word", "show"),
    );
  }

  #keys() {
    const key = (/** @type {string} */ letter) => {
      const click = () => {
        const { selectionStart, selectionEnd } = this.#box;
        this.#box.setRangeText(letter, selectionStart ?? 0, selectionEnd ?? 0, "end");
        this.#box.focus();
      };
      return h("button", { type: "button", class: "repeats", mousedown: keepFocus, click }, letter);
    };
    const { view, lesson } = this.#round;
    return h(
      "div",
      { class: "letters", role: "group", lang: view.language, "aria-label": t("special-letters") },
      lesson.question.keys.map(key),
    );
  }
}

/** @param {Event} event */
function keepFocus(event) {
  event.preventDefault();
}

/** @param {Round} round */
function card({ view, lesson, text, objection }) {
  const { question, settings, returns } = lesson;
  const { feedback, answer, speech, language } = question;
  const voice = speech && speaker(speech, language);
  const tone = objection ? "notice" : TONES[feedback?.tone ?? "plain"];
  return h(
    "section",
    { class: "card felt flashcard" },
    h(
      "div",
      { class: "title" },
      h("p", { class: "eyebrow", dir: "auto" }, !settings.test && view.category),
      question.is_climbing && ladder(RUNGS.indexOf(question.rung)),
    ),
    h(
      "h2",
      { id: "prompt", dir: "auto", lang: settings.turned && language },
      view.meaning ?? view.category ?? "?",
      settings.turned && voice,
    ),
    h(
      "div",
      { class: "cue" },
      question.shows_blanks && blanks(view, text.outline),
      answer &&
        h(
          "p",
          { class: "solution", dir: "auto" },
          h("strong", { lang: view.language }, answer),
          !settings.turned && voice,
        ),
      feedback?.typed.length ? marked(feedback.typed) : null,
    ),
    h(
      "p",
      { class: "verdict" },
      h("b", { class: tone }, tone === "hit" && icon("check"), objection ?? feedback?.text),
      h("span", { class: "faint" }, view.ending ? returns : !objection && question.instruction),
    ),
  );
}

/**
 * Steps that fill as a word climbs. The instruction tells a screen reader the same.
 * @param {number} rung From 0.
 */
function ladder(rung) {
  const steps = RUNGS.map((_, at) => h("i", { class: at <= rung && "reached", "--at": at }));
  return h("span", { class: "ladder", "aria-hidden": "true" }, steps);
}

/**
 * @param {import("../types.js").View} view
 * @param {string} spoken
 */
function blanks({ tiles, right_to_left }, spoken) {
  /** @type {HTMLElement[][]} */
  const words = [[]];
  for (const { kind, text } of tiles)
    if (text === " ") words.push([]);
    else words[words.length - 1].push(h("i", { class: `is-${kind}` }, kind !== "blank" && text));
  return h(
    "div",
    { class: "blanks", role: "img", dir: right_to_left ? "rtl" : "ltr", "aria-label": spoken },
    words.map((word) => h("span", {}, word)),
  );
}

/** @param {import("../types.js").Piece[]} pieces */
function marked(pieces) {
  return h(
    "p",
    { class: "typed" },
    h("span", { class: "faint" }, t("you-typed")),
    h(
      "bdi",
      {},
      pieces.map(({ text, fit }) => (fit === "right" ? text : h("mark", {}, text))),
    ),
  );
}
