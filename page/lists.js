// A player's own lists: adding one, and all that can be done with one.

import { ask, listAddress, openGame } from "./api.js";
import { button, fill, h, menu, table } from "./dom.js";
import { linkPanel } from "./links.js";
import { latest, optionMenus, recallSettings, rememberSettings } from "./options.js";
import { listReader } from "./reader.js";
import { t } from "./text.js";

/** @typedef {import("./app.js").Visit} Visit */

/** @param {Visit} visit */
export async function showNewList({ root, catalogue }) {
  const { lists } = await ask("home", { ask: "home", language: "en" });
  const reader = listReader(catalogue, lists, (id) => (location.hash = listAddress(id)));
  fill(root, h("h1", {}, t("own-list")), h("section", { class: "card" }, reader));
}

/**
 * @param {Visit} visit
 * @param {string} list
 */
export async function showList({ root, catalogue }, list) {
  const change = (changes = {}) => {
    /** @type {import("./options.js").Settings} */
    const settings = { ...recallSettings(list), ...changes, list };
    return show(ask("options", { ask: "options", settings, keeps_mode: Boolean(settings.mode) }));
  };
  const show = latest((/** @type {import("./types.js").Options} */ options) => {
    const { settings, modes, progress, words, is_own, has_meanings } = options;
    const name = options.lists.find(({ id }) => id === list)?.name ?? list;
    const games = modes.flatMap((mode) => catalogue.modes.filter(({ id }) => id === mode));
    const isLesson = settings.mode === "learn";
    const shared = h("div");
    const share = async () =>
      fill(
        shared,
        linkPanel(await ask("link", { ask: "link-to-list", settings }), name.replace(/\.\w+$/, "")),
      );
    const remove = async () => {
      if (!confirm(t("delete-list-question", name))) return;
      await ask("list", { ask: "remove-list", list });
      location.hash = "#/";
    };
    // Practising everything is for one night, so it is not remembered.
    rememberSettings(list, { ...settings, scope: "due" });
    fill(
      root,
      h("h1", { dir: "auto" }, name),
      h(
        "section",
        { class: "card" },
        progress.length > 0 && [h("h2", {}, progress[0]), h("p", {}, progress[1])],
        h(
          "div",
          { class: "options" },
          menu(t("game"), games, settings.mode, (mode) => change({ mode })),
          optionMenus(catalogue, options, (it) => change({ scope: settings.scope, ...it })),
        ),
        h(
          "p",
          { class: "faint" },
          isLesson && !has_meanings
            ? t("no-meanings")
            : games.find(({ id }) => id === settings.mode)?.pitch,
        ),
        button(t(isLesson ? "learn" : "play"), () => openGame({ ask: "begin", settings }), {
          class: "primary",
        }),
      ),
      h(
        "div",
        { class: "inline" },
        button(t("share-list"), share),
        is_own && button(t("delete-list"), remove),
      ),
      shared,
      words.length > 0 &&
        h(
          "details",
          { class: "card" },
          h("summary", {}, t("each-word")),
          table(
            t("each-word"),
            [t("word"), t("state"), t("due"), t("meaning")],
            words.map(([word, meaning, state, due]) => [word, state, due, meaning]),
          ),
        ),
    );
  });
  await change();
}
