// The host: a fox in a top hat, whose hand of cards is the words that it has left.

import { t } from "../core/text.js";
import { div, h, paragraph, section, svg } from "./dom.js";

/** @import { Mood } from "../types.js" */
/** @import { Content } from "./dom.js" */

/**
 * @typedef {object} Face Paths in a square of 120. An eye is drawn around (0, 0), as the left one.
 * @property {[string, string]} brows
 * @property {string} mouth
 * @property {number} cards
 * @property {boolean} [isMouthOpen]
 * @property {string} [shut] The line of a closed eye.
 * @property {number} [lid] How far down an open eye's lid is, from -8 to 8.
 * @property {[number, number, number]} [pupil] Its centre and radius.
 */

/** @type {Record<Mood, Face>} */
const FACES = {
  friendly: {
    brows: ["M-6-12q5-4 11-2", "M-6-12q5-4 11-2"],
    mouth: "M51 81q9 7 18 0",
    pupil: [0, 0.5, 4.6],
    cards: 0,
  },
  sly: {
    brows: ["M-7-10l14 3", "M-7-12q6-6 13-2"],
    mouth: "M51 82q11 5 21-5",
    lid: -2,
    pupil: [2.5, 1.5, 3.8],
    cards: 4,
  },
  smug: {
    brows: ["M-7-9l14 4", "M-7-11q6-8 14-3"],
    mouth: "M47 79q14 4 28-3q-4 12-15 12q-9 0-13-9z",
    isMouthOpen: true,
    lid: 0.5,
    pupil: [3, 2.8, 3.6],
    cards: 4,
  },
  uneasy: {
    brows: ["M-7-9q8-1 13-6", "M-7-9q8-1 13-6"],
    mouth: "M51 84q3-3 6 0t6 0t6 0",
    lid: -5.5,
    pupil: [-3, 1, 3.4],
    cards: 2,
  },
  cornered: {
    brows: ["M-7-12q8-1 12-7", "M-7-12q8-1 12-7"],
    mouth: "M52 87q0-6 8-6t8 6q-8-2-16 0z",
    isMouthOpen: true,
    pupil: [0, 0, 2],
    cards: 1,
  },
  flinching: {
    brows: ["M-7-8q8 0 13-6", "M-7-8q8 0 13-6"],
    mouth: "M51 84q3-3 6 0t6 0t6 0",
    shut: "M-6-4l11 4.5l-11 4.5",
    cards: 4,
  },
  caught: {
    brows: ["M-7-8q8 0 13-6", "M-7-8q8 0 13-6"],
    mouth: "M53 86q7-6 14 0",
    shut: "M-6-4l11 4.5l-11 4.5",
    cards: 0,
  },
  gloating: {
    brows: ["M-7-10q6-5 13-2", "M-7-10q6-5 13-2"],
    mouth: "M47 78q13 5 26 0q-2 13-13 13t-13-13z",
    isMouthOpen: true,
    shut: "M-7 3q7-10 14 0",
    cards: 4,
  },
};

const EYE_RADIUS = 8;

const path = (/** @type {string} */ kind, /** @type {string} */ d) =>
  svg("path", { class: kind, d });

/**
 * @param {Face} face
 * @param {0 | 1} side
 */
function eye({ brows, shut, lid, pupil }, side) {
  const [x, y, r] = pupil ?? [0, 0, 0];
  const mirror = side ? -1 : 1;
  const reach = Math.sqrt(EYE_RADIUS ** 2 - (lid ?? 0) ** 2) + 0.6;
  const edge = `M${-reach} ${lid}H${reach}`;
  const open = [
    svg("circle", { class: "white", r: EYE_RADIUS }),
    svg("circle", { class: "dark", cx: x * mirror, cy: y, r }),
    svg("circle", { class: "white", cx: (x + r / 3) * mirror, cy: y - r / 3, r: r / 3.4 }),
    lid !== undefined && [path("fur", `${edge}V-9H${-reach}z`), path("line", edge)],
  ];
  return svg(
    "g",
    { transform: `translate(${side ? 76 : 44} 55) scale(${mirror} 1)` },
    shut ? path("line", shut) : open,
    path("line", brows[side]),
  );
}

/** @param {number} count */
function hand(count) {
  const card = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    svg(
      "g",
      { transform: `rotate(${(at - (count - 1) / 2) * 17 - 12} 27 119)` },
      svg("rect", { class: "playing-card", x: 19, y: 90, width: 16, height: 24, rx: 2.5 }),
      path("fur", "M27 95l3.5 5l-3.5 5l-3.5-5z"),
    );
  if (count === 0) return null;
  const paw = svg("ellipse", { class: "dark", cx: 27, cy: 115, rx: 8, ry: 5.5 });
  return [Array.from({ length: count }, card), paw];
}

/**
 * The host in a mood. It is as wide as its place, and a screen reader passes over it.
 * @param {Mood} mood
 */
export function host(mood) {
  const face = FACES[mood];
  const ear = () =>
    svg(
      "g",
      { class: "ear" },
      path("fur", "M26 52C18 38 17 20 22 8c14 4 26 13 32 24z"),
      path("dark", "M29 39c-3-7-4-15-3-22c7 3 13 8 17 14q-8 2-14 8z"),
    );
  const head = svg(
    "g",
    { class: "head" },
    ear(),
    svg("g", { transform: "translate(120) scale(-1 1)" }, ear()),
    path(
      "fur",
      "M60 28c-19 0-32 8-36 22c-2 7-7 12-13 15c11 16 35 29 49 29s38-13 49-29c-6-3-11-8-13-15c-4-14-17-22-36-22z",
    ),
    path("cream", "M11 65c15-3 33-1 43 9h12c10-10 28-12 43-9c-11 16-35 29-49 29s-38-13-49-29z"),
    eye(face, 0),
    eye(face, 1),
    path("dark", "M53.5 72q6.5-3 13 0q-1 6-6.5 6.5q-5.5-.5-6.5-6.5z"),
    path(face.isMouthOpen ? "dark" : "line", face.mouth),
    mood === "smug" && path("white", "M50 80.5q11 2.5 22-2.5l-2 4q-9 4-18 1.5z"),
    mood === "gloating" && path("tongue", "M53 88q7-6 14 0q-7 5-14 0z"),
    svg(
      "g",
      { class: "hat" },
      path("coat", "M48 30l-2-23q14-4 28 0l-2 23z"),
      path("gold", "M47.3 22h25.4l-.6 7h-24.2z"),
      svg("rect", { class: "coat", x: 40, y: 28, width: 40, height: 5.5, rx: 2.75 }),
    ),
    ["uneasy", "cornered"].includes(mood) && path("sweat", "M94 35q9 12 0 13q-9-1 0-13z"),
    mood === "cornered" && path("sweat", "M24 46q7 9 0 10q-7-1 0-10z"),
  );
  return svg(
    "svg",
    {
      class: `host ${mood}`,
      viewBox: "0 0 120 120",
      preserveAspectRatio: "xMidYMax",
      "aria-hidden": "true",
    },
    svg(
      "g",
      { class: "tail" },
      path("fur", "M82 120c-2-18 12-19 18-28c4-5 7-10 12-14c10 14 9 34-6 42z"),
      path("cream", "M100 92c4-5 7-10 12-14c4 6 6 12 6 18l-6-3l-3 5l-4-6z"),
    ),
    path("coat", "M30 120c0-21 12-33 30-33s30 12 30 33z"),
    path("cream", "M49 90h22l-11 28z"),
    path("gold", "M60 99l-11-5.5v11zl11-5.5v11z"),
    svg("circle", { class: "gold", cx: 60, cy: 99, r: 2.8 }),
    head,
    hand(face.cards),
  );
}

/**
 * The host beside a speech bubble.
 * @param {string} line
 * @param {Mood} mood
 * @param {string} [classes] "backdrop" puts it in front of a wall.
 */
export function speaking(line, mood = "friendly", classes = "") {
  return div(`speaking ${classes}`, host(mood), paragraph("bubble", line));
}

/**
 * The large panel at the top of a page: headings beside the host, over a table.
 * @param {Content} headings
 * @param {Mood} mood
 * @param {Content[]} onTable
 */
export function hero(headings, mood, ...onTable) {
  return section(
    "hero scene felt",
    div("backdrop", h("hgroup", headings), host(mood)),
    div("baize", onTable),
  );
}

/**
 * The headings that say what the game is.
 * @param {HTMLElement} eyebrow
 */
export function pitchHeadings(eyebrow) {
  return [eyebrow, h("h1", t("headline")), paragraph("lead", t("pitch"))];
}
