// Where a link lands: what it holds, before anything is begun or kept.

import { ask, openGame } from "../core/api.js";
import { button, fill, h } from "../ui/dom.js";
import { host } from "../ui/host.js";
import { openHowToPlay } from "../game/how.js";
import { markLegend, marks } from "../game/marks.js";
import { t } from "../core/text.js";

/**
 * @param {import("../app.js").Visit} visit
 * @param {string} link
 */
export async function showInvitation({ root }, link) {
  const invitation = await ask("invitation", { ask: "read-link", link });
  const { heading, lines, challenge, is_played: isPlayed } = invitation;
  const play = () => openGame({ ask: "follow-link", link });
  const headings = challenge
    ? [
        h("p", { class: "eyebrow" }, heading),
        h("h1", {}, t("headline")),
        h("p", { class: "lead" }, t("pitch")),
      ]
    : [h("h1", { dir: "auto" }, heading)];
  fill(
    root,
    h(
      "section",
      { class: "hero scene felt" },
      h(
        "div",
        { class: "backdrop" },
        h("hgroup", {}, headings),
        host(challenge ? "smug" : "friendly"),
      ),
      h(
        "div",
        { class: "baize" },
        challenge
          ? [h("p", {}, challenge.result), marks(challenge.marks), markLegend(challenge.marks)]
          : lines.map((line) => h("p", { dir: "auto" }, line)),
        h(
          "div",
          { class: "actions" },
          button(t(isPlayed ? "compare" : "play"), play, { class: "primary big" }),
          challenge &&
            !isPlayed &&
            button(t("watch-demo"), () => openHowToPlay(play), { class: "big" }),
        ),
      ),
    ),
  );
}
