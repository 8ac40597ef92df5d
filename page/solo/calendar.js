// The daily games of one month.

import { ask, openGame, wordsLanguage } from "../core/api.js";
import { goTo } from "../core/navigation.js";
import { formatDate, t } from "../core/text.js";
import { div, fill, h, paragraph, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, faint, iconButton } from "../ui/widgets.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { CalendarDay } from "../types.js" */

/** The dates of a week that starts on Monday. */
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);
const LEGEND = /** @type {const} */ (["today", "won", "lost", "practice"]);

/**
 * @param {Visit} visit
 * @param {string} [month]
 */
export async function showCalendar({ root }, month) {
  const isDate = /^\d{4}-(0[1-9]|1[0-2])-01$/.test(month ?? "");
  const language = await wordsLanguage();
  const { previous, next, offset, days } = await ask("calendar", {
    ask: "calendar",
    language,
    month: (isDate && month) || null,
  });
  fill(
    root,
    div(
      "title",
      pageTurner(previous, t("earlier"), "back"),
      h("h1", formatDate(days[0].date, { month: "long", year: "numeric" })),
      pageTurner(next, t("later"), "next"),
    ),
    div(
      "month",
      WEEK.map((day) => span("faint", formatDate(day, { weekday: "short" }))),
      Array.from({ length: offset }, () => h("span")),
      days.map((day, at) => cell(day, at, language)),
    ),
    paragraph(
      "legend",
      LEGEND.map((kind) => h("span", h("i", { class: kind }), t(`day-${kind}`))),
    ),
    faint(t("only-today")),
  );
}

/**
 * @param {CalendarDay} day
 * @param {number} at
 * @param {string} language
 */
function cell(day, at, language) {
  const isBegun = day.is_begun && !day.outcome;
  const parts = [
    formatDate(day.date, { dateStyle: "long" }),
    day.is_today && t("day-today"),
    isBegun ? t("day-begun") : day.outcome,
    day.is_practice && t("day-practice"),
  ];
  const open = () => openGame({ ask: "daily", language, date: day.date });
  return button([at + 1, h("small", resultOf(day))], open, {
    class: `${kindOf(day)} ${day.is_today ? "today" : ""}`,
    disabled: day.is_future,
    "aria-label": parts.filter(Boolean).join(", "),
    "aria-current": day.is_today && "date",
  });
}

/**
 * The entry of the legend that a day's game comes under, if any.
 * @param {CalendarDay} day
 */
function kindOf({ is_practice, outcome, won }) {
  if (is_practice) return "practice";
  if (!outcome) return "";
  return won ? "won" : "lost";
}

/** @param {CalendarDay} day */
function resultOf({ is_begun, outcome, won }) {
  if (won === false) return icon("cross");
  return is_begun && !outcome ? "…" : outcome;
}

/**
 * @param {string | null} month
 * @param {string} label
 * @param {"back" | "next"} arrow
 */
function pageTurner(month, label, arrow) {
  return iconButton(arrow, label, () => goTo("calendar", month ?? ""), {
    class: "icon-button repeats",
    disabled: !month,
  });
}
