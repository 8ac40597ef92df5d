// After an evil game, the host owns up.

import { button, fill, h, svg } from "./dom.js";
import { t } from "./text.js";

/** @typedef {import("./types.js").ReviewScreen} Review */

/**
 * A section that fills itself once the search is done.
 * @param {() => Promise<Review>} load
 * @param {(turn: number) => HTMLElement[]} [offers] What can be done from a move, counted from 1.
 */
export function review(load, offers) {
  const heading = h("h2", {}, t("owns-up"));
  const section = h(
    "section",
    { class: "card review" },
    heading,
    h("p", { class: "faint" }, t("owning-up")),
  );
  const show = (/** @type {Review} */ found) => {
    const { opening, verdict, left, steps } = found;
    const worst = steps.find((step) => step.lost_here) ?? steps.find((step) => step.gave_away);
    const moves = steps.map((step, at) =>
      h(
        "details",
        { class: step.gave_away && "blunder", open: step === worst },
        h(
          "summary",
          {},
          h("span", {}, at + 1),
          h("b", {}, step.cells[1]),
          h("code", { dir: "auto" }, step.outline),
          h("span", {}, step.gave_away && ["✕ ", h("small", {}, t("blunder"))]),
        ),
        h("p", {}, step.sentence),
        step.why && h("p", { class: "why" }, step.why),
        offers && h("div", { class: "inline" }, offers(at + 1)),
      ),
    );
    fill(
      section,
      heading,
      h("p", {}, `${opening} `, h("strong", {}, verdict)),
      parChart(found),
      h("p", { class: "faint" }, t("chart-legend")),
      h("div", { class: "moves" }, moves),
      left && h("p", {}, left),
      h("details", {}, h("summary", {}, t("terms-heading")), h("p", {}, t("terms"))),
    );
  };
  /** @returns {Promise<void>} */
  const attempt = () =>
    load().then(show, (error) =>
      fill(
        section,
        heading,
        h("p", { class: "notice" }, error.message),
        button(t("again"), attempt),
      ),
    );
  attempt();
  return section;
}

/**
 * Par as a line over the misses as bars. The sentences beneath say the same.
 * @param {Review} review
 */
function parChart({ par, steps }) {
  const [width, height, margin] = [320, 96, 18];
  const top = Math.max(1, par, ...steps.map((step) => step.forced));
  const slot = (width - margin) / steps.length;
  const x = (/** @type {number} */ at) => margin + at * slot;
  const y = (/** @type {number} */ misses) => height - (misses / top) * (height - 8);
  const line = steps.flatMap((step, at) => [
    [x(at), y(step.forced)],
    [x(at + 1), y(step.forced)],
  ]);
  return svg(
    "svg",
    { class: "par-chart", viewBox: `0 0 ${width} ${height + 16}`, "aria-hidden": "true" },
    [...new Set([0, par, top])]
      .map((misses) => [
        svg("line", { x1: margin, x2: width, y1: y(misses), y2: y(misses) }),
        svg("text", { x: margin / 2, y: y(misses) + 3 }, misses),
      ])
      .flat(),
    steps.flatMap((step, at) => [
      svg("rect", {
        x: x(at + 0.15),
        width: slot * 0.7,
        y: y(step.misses),
        height: height - y(step.misses),
        rx: 2,
      }),
      svg(
        "text",
        { class: step.gave_away && "blunder", x: x(at + 0.5), y: height + 12 },
        step.guess,
      ),
    ]),
    svg("polyline", { points: [[x(0), y(par)], ...line].join(" ") }),
  );
}
