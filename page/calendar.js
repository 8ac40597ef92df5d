// The daily games of one month.

import { ask, gameAddress, openGame, wordsLanguage } from "./api.js";
import { button, fill, h } from "./dom.js";
import { date, t } from "./text.js";

/** The dates of a week that starts on Monday. */
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

/**
 * @param {import("./app.js").Visit} visit
 * @param {string} [month]
 */
export async function showCalendar({ root, catalogue }, month) {
  const list = wordsLanguage(catalogue);
  const isDate = /^\d{4}-(0[1-9]|1[0-2])-01$/.test(month ?? "");
  const { previous, next, offset, days } = await ask("calendar", {
    ask: "calendar",
    language: list,
    month: (isDate && month) || null,
  });
  const cell = (/** @type {import("./types.js").CalendarDay} */ day, /** @type {number} */ at) =>
    button(
      [at + 1, h("small", {}, day.won === false ? "✗" : (day.outcome ?? (day.game && "…")))],
      () =>
        day.game
          ? (location.hash = gameAddress(day.game))
          : openGame({ ask: "begin", settings: { mode: "daily", list, date: day.date } }),
      {
        class: day.won !== null && (day.won ? "hit" : "miss"),
        disabled: day.is_future,
        "aria-label": `${date(day.date, { dateStyle: "long" })} ${day.outcome ?? ""}`.trim(),
      },
    );
  const turn = (
    /** @type {string | null} */ to,
    /** @type {string} */ label,
    /** @type {string} */ arrow,
  ) =>
    button(arrow, () => (location.hash = `#/calendar/${to}`), {
      class: "repeats",
      "aria-label": label,
      disabled: !to,
    });
  fill(
    root,
    h(
      "div",
      { class: "title" },
      turn(previous, t("earlier"), "‹"),
      h("h1", {}, date(days[0].date, { month: "long", year: "numeric" })),
      turn(next, t("later"), "›"),
    ),
    h(
      "div",
      { class: "month" },
      WEEK.map((day) => h("span", { class: "faint" }, date(day, { weekday: "short" }))),
      Array.from({ length: offset }, () => h("span")),
      days.map(cell),
    ),
    h("p", { class: "faint" }, t("only-today")),
  );
}
