// The daily games of one month.

import { ask, openGame, wordsLanguage } from "../core/api.js";
import { button, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { date, t } from "../core/text.js";

/** The dates of a week that starts on Monday. */
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);
const LEGEND = /** @type {const} */ (["today", "won", "lost", "practice"]);

/**
 * @param {import("../app.js").Visit} visit
 * @param {string} [month]
 */
export async function showCalendar({ root, catalogue }, month) {
  const isDate = /^\d{4}-(0[1-9]|1[0-2])-01$/.test(month ?? "");
  const { previous, next, offset, days } = await ask("calendar", {
    ask: "calendar",
    language: wordsLanguage(catalogue),
    month: (isDate && month) || null,
  });
  fill(
    root,
    h(
      "div",
      { class: "title" },
      pageTurner(previous, t("earlier"), "back"),
      h("h1", {}, date(days[0].date, { month: "long", year: "numeric" })),
      pageTurner(next, t("later"), "next"),
    ),
    h(
      "div",
      { class: "month" },
      WEEK.map((day) => h("span", { class: "faint" }, date(day, { weekday: "short" }))),
      Array.from({ length: offset }, () => h("span")),
      days.map(cell),
    ),
    h(
      "p",
      { class: "legend" },
      LEGEND.map((kind) => h("span", {}, h("i", { class: kind }), t(`day-${kind}`))),
    ),
    h("p", { class: "faint" }, t("only-today")),
  );
}

/**
 * @param {import("../types.js").CalendarDay} day
 * @param {number} at
 */
function cell(day, at) {
  const isBegun = day.game && !day.outcome;
  const facts = [
    date(day.date, { dateStyle: "long" }),
    day.is_today && t("day-today"),
    isBegun ? t("day-begun") : day.outcome,
    day.is_practice && t("day-practice"),
  ];
  const kind = day.is_practice ? "practice" : day.outcome && (day.won ? "won" : "lost");
  const sign = day.won === false ? icon("cross") : isBegun ? "…" : day.outcome;
  return button([at + 1, h("small", {}, sign)], () => openGame(day.opens), {
    class: [kind, day.is_today && "today"].filter(Boolean).join(" "),
    disabled: day.is_future,
    "aria-label": facts.filter(Boolean).join(", "),
    "aria-current": day.is_today && "date",
  });
}

/**
 * @param {string | null} month
 * @param {string} label
 * @param {"back" | "next"} arrow
 */
function pageTurner(month, label, arrow) {
  return button(icon(arrow), () => (location.hash = `#/calendar/${month}`), {
    class: "icon-button repeats",
    "aria-label": label,
    disabled: !month,
  });
}
