// Planning a lesson: the words, how the class plays, and the game.

import { ask, keptLists } from "../core/api.js";
import { chosenPicture, recall, remember, soloToken } from "../core/memory.js";
import { address, goTo } from "../core/navigation.js";
import { t } from "../core/text.js";
import { latestOnly } from "../core/timing.js";
import { transport } from "../core/transport.js";
import { askOptions, modeItem, optionMenus } from "../game/options.js";
import { keptListEditor, newListEditor } from "../lists/editor.js";
import { confirmed, enterFullScreen } from "../ui/dialog.js";
import { div, fill, h, section } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import {
  anchor,
  button,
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
import { asTeacher, callAsTeacher, secret } from "./secret.js";
import { beginTeams } from "./teams.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Catalogue, Item, Label, LessonPlan, Options, Rules, Settings } from "../types.js" */

/** @typedef {"two-teams" | "self-paced" | "together"} LessonKind */

/**
 * @typedef {object} Occasion
 * @property {string} [list] One of this browser's, in place of the list that was chosen last.
 * @property {string[]} [words] Of that list, to offer on their own.
 * @property {string} [room] The code of the room whose next game this is.
 */

/**
 * @typedef {object} LessonDraft The choices so far, which the next lesson in this tab starts from.
 * @property {string} list
 * @property {LessonKind} kind
 * @property {number} rounds What was asked for, which a short list lowers only while it is short.
 * @property {Partial<Rules>} rules
 */

/** Before the id of a list that the server keeps for the teacher, and not for this browser. */
const TEACHERS = "teacher:";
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
  fill(root, h("h1", t("play-with-class")), await planner(catalogue, { list, words }));
}

/**
 * @param {Visit} visit
 * @param {string} room
 * @param {string[]} words
 */
export async function showNextGame({ root, catalogue }, room, ...words) {
  const back = anchor(t("back-to-room", room), address("room", room));
  fill(
    root,
    div("title", h("h1", t("another-game")), back),
    await planner(catalogue, { room, words }),
  );
}

/**
 * Returns the cards that plan a lesson and start it.
 * @param {Catalogue} catalogue
 * @param {Occasion} occasion
 */
export async function planner(catalogue, { list, words = [], room }) {
  const isTeacher = !transport.standalone && Boolean(await secret());
  /** @type {LessonDraft} */
  const draft = { list: "", rounds: 6, rules: {}, ...JSON.parse(recall("draft lesson") ?? "{}") };
  const first = list || draft.list;
  const mostRounds = await ask("most-rounds", { ask: "most-rounds" });
  const occasion = { list: first, words, room };
  const game = new GameChoices(catalogue, isTeacher, draft, occasion, mostRounds);
  const lists = new ListChoice(
    catalogue,
    isTeacher,
    (id) => game.useList(id),
    () => game.hide(),
  );
  await lists.choose(first);
  return [lists.element, game.element];
}

/** The card that chooses, adds, edits and deletes lists. */
class ListChoice {
  element = section("card");
  #catalogue;
  #isTeacher;
  #chosen;
  #editing;

  /**
   * @param {Catalogue} catalogue
   * @param {boolean} isTeacher
   * @param {(id: string) => unknown} chosen Gets "" while a list is being added.
   * @param {() => unknown} editing
   */
  constructor(catalogue, isTeacher, chosen, editing) {
    this.#catalogue = catalogue;
    this.#isTeacher = isTeacher;
    this.#chosen = chosen;
    this.#editing = editing;
  }

  /** Shows a list as chosen. If there is no such list, it offers to add one. */
  async choose(id = "") {
    const teachers = this.#isTeacher ? await asTeacher(keptLists) : [];
    const browsers = await keptLists();
    // These include the files that a server was started with.
    const all = await ask("lists", { ask: "lists" });
    const items = [
      { id: "", name: t("new-list") },
      ...teachers.map(({ id, name }) => ({ id: TEACHERS + id, name })),
      ...all,
      ...this.#catalogue.languages,
    ];
    const item = items.find((item) => item.id === id) ?? items[0];
    const { list, token } = locate(item.id);
    const isKept = [...teachers, ...browsers].some((kept) => kept.id === list);
    fill(
      this.element,
      h("h2", t("plan-words")),
      inline(
        menu(t("list"), items, item.id, (id) => this.choose(id)),
        isKept && button(t("edit-list"), () => this.#edit(item)),
        token && button(t("delete-list"), () => this.#remove(item)),
      ),
      !list && [this.#adder(this.#isTeacher ? teachers : browsers), faint(t("do-not-project"))],
    );
    await this.#chosen(item.id);
  }

  /** @param {Item[]} kept The lists that a new one is kept with. */
  #adder(kept) {
    const prefix = this.#isTeacher ? TEACHERS : "";
    return newListEditor(
      this.#catalogue,
      kept,
      (id) => this.choose(prefix + id),
      locate(prefix).token,
    );
  }

  /** @param {Item} item */
  async #edit(item) {
    const { list, token } = locate(item.id);
    const done = () => this.choose(item.id);
    fill(
      this.element,
      h("h2", t("edit-list")),
      await keptListEditor(this.#catalogue, list, done, token),
    );
    this.#editing();
  }

  /** @param {Item} item */
  async #remove({ id, name }) {
    if (!(await confirmed(t("delete-list"), t("delete-list-question", name)))) return;
    const { list, token } = locate(id);
    await ask("list", { ask: "remove-list", list }, token);
    await this.choose();
  }
}

/** The cards that choose how the class plays, and the game with its rules. */
class GameChoices {
  element = stack();
  #catalogue;
  #isTeacher;
  #draft;
  #occasion;
  #mostRounds;
  /** Whether an honest round shows its word's meaning. */
  #asksByMeaning = false;
  /** @type {LessonKind[]} */
  #kinds = [];
  /** Whether the occasion's words are played, where they are on offer. */
  #takesWords;
  #show = latestOnly((/** @type {Options} */ options) =>
    fill(this.element, this.#kindCard(options), this.#gameForm(options)),
  );

  /**
   * @param {Catalogue} catalogue
   * @param {boolean} isTeacher
   * @param {LessonDraft} draft
   * @param {Occasion & {words: string[]}} occasion
   * @param {number} mostRounds
   */
  constructor(catalogue, isTeacher, draft, occasion, mostRounds) {
    this.#mostRounds = mostRounds;
    this.#catalogue = catalogue;
    this.#isTeacher = isTeacher;
    this.#draft = draft;
    this.#occasion = occasion;
    this.#takesWords = !occasion.room;
    if (isTeacher) this.#kinds.push("self-paced", "together");
    if (!occasion.room) this.#kinds.push("two-teams");
    if (!this.#kinds.includes(draft.kind)) draft.kind = this.#kinds[0];
  }

  hide() {
    this.element.hidden = true;
  }

  /** @param {string} id */
  async useList(id) {
    this.#draft.list = id;
    this.#keepDraft();
    this.element.hidden = !id;
    if (!id) return;
    const { list, token } = locate(id);
    const options = await askOptions({ list, mode: "classic", difficulty: "easy" }, token);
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
    return this.#show(askOptions({ ...settings, ...changes }, locate(this.#draft.list).token));
  }

  /** @param {Options} options */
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
      !this.#isTeacher && faint(t("phones-need-program")),
    );
  }

  /** @param {Options} options */
  #gameForm(options) {
    const { settings } = options;
    const offered =
      settings.mode !== "evil" && this.#draft.list === this.#occasion.list
        ? this.#occasion.words
        : [];
    const words = this.#takesWords ? offered : [];
    const rounds = this.#roundsInput(words.length, options.entries);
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
   * @param {number} entries How many the list has.
   */
  #roundsInput(words, entries) {
    const max = Math.min(this.#mostRounds, words || entries);
    const value = Math.min(max, words || this.#draft.rounds);
    const input = h("input", { id: "rounds", type: "number", min: 1, max, value, required: true });
    input.addEventListener("input", () => {
      if (input.valueAsNumber) this.#draft.rounds = input.valueAsNumber;
    });
    return input;
  }

  /**
   * @param {Options} options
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
    const isTeachersList = Boolean(locate(this.#draft.list).token);
    if (this.#draft.kind === "two-teams") {
      enterFullScreen();
      await beginTeams(plan, isTeachersList);
      return goTo("teams");
    }
    const json = { plan, browser: isTeachersList ? undefined : soloToken() };
    const path = this.#occasion.room ? `rooms/${this.#occasion.room}/games` : "rooms";
    goTo("room", await callAsTeacher(path, { json, once: true }));
  }
}

/**
 * A list's own id, and the token that opens it if the browser's does not.
 * @param {string} id
 */
function locate(id) {
  if (!id.startsWith(TEACHERS)) return { list: id };
  return { list: id.slice(TEACHERS.length), token: recall("secret") };
}
