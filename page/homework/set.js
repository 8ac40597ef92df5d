// Setting homework: what the pupils do, and how it gets to them.

import { ask } from "../core/api.js";
import { button, checkbox, download, fill, h, menu } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { fileWay, fragmentOf, linkWays } from "../sharing/links.js";
import { latest } from "../game/options.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { listHeading, resultsAddress } from "./addresses.js";
import { wordsOf } from "./markbook.js";

/** @typedef {"practice" | "test" | "game"} Kind */

/** @type {Kind[]} */
const KINDS = ["practice", "test", "game"];
/** The words whose progress fits into the 4,096 characters that a platform keeps. */
const MOST_WORDS_IN_PLATFORM = 300;

/**
 * @param {import("../app.js").Visit} visit
 * @param {string} list
 */
export async function showHomework({ root, catalogue }, list) {
  const [{ list: packed }, { modes, offer }] = await Promise.all([
    ask("hand-ins", { ask: "hand-ins", list, changes: {} }),
    ask("options", { ask: "options", settings: { list, mode: "learn" }, keeps_mode: true }),
  ]);
  const games = modes.flatMap((mode) =>
    catalogue.modes.filter(({ id }) => id === mode && id !== "learn"),
  );
  const chosen = {
    kind: /** @type {Kind} */ ("practice"),
    game: games[0]?.id,
    /** None means all. */
    units: /** @type {string[]} */ ([]),
    turned: false,
  };
  const [choices, ways] = [h("section", { class: "card" }), h("div", { class: "stack" })];

  const showWays = latest((/** @type {HTMLElement[]} */ cards) => fill(ways, cards));
  const change = (/** @type {Partial<typeof chosen>} */ changes) => {
    const { kind, game, units, turned } = Object.assign(chosen, changes);
    // A game draws from one unit or from all.
    if (kind === "game") units.splice(0, units.length - 1);
    const words = wordsOf(packed).filter(({ unit }) => units.length === 0 || units.includes(unit));
    const count = new Set(words.map(({ text }) => text)).size;
    const toggle = (/** @type {string} */ unit) => (/** @type {boolean} */ isOn) =>
      change({ units: [...units.filter((other) => other !== unit), ...(isOn ? [unit] : [])] });
    fill(
      choices,
      kindChoices(kind, (kind) => change({ kind })),
      kind === "game" && menu(t("homework-game"), games, game, (game) => change({ game })),
      offer.categories.length > 1 &&
        h(
          "fieldset",
          { class: "checks" },
          h("legend", {}, t("homework-units")),
          offer.categories.map((unit) => checkbox(unit, units.includes(unit), toggle(unit))),
        ),
      kind !== "game" &&
        offer.turned &&
        checkbox(t("homework-turned"), turned, (turned) => change({ turned })),
      h("p", { class: "faint" }, t(units.length ? "homework-some" : "homework-all", String(count))),
    );

    const categories = offer.categories.filter((unit) => units.includes(unit));
    /** @type {import("../game/options.js").Settings} */
    const settings =
      kind === "game"
        ? { list, mode: /** @type {import("../types.js").Mode} */ (game), category: units[0] }
        : { list, mode: "learn", test: kind === "test", categories, turned };
    const title = [packed.name, ...categories, kind === "test" && t("homework-test")]
      .filter(Boolean)
      .join(" - ");
    // No link may stand beside choices that it does not hold.
    ways.inert = true;
    const cards = ask("link", { ask: "link-to-list", settings }).then(
      (shareable) => wayCards(shareable, title, kind, count, list),
      (error) => [h("p", { class: "callout miss", role: "alert" }, error.message)],
    );
    return showWays(cards).finally(() => (ways.inert = false));
  };
  await change({});
  fill(root, listHeading(t("door-homework"), packed.name, list), choices, ways);
}

/**
 * @param {Kind} current
 * @param {(kind: Kind) => unknown} choose
 */
function kindChoices(current, choose) {
  const choice = (/** @type {Kind} */ kind) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: "kind",
        id: `kind-${kind}`,
        checked: kind === current,
        change: () => choose(kind),
      }),
      h(
        "span",
        {},
        h("strong", {}, t(`homework-${kind}`)),
        h("small", {}, t(`homework-${kind}-is`)),
      ),
    );
  return h(
    "fieldset",
    { class: "choices" },
    h("legend", {}, t("homework-kind")),
    KINDS.map(choice),
  );
}

/**
 * @param {import("../types.js").Shareable} shareable
 * @param {string} title
 * @param {Kind} kind
 * @param {number} words
 * @param {string} list
 */
function wayCards(shareable, title, kind, words, list) {
  const { standalone } = transport;
  /**
   * @param {import("../core/text.js").Label} heading
   * @param {(import("../ui/dom.js").Child | import("../ui/dom.js").Child[])[]} children
   */
  const card = (heading, ...children) =>
    h("section", { class: "card" }, h("h2", {}, t(heading)), ...children);
  const platformWay = () => {
    if (!standalone) return [h("p", { class: "faint" }, t("homework-needs-site"))];
    if (kind === "practice" && words > MOST_WORDS_IN_PLATFORM)
      return [h("p", {}, t("homework-too-many", String(MOST_WORDS_IN_PLATFORM)))];
    const save = async () =>
      download(`${title}.zip`, await standalone.pack(fragmentOf(shareable.link), title));
    return [
      button([icon("download"), t("homework-save-package")], save),
      h(
        "p",
        { class: "faint" },
        t(kind === "test" ? "homework-platform-test" : "homework-platform-practice"),
      ),
    ];
  };
  const comesBack = kind !== "game";
  return [
    card("homework-by-link", linkWays(shareable, title)),
    h(
      "div",
      { class: "columns" },
      comesBack && card("homework-by-platform", platformWay()),
      card(
        "homework-by-file",
        standalone
          ? fileWay(shareable.link, title)
          : h("p", { class: "faint" }, t("homework-needs-site")),
      ),
    ),
    h(
      "p",
      { class: "callout", hidden: !comesBack },
      `${t("homework-comes-back")} `,
      h("a", { href: resultsAddress(list) }, t("results")),
    ),
  ];
}
