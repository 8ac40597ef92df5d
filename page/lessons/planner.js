// Planning a lesson: the words, how the class plays, and the game.

import { ask } from "../core/api.js";
import { button, checkbox, field, fill, form, h, menu } from "../ui/dom.js";
import { call } from "../core/http.js";
import { icon } from "../ui/icons.js";
import { picture, recall, remember, soloToken } from "../core/memory.js";
import { latest, optionMenus } from "../game/options.js";
import { confirmed, enterFullScreen } from "./projector.js";
import { listEditor, listReader } from "../lists/editor.js";
import { asTeacher, secret } from "./secret.js";
import { beginTeams } from "./teams.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";

/** @typedef {import("../app.js").Visit} Visit */
/** @typedef {import("../types.js").Catalogue} Catalogue */
/** @typedef {import("../types.js").Options} Options */
/** @typedef {import("../types.js").Rules} Rules */
/** @typedef {"two-teams" | "self-paced" | "together"} Kind */

/**
 * @typedef {object} Occasion
 * @property {string} [list] One of this browser's, in place of the list that was chosen last.
 * @property {string[]} [words] Of that list, to offer on their own.
 * @property {string} [room] The code of the room whose next game this is.
 */

/**
 * @typedef {object} Draft The choices so far, which the next lesson in this tab starts from.
 * @property {string} list
 * @property {Kind} [kind]
 * @property {number} rounds What was asked for, which a short list lowers only while it is short.
 * @property {Partial<Rules>} rules
 */

/** Before the id of a list that the server keeps for the teacher, and not for this browser. */
const TEACHERS = "teacher:";
/** @type {[Kind, import("../ui/icons.js").IconName][]} */
const KINDS = [
  ["self-paced", "keypad"],
  ["together", "chart"],
  ["two-teams", "people"],
];

/**
 * @param {Visit} visit
 * @param {string} [list]
 * @param {string[]} words
 */
export async function showLesson({ root, catalogue }, list, ...words) {
  fill(root, h("h1", {}, t("play-with-class")), await planner(catalogue, { list, words }));
}

/**
 * @param {Visit} visit
 * @param {string} room
 * @param {string[]} words
 */
export async function showNextGame({ root, catalogue }, room, ...words) {
  const back = h("a", { href: `#/room/${room}` }, t("back-to-room", room));
  fill(
    root,
    h("div", { class: "title" }, h("h1", {}, t("another-game")), back),
    await planner(catalogue, { room, words }),
  );
}

/**
 * @param {Catalogue} catalogue
 * @param {Occasion} occasion
 */
export async function planner(catalogue, { list: given, words = [], room }) {
  const isTeacher = !transport.standalone && Boolean(await secret());
  /** @type {Draft} */
  const draft = { list: "", rounds: 6, rules: {}, ...JSON.parse(recall("draft lesson") ?? "{}") };
  const keep = () => remember("draft lesson", JSON.stringify(draft));
  const kinds = KINDS.filter(([kind]) => (kind === "two-teams" ? !room : isTeacher));
  draft.kind = (kinds.find(([kind]) => kind === draft.kind) ?? kinds[0])?.[0];
  const listOfWords = given || draft.list;
  const [listCard, gameCard] = [h("section", { class: "card" }), h("div", { class: "stack" })];

  const chooseList = async (id = "") => {
    const kept = await keptLists(isTeacher);
    const all = [{ id: "", name: t("new-list") }, ...kept, ...catalogue.languages];
    const chosen = all.find((list) => list.id === id) ?? all[0];
    const { list, token } = locate(chosen.id);
    const remove = async () => {
      if (!(await confirmed(t("delete-list"), t("delete-list-question", chosen.name)))) return;
      await ask("list", { ask: "remove-list", list }, token);
      await chooseList();
    };
    const edit = async () => {
      const done = (/** @type {string} */ id) => chooseList(token ? TEACHERS + id : id);
      fill(listCard, h("h2", {}, t("edit-list")), await listEditor(catalogue, list, done, token));
      gameCard.hidden = true;
    };
    const prefix = isTeacher ? TEACHERS : "";
    const rivals = kept
      .filter(({ id }) => id.startsWith(prefix))
      .map(({ id, name }) => ({ id: locate(id).list, name }));
    draft.list = chosen.id;
    keep();
    fill(
      listCard,
      h("h2", {}, t("plan-words")),
      h(
        "div",
        { class: "inline" },
        menu(t("list"), all, chosen.id, chooseList),
        list.startsWith("own/") && button(t("edit-list"), edit),
        token && button(t("delete-list"), remove),
      ),
      !list && [
        listReader(catalogue, rivals, (id) => chooseList(prefix + id), locate(prefix).token),
        h("p", { class: "faint" }, t("do-not-project")),
      ],
    );
    gameCard.hidden = !list;
    if (!list) return;
    const options = await askOptions({ list, mode: "classic", difficulty: "easy" });
    options.settings.meaning = options.has_meanings;
    if (draft.list === chosen.id) await show(Promise.resolve(options));
  };

  const askOptions = (/** @type {Partial<Options["settings"]>} */ settings) =>
    ask("options", { ask: "options", settings, keeps_mode: true }, locate(draft.list).token);

  let takesWords = !room;
  const show = latest((/** @type {Options} */ options) => {
    const { settings } = options;
    const change = (changes = {}) => show(askOptions({ ...settings, ...changes }));
    const offersWords = words.length > 0 && draft.list === listOfWords && settings.mode !== "evil";
    const only = offersWords && takesWords ? words : [];
    const most = Math.min(catalogue.most_rounds, only.length || options.entries);
    /** @type {HTMLInputElement} */
    const rounds = h("input", {
      id: "rounds",
      type: "number",
      min: 1,
      max: most,
      value: Math.min(most, only.length || draft.rounds),
      required: true,
      input: () => (draft.rounds = rounds.valueAsNumber || draft.rounds),
    });
    const rules = { ...usualRules(), ...draft.rules, together: draft.kind === "together" };
    const rule = (/** @type {import("../core/text.js").Label} */ label, /** @type {keyof Rules} */ key) =>
      checkbox(t(label), rules[key], (on) => (draft.rules[key] = rules[key] = on));
    const isRoom = draft.kind !== "two-teams";
    const label = room ? t("next-game") : isRoom ? t("open-room") : t("start-game");
    const go = h("button", { class: "big primary" }, label);
    const start = async () => {
      keep();
      go.disabled = true;
      const plan = { settings, rounds: rounds.valueAsNumber, rules, words: only };
      await begin(draft, plan, room).finally(() => (go.disabled = false));
    };
    const modes = catalogue.modes.filter(({ id }) => id !== "daily" && id !== "learn");
    const chooseKind = (/** @type {Kind} */ kind) => {
      draft.kind = kind;
      return change();
    };
    const chooseWords = (/** @type {boolean} */ on) => {
      takesWords = on;
      return change();
    };
    fill(
      gameCard,
      h(
        "section",
        { class: "card" },
        h("h2", {}, t("plan-kind")),
        kindChoices(kinds, draft.kind, chooseKind),
        !isTeacher && h("p", { class: "faint" }, t("phones-need-program")),
      ),
      form(
        { class: "card" },
        start,
        h("h2", {}, t("plan-game")),
        h(
          "div",
          { class: "options" },
          menu(t("game"), modes, settings.mode, (mode) => change({ mode, category: null })),
          optionMenus(catalogue, options, change),
          field(t("rounds"), rounds),
        ),
        h("p", { class: "faint" }, modes.find(({ id }) => id === settings.mode)?.pitch),
        h(
          "div",
          { class: "checks" },
          offersWords && checkbox(t("only-hard-words", `${words.length}`), takesWords, chooseWords),
          options.has_meanings &&
            settings.mode !== "evil" &&
            checkbox(t("ask-meaning"), settings.meaning, (on) => (settings.meaning = on)),
          rule("no-gallows", "neutral"),
          isRoom && [rule("allow-hints", "hints"), rule("hide-board", "hidden_board")],
          isRoom && !room && rule("generate-names", "generated_names"),
          draft.kind === "self-paced" && rule("shuffle", "shuffled"),
        ),
        go,
      ),
    );
  });
  await chooseList(listOfWords);
  return [listCard, gameCard];
}

/** @returns {Rules} */
function usualRules() {
  return {
    hints: true,
    neutral: picture() === "neutral",
    together: false,
    shuffled: false,
    hidden_board: false,
    generated_names: false,
    locked: false,
    lobby: true,
  };
}

/**
 * This browser's lists, and those that the server keeps for the teacher.
 * @param {boolean} isTeacher
 */
async function keptLists(isTeacher) {
  const lists = async (/** @type {string | undefined} */ token) =>
    (await ask("home", { ask: "home", language: "en" }, token)).lists;
  const teachers = isTeacher ? await asTeacher(lists) : [];
  const own = teachers.filter(({ id }) => id.startsWith("own/"));
  return [...own.map(({ id, name }) => ({ id: TEACHERS + id, name })), ...(await lists(undefined))];
}

/**
 * A list's own id, and the token that opens it if the browser's does not.
 * @param {string} id
 */
function locate(id) {
  return id.startsWith(TEACHERS)
    ? { list: id.slice(TEACHERS.length), token: recall("secret") }
    : { list: id, token: undefined };
}

/**
 * @param {typeof KINDS} kinds
 * @param {Kind | undefined} chosen
 * @param {(kind: Kind) => unknown} choose
 */
function kindChoices(kinds, chosen, choose) {
  const choice = (/** @type {(typeof KINDS)[0]} */ [kind, sign]) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: "kind",
        id: kind,
        checked: kind === chosen,
        change: () => choose(kind),
      }),
      h("span", {}, h("strong", {}, t(kind)), h("small", {}, t(`${kind}-pitch`))),
      icon(sign),
    );
  return h("fieldset", { class: "choices kinds", "aria-label": t("plan-kind") }, kinds.map(choice));
}

/**
 * @param {Draft} draft
 * @param {import("../types.js").Plan} plan
 * @param {string} [room]
 */
async function begin({ kind, list }, plan, room) {
  const { token } = locate(list);
  if (kind === "two-teams") {
    enterFullScreen();
    await beginTeams(plan, Boolean(token));
    location.hash = "#/teams";
    return;
  }
  const json = { ...plan, browser: token ? undefined : soloToken() };
  const path = room ? `rooms/${room}/games` : "lessons";
  location.hash = `#/room/${await asTeacher((token) => call(path, { token, json, once: true }))}`;
}
