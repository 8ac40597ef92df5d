// The parts of the card table: tiles, picture and counters.

import { t } from "../core/text.js";
import { div, h, span, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { capital } from "./keyboard.js";

/** @import { BoardScreen, SoloScreen, Stroke, Tile } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */

/** @typedef {Pick<SoloScreen, keyof SoloScreen & keyof BoardScreen>} Screen What every game shows. */

const COUNTDOWN_MS = 700;

/**
 * The outline, wrapped at spaces. Once the game is over, the answer.
 * @param {Screen} screen
 * @param {boolean} [showsDodge] Whether the word that was just ducked passes through the blanks.
 */
export function tiles({ view, text, host }, showsDodge = false) {
  const words = inWords(view.tiles, ({ kind, text, fresh }, at) => {
    const answer = view.ending?.cells[at];
    const isHidden = kind === "blank" || kind === "keypad";
    const ducked = showsDodge && isHidden && host.dodge[at];
    return h(
      "span",
      {
        class: `tile ${answer && isHidden ? "unfound" : kind} ${fresh ? "fresh" : ""}`,
        "--at": Math.min(at, 12),
      },
      capital(answer ?? (kind === "blank" ? "" : text), view.language),
      ducked &&
        span(ducked.is_guessed ? "ghost guessed" : "ghost", capital(ducked.text, view.language)),
    );
  });
  // A long phrase gets smaller tiles, so that it fills a box some five times as wide as high.
  const count = view.tiles.length;
  const across = Math.min(count, Math.ceil(Math.sqrt(count * 6)));
  const attributes = {
    class: words.length > 1 && across < count ? "tiles long" : "tiles",
    role: "img",
    dir: view.right_to_left ? "rtl" : "ltr",
    "aria-label": view.ending?.answer ?? text.outline,
    "--across": Math.max(across, ...words.map((word) => word.length)),
  };
  return h(
    "div",
    attributes,
    words.map((word) => span("word", word)),
  );
}

/**
 * Draws each tile but the spaces, and groups them into words.
 * @param {Tile[]} outline
 * @param {(tile: Tile, at: number) => HTMLElement} draw
 */
export function inWords(outline, draw) {
  /** @type {HTMLElement[][]} */
  const words = [[]];
  outline.forEach((tile, at) => {
    if (tile.text === " ") words.push([]);
    else words[words.length - 1].push(draw(tile, at));
  });
  return words;
}

/**
 * One word of tiles that are only an illustration.
 * @param {string[]} letters With "_" for a blank.
 */
export function plainTiles(letters) {
  const word = letters.map((letter) =>
    letter === "_" ? span("tile") : span("tile letter", letter.toUpperCase()),
  );
  return h(
    "div",
    { class: "tiles", "aria-hidden": "true", "--across": word.length },
    span("word", word),
  );
}

/**
 * The gallows or the rocket, over a faint sketch of what is still to come.
 * @param {Screen} screen
 * @param {number} drawnBefore The strokes from this one on are animated.
 */
export function drawing({ picture, picture_to_come: toCome }, drawnBefore) {
  const line = (/** @type {Stroke} */ { points }, /** @type {string} */ ink) =>
    svg("polyline", { class: ink, points: points.join(" "), pathLength: 1 });
  return svg(
    "svg",
    {
      class: "picture",
      viewBox: "0 0 100 98",
      preserveAspectRatio: "xMidYMax",
      "aria-hidden": "true",
    },
    svg(
      "g",
      { class: "to-come" },
      toCome.map((stroke) => line(stroke, "")),
    ),
    picture.map((stroke, at) =>
      line(stroke, at < drawnBefore ? stroke.ink : `${stroke.ink} fresh`),
    ),
  );
}

/**
 * Lives, and either points, or par and the meter of words.
 * @param {Screen} screen
 * @param {Screen} [before] The meter counts down from there.
 */
export function counters(screen, before = screen) {
  const { view, text, host, lives_left: lives } = screen;
  const counter = (
    /** @type {"lives" | "points" | "par"} */ name,
    /** @type {Content[]} */ ...value
  ) => div(name, h("dt", t(name)), h("dd", value));
  const meter = { class: "meter", "--from": before.host.meter, "--to": host.meter };
  return h(
    "dl",
    { class: "counters" },
    counter("lives", icon("heart"), lives),
    view.words_left !== null &&
      h(
        "div",
        meter,
        h("dt", t(view.words_left === 1 ? "word-left" : "words-left")),
        countdown(before.view.words_left ?? 0, view.words_left),
      ),
    text.points && counter("points", text.points),
    text.par && counter("par", text.par),
  );
}

/**
 * A figure that runs down from one number to another.
 * @param {number} from
 * @param {number} to
 */
function countdown(from, to) {
  const figure = h("dd", to);
  const start = performance.now();
  const tick = () => {
    const left = Math.max(0, 1 - (performance.now() - start) / COUNTDOWN_MS);
    figure.textContent = String(Math.round(to + (from - to) * left ** 2));
    if (left > 0) requestAnimationFrame(tick);
  };
  if (from > to && !matchMedia("(prefers-reduced-motion)").matches) requestAnimationFrame(tick);
  return figure;
}
