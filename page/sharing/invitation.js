// Where a link lands: what it holds, before anything is begun or kept.

import { ask, openGame } from "../core/api.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { openHowToPlay } from "../game/how.js";
import { markLegend, marks } from "../game/marks.js";
import { whoAreYou } from "../homework/who.js";
import { div, fill, h, paragraph } from "../ui/dom.js";
import { hero, pitchHeadings } from "../ui/host.js";
import { button } from "../ui/widgets.js";

/** @import { Visit } from "../core/navigation.js" */

/**
 * @param {Visit} visit
 * @param {string} link
 */
export async function showInvitation({ root, player }, link) {
  const invitation = await ask("invitation", { ask: "read-link", link });
  const { heading, lines, challenge, is_played: isPlayed } = invitation;
  const play = () => openGame({ ask: "follow-link", link });
  const afterwards = challenge ? "compare" : "see-result";
  const playButton = button(t(isPlayed ? afterwards : "play"), play, "primary big");
  if (!challenge) {
    const contents = lines.map((line) => h("p", { dir: "auto" }, line));
    // A platform has said who the pupil is.
    const asksName = invitation.is_homework && !transport.standalone?.platform;
    const actions = !asksName && div("actions", playButton);
    fill(
      root,
      hero(h("h1", { dir: "auto" }, heading), "friendly", contents, actions),
      asksName && whoAreYou(player, play),
    );
    return;
  }
  const demo =
    !isPlayed && button(t("watch-demo"), () => openHowToPlay({ label: t("play"), play }), "big");
  fill(
    root,
    hero(
      pitchHeadings(paragraph("eyebrow", heading)),
      "smug",
      h("p", challenge.result),
      challenge.details && h("p", h("b", challenge.details)),
      marks(challenge.marks),
      markLegend(challenge.marks),
      div("actions", playButton, demo),
    ),
  );
}
