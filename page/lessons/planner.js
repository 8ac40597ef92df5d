// Planning a lesson: the words, how the class plays, and the game.

import { ask } from "../core/api.js";
import { call } from "../core/http.js";
import { chosenPicture } from "../core/memory.js";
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

const MODES = /** @type {const} */ (["evil", "puzzle", "classic"]);
const ICONS = /** @type {const} */ ({
  "self-paced": "keypad",
  together: "chart",
  "two-teams": "people",
});

/** The choices so far, which the next lesson in this tab starts from. */
const draft = {
  list: "",
  kind: /** @type {LessonKind} */ ("self-paced"),
  /** What was asked for, which a short list lowers only while it is short. */
  rounds: 6,
  /** Those that she has changed. @type {Partial<Rules>} */
  rules: {},
};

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
  const lists = [...(await ask("lists", { ask: "lists" })), ...catalogue.languages];
  const first = lists.find(({ id }) => id === (occasion.list || draft.list)) ?? lists[0];
  /** @type {LessonKind[]} */
  const kinds = (await secret()) ? ["self-paced", "together"] : [];
  if (!occasion.room) kinds.push("two-teams");
  if (!kinds.includes(draft.kind)) draft.kind = kinds[0];

  const game = new GameForm(catalogue, occasion);
  await game.useList(first.id);
  const listMenu = menu(t("list"), lists, first.id, (id) => game.useList(id));
  const chooseKind = (/** @type {LessonKind} */ kind) => {
    draft.kind = kind;
    game.draw();
  };
  const choices = radios("kind", kinds, draft.kind, chooseKind, (kind) => [
    h("span", h("strong", t(kind)), h("small", t(`${kind}-pitch`))),
    icon(ICONS[kind]),
  ]);
  return [
    card(t("plan-words"), inline(listMenu, anchor(t("door-add"), "#/add", "button"))),
    card(
      t("plan-kind"),
      h("fieldset", { class: "choices kinds", "aria-label": t("plan-kind") }, choices),
      !kinds.includes("together") && faint(t(access ? "rooms-need-link" : "phones-need-program")),
    ),
    game.element,
  ];
}

/** The card that chooses the game with its rules, and starts it. */
class GameForm {
  element = stack();
  #catalogue;
  #occasion;
  /** Set before anything is drawn. */
  #options = /** @type {LessonOptions} */ ({});
  /** Whether an honest round shows its word's meaning, where the list has meanings. */
  #asksByMeaning = true;
  /** Whether the occasion's words are played, where they are on offer. */
  #takesWords;
  #show = latestOnly((/** @type {LessonOptions} */ options) => {
    this.#options = options;
    this.draw();
  });

  /**
   * @param {Catalogue} catalogue
   * @param {Occasion} occasion
   */
  constructor(catalogue, occasion) {
    this.#catalogue = catalogue;
    this.#occasion = occasion;
    this.#takesWords = !occasion.room;
  }

  /** @param {string} list */
  useList(list) {
    draft.list = list;
    return this.#choose({ list, mode: "classic", difficulty: "easy" });
  }

  /** @param {Partial<Settings>} settings */
  #choose(settings) {
    return this.#show(ask("lesson-options", { ask: "lesson-options", settings }));
  }

  draw() {
    const { settings, has_meanings, most_rounds } = this.#options;
    const { list, words: hardWords, room } = this.#occasion;
    const isHonest = settings.mode !== "evil";
    const offersWords = isHonest && settings.list === list && hardWords.length > 0;
    const words = offersWords && this.#takesWords ? hardWords : [];
    const rounds = roundsInput(words.length, most_rounds);
    const change = (/** @type {Partial<Settings>} */ changes) =>
      this.#choose({ ...settings, ...changes });
    const modes = menu(t("game"), MODES.map(modeItem), settings.mode, (mode) =>
      change({ mode: /** @type {Settings["mode"]} */ (mode), category: null }),
    );
    const onlyThose = checkbox(t("only-hard-words", hardWords.length), this.#takesWords, (isOn) => {
      this.#takesWords = isOn;
      this.draw();
    });
    const askMeaning = checkbox(t("ask-meaning"), this.#asksByMeaning, (isOn) => {
      this.#asksByMeaning = isOn;
    });
    const firstLabel = draft.kind === "two-teams" ? "start-game" : "open-room";
    const submit = h("button", { class: "big primary" }, t(room ? "next-game" : firstLabel));
    const start = async () => {
      const plan = {
        settings,
        rounds: rounds.valueAsNumber,
        rules: chosenRules(),
        asks_by_meaning: has_meanings && this.#asksByMeaning,
        words,
      };
      submit.disabled = true;
      try {
        await begin(plan, room);
      } finally {
        submit.disabled = false;
      }
    };
    const menus = optionMenus(this.#catalogue, this.#options, change);
    fill(
      this.element,
      form(
        "card",
        start,
        h("h2", t("plan-game")),
        div("options", modes, menus, field(t("rounds"), rounds)),
        faint(t(`pitch-${settings.mode}`)),
        div(
          "checks",
          offersWords && onlyThose,
          has_meanings && isHonest && askMeaning,
          ruleBoxes(room),
        ),
        submit,
      ),
    );
  }
}

/**
 * @param {number} words How many are played on their own, if any.
 * @param {number} most
 */
function roundsInput(words, most) {
  const max = Math.min(most, words || most);
  const value = Math.min(max, words || draft.rounds);
  const input = h("input", { id: "rounds", type: "number", min: 1, max, value, required: true });
  input.oninput = () => {
    if (input.valueAsNumber) draft.rounds = input.valueAsNumber;
  };
  return input;
}

/** @param {string} [room] */
function ruleBoxes(room) {
  const box = (/** @type {Label} */ label, /** @type {keyof Rules} */ rule) =>
    checkbox(t(label), chosenRules()[rule], (isOn) => {
      draft.rules[rule] = isOn;
    });
  return [
    box("no-gallows", "neutral"),
    draft.kind !== "two-teams" && [
      box("allow-hints", "hints"),
      box("hide-board", "hidden_board"),
      !room && box("generate-names", "generated_names"),
    ],
    draft.kind === "self-paced" && box("shuffle", "shuffled"),
  ];
}

/** @returns {Rules} */
function chosenRules() {
  return {
    hints: true,
    neutral: chosenPicture() === "neutral",
    shuffled: false,
    hidden_board: false,
    generated_names: false,
    locked: false,
    lobby: true,
    together: draft.kind === "together",
    ...draft.rules,
  };
}

/**
 * @param {LessonPlan} plan
 * @param {string} [room]
 */
async function begin(plan, room) {
  if (draft.kind === "two-teams") {
    enterFullScreen();
    await beginMatch(plan);
    goTo("teams");
  } else {
    goTo("room", await call(room ? `rooms/${room}/games` : "rooms", { json: plan, once: true }));
  }
}
