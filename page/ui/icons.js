// Small icons, drawn here so that none depends on a font.

import { svg } from "./dom.js";

const RING = "M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 0 0 0-19z";

/** Strokes in a square of 24. */
const PATHS = {
  back: "M15 5l-7 7l7 7",
  book: "M12 6.5C10 5 7 4.5 3 4.5v14c4 0 7 .5 9 2c2-1.5 5-2 9-2v-14c-4 0-7 .5-9 2v14",
  bulb: "M9.5 21h5M9 17.5c0-3.5-3.5-4-3.5-8.5a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5-3.5 8.5z",
  cards: "M10 3.5h10.5v15H10zM6.5 6L2.5 7.5l4.5 14l2-.6",
  chart: "M5 20v-8M12 20V4M19 20V9",
  check: "M4.5 12.5l5 5l10-11",
  cross: "M6 6l12 12M18 6L6 18",
  download: "M12 3v12M7 10.5l5 5l5-5M4 20.5h16",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flame:
    "M12 2.5c1 4.5 7 7 7 12.5a7 6.5 0 0 1-14 0c0-2.5 1.5-4.5 3-5.5c0 2 1 3 2 3c-.5-4 0-7.5 2-10z",
  gallows: "M3 21h12M7 21V3h11v4M7 8l5-5M18 7a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z",
  heart: "M12 20.5C6 16 3 12.5 3 8.8a4.7 4.7 0 0 1 9-1.9a4.7 4.7 0 0 1 9 1.9c0 3.7-3 7.2-9 11.7z",
  help: `${RING}M9.2 9.5a2.9 2.9 0 1 1 4.3 2.5c-1 .6-1.5 1-1.5 2M12 17.3v.1`,
  keypad: "M6.5 2.5h11v19h-11zM10 8h.1M14 8h.1M10 12h.1M14 12h.1M10 16h.1M14 16h.1",
  link: "M10 14a4.5 4.5 0 0 0 6.4 0l3.2-3.2a4.5 4.5 0 0 0-6.4-6.4l-1 1M14 10a4.5 4.5 0 0 0-6.4 0l-3.2 3.2a4.5 4.5 0 0 0 6.4 6.4l1-1",
  next: "M9 5l7 7l-7 7",
  pencil: "M4 20l1-5L16.5 3.5l4 4L9 19zM14 6l4 4",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7zM2.5 20a6.5 5.5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18.5 15c2 1 3 2.5 3 5",
  plus: "M12 5v14M5 12h14",
  rocket:
    "M12 2c4 3.5 5 9 3.5 15h-7C7 11 8 5.5 12 2zM8 12l-3.5 4v4l4-3M16 12l3.5 4v4l-4-3M12 9v.1M12 20v2",
  settings:
    "M3 7h9M18 7h3M3 17h3M12 17h9M15 4a3 3 0 1 0 0 6a3 3 0 0 0 0-6zM9 14a3 3 0 1 0 0 6a3 3 0 0 0 0-6z",
  share: "M12 15V3M7.5 7.5L12 3l4.5 4.5M4.5 12.5v8h15v-8",
  speaker: "M3.5 9.5h4L12.5 5v14l-5-4.5h-4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  swap: "M16 3.5l4 4l-4 4M20 7.5H5M8 12.5l-4 4l4 4M4 16.5h15",
  undo: "M8.5 4L3.5 9l5 5M4 9h11a5.5 5.5 0 0 1 0 11h-4",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * An icon in the colour and size of the text around it. A screen reader passes over it.
 * @param {IconName} name
 */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}
