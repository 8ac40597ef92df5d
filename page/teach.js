// The teacher's first page: choose a list and a kind of lesson, and open a room.

import { ask } from "./api.js";
import {
  button,
  checkbox,
  field,
  fill,
  form,
  h,
  menu,
  replaceFragment,
  table,
  warn,
} from "./dom.js";
import { call } from "./http.js";
import { picture, recall, remember } from "./memory.js";
import { latest, optionMenus } from "./options.js";
import { listReader } from "./reader.js";
import { date, t } from "./text.js";

/** @typedef {import("./app.js").Visit} Visit */
/** @typedef {import("./types.js").Options} Options */

const HAND_OVER_MS = 500;

/** The teacher's open tabs hand the secret to a new one. It is gone when the last of them closes. */
const tabs = globalThis.BroadcastChannel && new BroadcastChannel("teacher");
tabs?.addEventListener("message", ({ data }) => {
  if (data) remember("secret", data);
  else if (recall("secret")) tabs.postMessage(recall("secret"));
});

export async function secret() {
  if (!recall("secret")) {
    tabs?.postMessage("");
    await new Promise((resolve) => {
      tabs?.addEventListener("message", resolve, { once: true });
      setTimeout(resolve, HAND_OVER_MS);
    });
  }
  dispatchEvent(new Event("headerchange"));
  return recall("secret");
}

/**
 * @param {Visit} visit
 * @param {string} ticket
 */
export async function enter(visit, ticket) {
  const bought = call("ticket", { json: ticket, once: true });
  await showTeach(
    visit,
    await bought.catch(async (error) => (await secret()) ?? Promise.reject(error)),
  );
}

/**
 * @param {Visit} visit
 * @param {string} [given] The secret in the teacher's link.
 */
export async function showTeach(visit, given) {
  if (given) {
    remember("secret", given);
    // Out of the address bar at once, since this page gets projected.
    replaceFragment("#/teach");
  }
  const token = await secret();
  /** @type {import("./types.js").RoomLine[]} */
  const rooms = await call("rooms", { token });
  const rows = rooms.map(({ code, game, list, opened, closed }) => [
    h("a", { href: `#/room/${code}` }, code),
    game,
    list,
    date(opened, { dateStyle: "medium" }),
    t(closed ? "closed" : "open"),
  ]);
  const renew = async () => {
    if (!confirm(t("renew-question"))) return;
    const fresh = await call("secret", { token, method: "POST", once: true });
    tabs?.postMessage(fresh);
    await showTeach(visit, fresh);
    warn(t("renewed"));
  };
  fill(
    visit.root,
    h("h1", {}, t("play-with-class")),
    rooms.length > 0 &&
      h(
        "section",
        { class: "card rooms" },
        h("h2", {}, t("your-rooms")),
        table(t("your-rooms"), [t("code"), t("game"), t("words"), t("opened"), t("state")], rows),
      ),
    await planner(visit.catalogue, token),
    button(t("renew"), renew, { class: "quiet" }),
  );
}

/**
 * @param {import("./types.js").Catalogue} catalogue
 * @param {string} [token]
 */
async function planner(catalogue, token) {
  const [words, game] = [
    h("section", { class: "card" }),
    h("div", { class: "card", hidden: true }),
  ];
  const rules = {
    hints: true,
    neutral: picture() === "neutral",
    together: false,
    shuffled: false,
    hidden_board: false,
    generated_names: false,
    locked: false,
  };
  /** What the teacher asked for, which a short list lowers only while it is short. */
  let roundsWanted = 5;

  const chooseList = async (list = "") => {
    const { lists } = await ask("home", { ask: "home", language: "en" }, token);
    const all = [{ id: "", name: t("new-list") }, ...lists, ...catalogue.languages];
    const chosen = all.find(({ id }) => id === list) ?? all[0];
    const remove = async () => {
      if (!confirm(t("delete-list-question", chosen.name))) return;
      await ask("list", { ask: "remove-list", list }, token);
      await chooseList();
    };
    /** @type {Options | undefined} */
    const options = chosen.id
      ? await ask(
          "options",
          {
            ask: "options",
            settings: { list, mode: "classic", difficulty: "easy" },
            keeps_mode: true,
          },
          token,
        )
      : undefined;
    remember("draft list", chosen.id);
    fill(
      words,
      h("h2", {}, `1. ${t("words")}`),
      h(
        "div",
        { class: "inline" },
        menu(t("list"), all, chosen.id, chooseList),
        options?.is_own && button(t("delete-list"), remove),
      ),
      !options && [
        listReader(catalogue, lists, chooseList, token),
        h("p", { class: "faint" }, t("do-not-project")),
      ],
    );
    game.hidden = !options;
    if (options)
      await show(
        Promise.resolve({
          ...options,
          settings: { ...options.settings, meaning: options.has_meanings },
        }),
      );
  };

  const show = latest((/** @type {Options} */ options) => {
    const { settings, has_meanings } = options;
    const change = (changes = {}) =>
      show(
        ask(
          "options",
          { ask: "options", settings: { ...settings, ...changes }, keeps_mode: true },
          token,
        ),
      );
    const modes = catalogue.modes.filter(({ id }) => id !== "daily" && id !== "learn");
    const most = Math.min(catalogue.most_rounds, options.entries);
    /** @type {HTMLInputElement} */
    const rounds = h("input", {
      id: "rounds",
      type: "number",
      min: 1,
      max: most,
      value: Math.min(most, roundsWanted),
      required: true,
      input: () => (roundsWanted = rounds.valueAsNumber || roundsWanted),
    });
    const paces = [
      { id: "", name: t("self-paced") },
      { id: "together", name: t("together") },
    ];
    const rule = (
      /** @type {import("./text.js").Label} */ label,
      /** @type {keyof typeof rules} */ key,
    ) => checkbox(t(label), rules[key], (on) => (rules[key] = on));
    const open = h("button", { class: "primary" }, t("open-room"));
    const openRoom = async () => {
      /** @type {import("./types.js").Plan} */
      const json = { settings, rounds: rounds.valueAsNumber, rules };
      open.disabled = true;
      const code = await call("lessons", { token, json, once: true }).finally(
        () => (open.disabled = false),
      );
      location.hash = `#/room/${code}`;
    };
    fill(
      game,
      h("h2", {}, `2. ${t("game")}`),
      form(
        { class: "plan" },
        openRoom,
        h(
          "div",
          { class: "options" },
          menu(t("lesson"), paces, rules.together ? "together" : "", (id) => {
            rules.together = Boolean(id);
            return change();
          }),
          menu(t("game"), modes, settings.mode, (mode) => change({ mode, category: null })),
          optionMenus(catalogue, options, change),
          field(t("rounds"), rounds),
        ),
        h("p", { class: "faint" }, modes.find(({ id }) => id === settings.mode)?.pitch),
        h(
          "div",
          { class: "checks" },
          has_meanings &&
            settings.mode !== "evil" &&
            checkbox(t("ask-meaning"), settings.meaning, (on) => (settings.meaning = on)),
          rule("allow-hints", "hints"),
          rule("no-gallows", "neutral"),
          rule("generate-names", "generated_names"),
          !rules.together && [rule("shuffle", "shuffled"), rule("hide-board", "hidden_board")],
        ),
        open,
      ),
    );
  });
  await chooseList(recall("draft list"));
  return [words, game];
}
