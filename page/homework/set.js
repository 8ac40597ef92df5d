// Setting homework: what the pupils do, and how it gets to them.

import { ask } from "../core/api.js";
import { messageOf } from "../core/errors.js";
import { address } from "../core/navigation.js";
import { t } from "../core/text.js";
import { latestOnly } from "../core/timing.js";
import { transport } from "../core/transport.js";
import { askOptions, modeItem } from "../game/options.js";
import { printButton } from "../learning/paper.js";
import { fileWay, fragmentOf, linkWays } from "../sharing/links.js";
import { div, fill, h, paragraph, section } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import {
  anchor,
  button,
  card,
  checkbox,
  download,
  faint,
  fieldset,
  menu,
  radios,
  stack,
} from "../ui/widgets.js";
import { listHeading } from "./heading.js";
import { wordsOf } from "./markbook.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Activity, Mode, Options } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */

/**
 * @typedef {object} Homework
 * @property {"practice" | "test" | "game"} kind
 * @property {string} game The mode, if it is a game.
 * @property {string[]} units None means all.
 * @property {boolean} turned Whether the meanings are asked for.
 */

const KINDS = /** @type {const} */ (["practice", "test", "game"]);
/** The words whose progress fits into the 4,096 characters that a platform keeps. */
const MOST_WORDS_IN_PLATFORM = 300;

/**
 * @param {Visit} visit
 * @param {string} list
 */
export async function showHomework({ root }, list) {
  const { list: packed } = await ask("hand-ins", { ask: "hand-ins", list, changes: {} });
  const options = await askOptions({ list, mode: "classic" });
  const choices = section("card");
  const ways = stack();
  const showWays = latestOnly((/** @type {Content} */ cards) => {
    fill(ways, cards);
    ways.inert = false;
  });

  /** @param {Homework} chosen */
  function show(chosen) {
    // A game draws from one unit, the latest to be ticked, or from all.
    const ticked = chosen.kind === "game" ? chosen.units.slice(-1) : chosen.units;
    const homework = { ...chosen, units: ticked };
    const words = wordsOf(packed).filter(
      ({ unit }) => ticked.length === 0 || ticked.includes(unit),
    );
    const count = new Set(words.map(({ text }) => text)).size;
    fill(
      choices,
      controls(homework, options, (changes) => show({ ...homework, ...changes })),
      faint(t(ticked.length > 0 ? "homework-some" : "homework-all", count)),
    );
    // No link may stand beside choices that it does not hold.
    ways.inert = true;
    const units = options.offer.categories.filter((unit) => ticked.includes(unit));
    return showWays(wayCards({ ...homework, units }, list, packed.name, count));
  }

  await show({ kind: "practice", game: options.modes[0], units: [], turned: false });
  fill(root, listHeading(t("door-homework"), packed.name, list), choices, ways);
}

/**
 * @param {Homework} homework
 * @param {Options} options
 * @param {(changes: Partial<Homework>) => unknown} change
 */
function controls({ kind, game, units, turned }, { modes, offer, has_meanings }, change) {
  const kinds = radios(
    "kind",
    KINDS,
    kind,
    (kind) => change({ kind }),
    (kind) => h("span", h("strong", t(`homework-${kind}`)), h("small", t(`homework-${kind}-is`))),
  );
  const unitBoxes = offer.categories.map((unit) =>
    checkbox(unit, units.includes(unit), (isOn) =>
      change({ units: isOn ? [...units, unit] : units.filter((other) => other !== unit) }),
    ),
  );
  return [
    fieldset("choices", t("homework-kind"), kinds),
    kind === "game" &&
      menu(t("homework-game"), modes.map(modeItem), game, (game) => change({ game })),
    unitBoxes.length > 1 && fieldset("checks", t("homework-units"), unitBoxes),
    kind !== "game" &&
      has_meanings &&
      checkbox(t("homework-turned"), turned, (turned) => change({ turned })),
  ];
}

/**
 * Makes a homework's link, and returns a card for each way of sending it.
 * @param {Homework} homework
 * @param {string} list
 * @param {string} name The list's.
 * @param {number} words How many the homework has.
 */
async function wayCards({ kind, game, units, turned }, list, name, words) {
  /** @type {Activity} */
  const activity =
    kind === "game"
      ? { play: { list, mode: /** @type {Mode} */ (game), category: units[0] } }
      : { learn: { list, test: kind === "test", categories: units, turned } };
  let shareable;
  try {
    shareable = await ask("link", { ask: "link-to-list", activity });
  } catch (error) {
    return h("p", { class: "callout miss", role: "alert" }, messageOf(error));
  }
  const title = [name, ...units, kind === "test" && t("homework-test")].filter(Boolean).join(" - ");
  const file = transport.standalone
    ? fileWay(shareable.link, title)
    : faint(t("homework-needs-site"));
  // A game's result does not come back to the teacher.
  return [
    card(t("homework-by-link"), linkWays(shareable, title)),
    div(
      "columns",
      kind !== "game" &&
        card(t("homework-by-platform"), platformWay(shareable.link, title, kind, words)),
      card(t("homework-by-file"), file),
      "learn" in activity &&
        card(t("homework-on-paper"), printButton(activity.learn), faint(t("print-what"))),
    ),
    kind !== "game" &&
      paragraph(
        "callout",
        `${t("homework-comes-back")} `,
        anchor(t("results"), address("results", list)),
      ),
  ];
}

/**
 * The button that saves a package for a learning platform, or why there is none.
 * @param {string} link
 * @param {string} title
 * @param {"practice" | "test"} kind
 * @param {number} words
 */
function platformWay(link, title, kind, words) {
  const { standalone } = transport;
  if (!standalone) return faint(t("homework-needs-site"));
  if (kind === "practice" && words > MOST_WORDS_IN_PLATFORM) {
    return h("p", t("homework-too-many", MOST_WORDS_IN_PLATFORM));
  }
  const save = async () => download(`${title}.zip`, await standalone.pack(fragmentOf(link), title));
  return [
    button([icon("download"), t("homework-save-package")], save),
    faint(t(`homework-platform-${kind}`)),
  ];
}
