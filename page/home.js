// The first page: today's game, the games in progress, and all else that can be begun.

import { ask, gameAddress, listAddress, openGame, wordsLanguage } from "./api.js";
import { announce, button, download, field, filePicker, fill, h, menu, warn } from "./dom.js";
import { recall, remember } from "./memory.js";
import { latest, optionMenus, recallSettings, rememberSettings } from "./options.js";
import { joinForm } from "./pupil.js";
import { t } from "./text.js";
import { transport } from "./transport.js";

/** @typedef {import("./app.js").Visit} Visit */
/** @typedef {import("./types.js").Home} Home */

/** @type {import("./types.js").Mode[]} */
const GAMES = ["evil", "puzzle", "classic"];
const REFRESH_MS = 60_000;

/** @param {Visit} visit */
export async function showHome(visit) {
  const { root, catalogue, signal } = visit;
  const language = wordsLanguage(catalogue);
  const home = await ask("home", { ask: "home", language });
  const name = h("input", {
    id: "name",
    value: recall("name"),
    maxlength: 40,
    autocomplete: "nickname",
  });
  name.addEventListener("input", () => remember("name", name.value));
  const daily = h("section", { class: "game-card daily" }, today(catalogue, home, language));
  // A tab may be left open overnight.
  let shown = JSON.stringify(home);
  const refresh = async () => {
    if (document.hidden || !daily.isConnected) return;
    const now = await ask("home", { ask: "home", language });
    if (shown !== (shown = JSON.stringify(now))) fill(daily, today(catalogue, now, language));
  };
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refresh, { signal });
  name.addEventListener("change", refresh);
  const chooseWords = (/** @type {string} */ code) => {
    remember("words", code);
    return showHome(visit);
  };
  const { standalone } = transport;
  fill(
    root,
    h("h1", {}, t("headline")),
    daily,
    !standalone && joinForm(),
    home.unfinished.length > 0 &&
      h(
        "section",
        { class: "card" },
        h("h2", {}, t("in-progress")),
        h(
          "div",
          { class: "links" },
          home.unfinished.map(({ game, heading, outline }) =>
            h(
              "a",
              { class: "button", href: gameAddress(game) },
              heading,
              " ",
              h("code", { dir: "auto" }, outline),
            ),
          ),
        ),
      ),
    h(
      "div",
      { class: "modes" },
      GAMES.map((mode) => gameCard(catalogue, mode, language)),
    ),
    h(
      "section",
      { class: "card" },
      h("h2", {}, t("own-words")),
      h(
        "div",
        { class: "links" },
        home.lists.map(({ id, name }) => h("a", { class: "button", href: listAddress(id) }, name)),
      ),
      h(
        "div",
        { class: "inline" },
        h("a", { href: "#/add" }, t("add-list")),
        h("a", { href: "#/word" }, t("word-for-friend")),
      ),
    ),
    h(
      "section",
      { class: "card" },
      h(
        "div",
        { class: "options" },
        field(t("name"), name),
        menu(t("words"), catalogue.languages, language, chooseWords),
      ),
      standalone && progressFile(standalone, () => showHome(visit)),
    ),
    standalone &&
      button(t("licences"), async () => download("licenses.txt", await standalone.licences()), {
        class: "quiet",
      }),
  );
}

/**
 * @param {import("./types.js").Catalogue} catalogue
 * @param {Home} home
 * @param {string} list
 */
function today(
  { modes },
  { today: game, today_result: result, daily_lines: [run, next], streak },
  list,
) {
  const { name, pitch } = modes[0];
  const play = () =>
    result && game
      ? (location.hash = gameAddress(game))
      : openGame({ ask: "begin", settings: { mode: "daily", list } });
  return [
    button(
      [
        h("strong", {}, name),
        h("span", {}, result ?? pitch),
        h("em", {}, t(result ? "see-result" : game ? "go-on" : "play")),
      ],
      play,
      { class: "mode" },
    ),
    h(
      "p",
      {},
      streak > 0 && h("b", {}, run),
      result && h("span", {}, next),
      h("a", { href: "#/calendar" }, t("calendar")),
    ),
  ];
}

/**
 * A game with its own options, which are only asked for when they are opened.
 * @param {import("./types.js").Catalogue} catalogue
 * @param {import("./types.js").Mode} mode
 * @param {string} list
 */
function gameCard(catalogue, mode, list) {
  const { name, pitch } = catalogue.modes.find(({ id }) => id === mode) ?? catalogue.modes[0];
  const key = `${mode} ${list}`;
  const settings = () => ({ ...recallSettings(key), mode, list });
  const menus = h("div", { class: "options" });
  const chosen = h("span", { class: "faint" });
  const summarise = () => {
    const { difficulty, category, length } = settings();
    const level =
      mode === "evil" && catalogue.difficulties.find(({ id }) => id === difficulty)?.name;
    chosen.textContent = [level, category, length]
      .filter(Boolean)
      .map((it) => ` · ${it}`)
      .join("");
  };
  const show = latest((/** @type {import("./types.js").Options} */ options) => {
    rememberSettings(key, options.settings);
    summarise();
    fill(menus, optionMenus(catalogue, options, change));
  });
  const change = (changes = {}) => {
    rememberSettings(key, { ...settings(), ...changes });
    return show(ask("options", { ask: "options", settings: settings(), keeps_mode: true }));
  };
  summarise();
  return h(
    "section",
    { class: `game-card ${mode}` },
    button(
      [h("strong", {}, name), h("span", {}, pitch)],
      () => openGame({ ask: "begin", settings: settings() }),
      { class: "mode" },
    ),
    h("details", { toggle: () => change() }, h("summary", {}, t("options"), chosen), menus),
  );
}

/**
 * @param {import("./transport.js").Standalone} standalone
 * @param {() => unknown} changed
 */
function progressFile({ exportProgress, importProgress }, changed) {
  const save = async () => download("hangman-progress.json", new Blob([await exportProgress()]));
  const load = async (/** @type {string} */ _, /** @type {Blob} */ file) => {
    await importProgress(await file.text());
    await changed();
    warn(t("imported"));
    announce(t("imported"));
  };
  return [
    h("p", { class: "faint" }, t("kept-here")),
    h("div", { class: "inline" }, button(t("export"), save), filePicker(t("import"), load)),
  ];
}
