// Planning a lesson: the words, how the class plays, and the game.

import { ask } from "../core/api.js";
import { call } from "../core/http.js";
import { chosenPicture, recall, remember } from "../core/memory.js";
import { address, goTo } from "../core/navigation.js";
import { access, secret } from "../core/secret.js";
import { t } from "../core/text.js";
import { latestOnly } from "../core/timing.js";
import { modeItem, optionMenus } from "../game/options.js";
import { enterFullScreen } from "../ui/dialog.js";
import { div, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import {
  anchor,
  card,
  checkbox,
  faint,
  field,
  form,
  inline,
  menu,
  radios,
  stack,
} from "../ui/widgets.js";
import { beginMatch, matchLink } from "./match.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Catalogue, Label, LessonOptions, LessonPlan, Rules, Settings } from "../types.js" */

/** @typedef {"two-teams" | "self-paced" | "together"} LessonKind */

/**
 * @typedef {object} Occasion
 * @property {string} [list] In place of the list that was chosen last.
 * @property {string[]} words Of that list, to offer on their own.
 * @property {string} [room] The code of the room whose next game this is.
 */

/**
 * @typedef {object} LessonDraft The choices so far, which the next lesson in this tab starts from.
 * @property {string} list
 * @property {LessonKind} kind
 * @property {number} rounds What was asked for, which a short list lowers only while it is short.
 * @property {Partial<Rules>} rules
 */

const MODES = /** @type {const} */ (["evil", "puzzle", "classic"]);
const ICONS = /** @type {const} */ ({
  "self-paced": "keypad",
  together: "chart",
  "two-teams": "people",
});

/**
 * @param {Visit} visit
 * @param {string} [list]
 * @param {string[]} words
 */
export async function showLesson({ root, catalogue }, list, ...words) {
  const title = div("title", h("h1", t("play-with-class")), anchor(t("door"), "#/teachers"));
  fill(root, title, matchLink(), await planner(catalogue, { list, words }));
}

/**
 * @param {Visit} visit
 * @param {string} room
 * @param {string} [list] The room's own.
 * @param {string[]} words
 */
export async function showNextGame({ root, catalogue }, room, list, ...words) {
  const back = anchor(t("back-to-room", room), address("room", room));
  const title = div("title", h("h1", t("another-game")), back);
  fill(root, title, await planner(catalogue, { room, list, words }));
}

/**
 * Returns the cards that plan a lesson and start it.
 * @param {Catalogue} catalogue
 * @param {Occasion} occasion
 */
async function planner(catalogue, occasion) {
  /** @type {LessonDraft} */
  const draft = { rounds: 6, rules: {}, ...JSON.parse(recall("draft lesson") ?? "{}") };
  const lists = [...(await ask("lists", { ask: "lists" })), ...catalogue.languages];
  const first = lists.find(({ id }) => id === (occasion.list || draft.list)) ?? lists[0];
  const game = new GameChoices(catalogue, Boolean(await secret()), draft, occasion);
  await game.useList(first.id);
  const choice = menu(t("list"), lists, first.id, (id) => game.useList(id));
  return [
    card(t("plan-words"), inline(choice, anchor(t("door-add"), "#/add", "button"))),
    game.element,
  ];
}

/** @param {Partial<Settings>} settings */
function askOptions(settings) {
  return ask("lesson-options", { ask: "lesson-options", settings });
}

/** The cards that choose how the class plays, and the game with its rules. */
class GameChoices {
  element = stack();
  #catalogue;
  #isTeacher;
  #draft;
  #occasion;
  /** Whether an honest round shows its word's meaning. */
  #asksByMeaning = false;
  /** @type {LessonKind[]} */
  #kinds = [];
  /** Whether the occasion's words are played, where they are on offer. */
  #takesWords;
  #show = latestOnly((/** @type {LessonOptions} */ options) =>
    fill(this.element, this.#kindCard(options), this.#gameForm(options)),
  );

  /**
   * @param {Catalogue} catalogue
   * @param {boolean} isTeacher
   * @param {LessonDraft} draft
   * @param {Occasion} occasion
   */
  constructor(catalogue, isTeacher, draft, occasion) {
    this.#catalogue = catalogue;
    this.#isTeacher = isTeacher;
    this.#draft = draft;
    this.#occasion = occasion;
    this.#takesWords = !occasion.room;
    if (isTeacher) this.#kinds.push("self-paced", "together");
    if (!occasion.room) this.#kinds.push("two-teams");
    if (!this.#kinds.includes(draft.kind)) draft.kind = this.#kinds[0];
  }

  /** @param {string} id */
  async useList(id) {
    this.#draft.list = id;
    this.#keepDraft();
    const options = await askOptions({ list: id, mode: "classic", difficulty: "easy" });
    if (this.#draft.list !== id) return;
    this.#asksByMeaning = options.has_meanings;
    await this.#show(options);
  }

  #keepDraft() {
    remember("draft lesson", JSON.stringify(this.#draft));
  }

  /**
   * Draws the cards anew for some settings.
   * @param {Settings} settings
   * @returns {Promise<void>}
   */
  #update(settings, changes = {}) {
    return this.#show(askOptions({ ...settings, ...changes }));
  }

  /** @param {LessonOptions} options */
  #kindCard({ settings }) {
    const choose = (/** @type {LessonKind} */ kind) => {
      this.#draft.kind = kind;
      return this.#update(settings);
    };
    const choices = radios("kind", this.#kinds, this.#draft.kind, choose, (kind) => [
      h("span", h("strong", t(kind)), h("small", t(`${kind}-pitch`))),
      icon(ICONS[kind]),
    ]);
    return card(
      t("plan-kind"),
      h("fieldset", { class: "choices kinds", "aria-label": t("plan-kind") }, choices),
      !this.#isTeacher && faint(t(access ? "rooms-need-link" : "phones-need-program")),
    );
  }

  /** @param {LessonOptions} options */
  #gameForm(options) {
    const { settings } = options;
    const offered =
      settings.mode !== "evil" && this.#draft.list === this.#occasion.list
        ? this.#occasion.words
        : [];
    const words = this.#takesWords ? offered : [];
    const rounds = this.#roundsInput(words.length, options.most_rounds);
    const submit = h("button", { class: "big primary" }, this.#startLabel());
    const start = async () => {
      submit.disabled = true;
      try {
        await this.#begin({
          settings,
          rounds: rounds.valueAsNumber,
          rules: this.#rules(),
          asks_by_meaning: this.#asksByMeaning,
          words,
        });
      } finally {
        submit.disabled = false;
      }
    };
    return form(
      "card",
      start,
      h("h2", t("plan-game")),
      div(
        "options",
        menu(t("game"), MODES.map(modeItem), settings.mode, (mode) =>
          this.#update(settings, { mode, category: null }),
        ),
        optionMenus(this.#catalogue, options, (changes) => this.#update(settings, changes)),
        field(t("rounds"), rounds),
      ),
      faint(t(`pitch-${settings.mode}`)),
      div("checks", this.#wordBoxes(options, offered.length), this.#ruleBoxes()),
      submit,
    );
  }

  /**
   * @param {number} words How many are played on their own, if any.
   * @param {number} most
   */
  #roundsInput(words, most) {
    const max = Math.min(most, words || most);
    const value = Math.min(max, words || this.#draft.rounds);
    const input = h("input", { id: "rounds", type: "number", min: 1, max, value, required: true });
    input.addEventListener("input", () => {
      if (input.valueAsNumber) this.#draft.rounds = input.valueAsNumber;
    });
    return input;
  }

  /**
   * @param {LessonOptions} options
   * @param {number} offered How many words can be played on their own.
   */
  #wordBoxes({ settings, has_meanings }, offered) {
    const onlyThose = checkbox(t("only-hard-words", offered), this.#takesWords, (isOn) => {
      this.#takesWords = isOn;
      return this.#update(settings);
    });
    const askMeaning = checkbox(t("ask-meaning"), this.#asksByMeaning, (isOn) => {
      this.#asksByMeaning = isOn;
    });
    return [offered > 0 && onlyThose, has_meanings && settings.mode !== "evil" && askMeaning];
  }

  #ruleBoxes() {
    const { kind, rules } = this.#draft;
    const box = (/** @type {Label} */ label, /** @type {keyof Rules} */ rule) =>
      checkbox(t(label), this.#rules()[rule], (isOn) => {
        rules[rule] = isOn;
      });
    return [
      box("no-gallows", "neutral"),
      kind !== "two-teams" && [
        box("allow-hints", "hints"),
        box("hide-board", "hidden_board"),
        !this.#occasion.room && box("generate-names", "generated_names"),
      ],
      kind === "self-paced" && box("shuffle", "shuffled"),
    ];
  }

  /** @returns {Rules} */
  #rules() {
    return {
      hints: true,
      neutral: chosenPicture() === "neutral",
      shuffled: false,
      hidden_board: false,
      generated_names: false,
      locked: false,
      lobby: true,
      ...this.#draft.rules,
      together: this.#draft.kind === "together",
    };
  }

  #startLabel() {
    if (this.#occasion.room) return t("next-game");
    return t(this.#draft.kind === "two-teams" ? "start-game" : "open-room");
  }

  /** @param {LessonPlan} plan */
  async #begin(plan) {
    this.#keepDraft();
    if (this.#draft.kind === "two-teams") {
      enterFullScreen();
      await beginMatch(plan);
      return goTo("teams");
    }
    const path = this.#occasion.room ? `rooms/${this.#occasion.room}/games` : "rooms";
    goTo("room", await call(path, { json: plan, once: true }));
  }
}
