// A sitting or a test: one card at a time, and one box that keeps the focus and a phone's keyboard.

import { ask, leaveIfPlayerChanges } from "../core/api.js";
import { address, replaceFragment } from "../core/navigation.js";
import { announce, warn } from "../core/notices.js";
import { t } from "../core/text.js";
import { confirmed } from "../ui/dialog.js";
import { div, fill, focusOn, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { answerInput, button, faint, form, iconButton } from "../ui/widgets.js";
import { flashcard } from "./flashcard.js";
import { recap } from "./recap.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { LearnersCommand, SittingScreen } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */

/** A right answer stays this long before the next word comes by itself. */
const PRAISE_MS = 900;
/** For this long after the card changes, Enter alone was meant for the card before. */
const REFLEX_MS = 400;

/**
 * @param {Visit} visit
 * @param {string} [list]
 * @param {string} [sitting]
 */
export async function showSitting(visit, list = "", sitting = "") {
  const screen = await ask("sitting", { ask: "sitting", list, sitting });
  leaveIfPlayerChanges(visit.signal);
  if (!visit.signal.aborted) new Sitting(visit, screen).start();
}

class Sitting {
  #screen;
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
    // A key that is held down must not give up one word after another.
    keydown: (event) => event.key === "Enter" && event.repeat && event.preventDefault(),
  });
  #submit = h("button", { id: "submit", class: "primary", mousedown: keepFocus });
  #form = form("entry", () => this.#enter(), this.#box, this.#submit);

  /**
   * @param {Visit} visit
   * @param {SittingScreen} screen
   */
  constructor(visit, screen) {
    this.#visit = visit;
    this.#screen = screen;
    visit.root.classList.add("narrow");
    visit.signal.addEventListener("abort", () => clearTimeout(this.#praiseTimer));
  }

  start() {
    const { is_round_over, summary, plan } = this.#screen;
    if (summary || (is_round_over && plan.test)) this.#next();
    else this.#draw();
  }

  #enter() {
    const { is_round_over, feedback, plan } = this.#screen;
    const typed = this.#box.value.trim();
    const isUnchanged = !typed || typed === feedback?.keeps;
    if (isUnchanged && performance.now() < this.#ignoresEnterUntil) return;
    if (is_round_over) this.#next();
    else if (typed) this.#play({ answer: typed });
    // In a test, a stray Enter must not cost a mark.
    else if (!plan.test) this.#play("show");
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

  /** @param {LearnersCommand} command */
  #play(command) {
    const sent = this.#box.value;
    const { id: sitting, plan, state: expected } = this.#screen;
    return this.#request(async () => {
      const next = await ask("sitting", {
        ask: "answer",
        list: plan.list,
        sitting,
        expected,
        command,
      });
      const keepsTyping = !next.is_round_over && (next.objection || command === "hint");
      const typedSince = this.#box.value.startsWith(sent) ? this.#box.value.slice(sent.length) : "";
      if (!keepsTyping) this.#box.value = next.feedback?.keeps ?? typedSince;
      // A test shows no answer until its end.
      const goesOn = next.is_round_over && plan.test && !next.summary;
      return goesOn ? this.#askNext() : next;
    });
  }

  #askNext() {
    const { id, plan } = this.#screen;
    return ask("sitting", { ask: "next-word", list: plan.list, sitting: id });
  }

  #next() {
    // What was typed under a word that is on show is no answer to the next.
    if (!this.#praiseTimer) this.#box.value = "";
    clearTimeout(this.#praiseTimer);
    this.#praiseTimer = 0;
    if (this.#screen.summary) this.#showRecap();
    else this.#request(() => this.#askNext());
  }

  /**
   * Shows the round that a request gives. While one is under way, others are dropped.
   * @param {() => Promise<SittingScreen>} send
   */
  async #request(send) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    warn("");
    try {
      const screen = await send();
      if (!this.#visit.signal.aborted) this.#show(screen);
    } finally {
      this.#isBusy = false;
    }
  }

  /** @param {SittingScreen} screen */
  #show(screen) {
    this.#screen = screen;
    // After the recap comes another sitting.
    replaceFragment(address("sitting", screen.plan.list, screen.id));
    if (screen.summary && screen.plan.test) return this.#showRecap();
    this.#draw();
    if (screen.is_round_over && screen.feedback?.tone === "right") {
      this.#praiseTimer = setTimeout(() => this.#endPraise(), PRAISE_MS);
    }
  }

  async #end() {
    if (!(await confirmed(t("end-test"), t("end-test-question")))) return;
    await this.#request(() => ask("sitting", { ask: "end-test" }));
  }

  #showRecap() {
    const goOn = () => this.#request(() => this.#askNext());
    this.#box.value = "";
    fill(this.#visit.root, recap(this.#screen, goOn));
    this.#visit.root.querySelector("h1")?.focus();
  }

  #draw() {
    const screen = this.#screen;
    const { plan } = screen;
    this.#ignoresEnterUntil = Math.max(this.#ignoresEnterUntil, performance.now() + REFLEX_MS);
    this.#box.lang = screen.answer_language;
    this.#submit.textContent = submitLabel(screen);
    fill(
      this.#visit.root,
      div(
        "title",
        screen.is_binding
          ? iconButton("back", t("first-page"), "#/")
          : iconButton("back", t("to-list"), address("list", plan.list)),
        // Not the list's name, which may be made of its first words.
        h("h1", t(plan.test ? "test-title" : "learn")),
        h("span", { id: "count", class: !plan.test && "unseen" }, screen.count),
      ),
      h("progress", { value: screen.done, "aria-labelledby": "count" }),
      flashcard(screen),
      this.#form,
      !screen.is_round_over && [this.#helpers(), screen.keys.length > 0 && this.#keys()],
      screen.is_binding &&
        div(
          "helpers",
          faint(t("test-binding", this.#visit.player.label)),
          button(t("end-test"), () => this.#end()),
        ),
    );
    focusOn(this.#box);
    announce(
      screen.objection ?? screen.feedback?.text ?? screen.prompt,
      screen.answer,
      screen.host?.line,
      screen.blanks?.spoken,
      screen.is_round_over ? screen.returns : screen.instruction,
    );
  }

  #helpers() {
    const { answer, plan, has_hints } = this.#screen;
    const canHelp = !plan.test && !answer;
    return div(
      "helpers",
      besideBox(t(canHelp ? "show-word" : "skip-word"), () => this.#play("show")),
      canHelp &&
        has_hints &&
        besideBox([icon("bulb"), t("give-letter")], () => this.#play("hint"), "repeats"),
    );
  }

  /** The letters that the learner's own keyboard may lack. */
  #keys() {
    const { answer_language, keys } = this.#screen;
    return h(
      "div",
      {
        class: "letters",
        role: "group",
        lang: answer_language,
        translate: "no",
        "aria-label": t("special-letters"),
      },
      keys.map((letter) => besideBox(letter, () => this.#type(letter), "repeats")),
    );
  }

  /** @param {string} letter */
  #type(letter) {
    const { selectionStart, selectionEnd } = this.#box;
    this.#box.setRangeText(letter, selectionStart ?? 0, selectionEnd ?? 0, "end");
    this.#box.focus();
  }
}

/** @param {SittingScreen} screen */
function submitLabel({ summary, is_round_over, plan }) {
  if (summary) return t("see-results");
  return t(is_round_over || plan.test ? "next-word" : "check-answer");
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
