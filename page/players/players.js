// The part of the settings that says who is playing, and carries their progress to another browser.

import { changePlayer, forgetPlayer, loadPlayer } from "../core/api.js";
import { replaceFragment, startOver } from "../core/navigation.js";
import { announce } from "../core/notices.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import {
  button,
  details,
  download,
  faint,
  field,
  filePicker,
  form,
  inline,
  nameInput,
  stack,
} from "../ui/widgets.js";

/** @import { Standalone } from "../core/transport.js" */
/** @import { Item, Players, Request } from "../types.js" */

/** @param {() => unknown} changed Called when the name, the player or the progress has changed. */
export async function playerSettings(changed) {
  const controls = stack();
  const status = h("p", { role: "status" });

  /** @param {Players} players */
  function show({ id, name, label, others }) {
    const add = (/** @type {string} */ name) => become({ ask: "add-player", name });
    const switchButton = (/** @type {Item} */ other) =>
      button(t("play-as", other.name), () => become({ ask: "switch-player", player: other.id }));
    fill(
      controls,
      nameForm("name", t("name"), name ?? "", t("change-name"), rename),
      others.length > 0 && [
        inline(others.map(switchButton)),
        inline(id && removeButton({ id, name: label }), others.map(removeButton)),
      ],
      details(
        t("somebody-new"),
        faint(t("own-progress")),
        nameForm("new-player", t("new-player-name"), "", t("add-player"), add),
      ),
    );
  }

  /** @param {Item} player */
  function removeButton({ id, name }) {
    const remove = async () => {
      if (!(await confirmed(t("remove-player", name), t("remove-player-question", name)))) return;
      await become({ ask: "remove-player", player: id });
    };
    return button(t("remove-player", name), remove, "quiet");
  }

  /** @param {string} name */
  async function rename(name) {
    fill(status);
    const players = await changePlayer({ ask: "rename", name });
    show(players);
    status.textContent = t("renamed", players.label);
    await changed();
  }

  /** @param {Standalone} standalone */
  function progressFile({ exportProgress, importProgress, platform }) {
    const save = async () => download("hangman-progress.json", new Blob([await exportProgress()]));
    const load = async (/** @type {Blob} */ file) => {
      fill(status);
      const message = await importProgress(await file.text());
      // An import may change the player. The dialog stays, to say what was added.
      forgetPlayer();
      replaceFragment("#/");
      await changed();
      show(await loadPlayer());
      status.textContent = message;
      status.scrollIntoView({ block: "nearest" });
    };
    return inline(
      button(t("export"), save),
      !platform && filePicker(t("import"), (_, file) => load(file)),
    );
  }

  const { standalone } = transport;
  show(await loadPlayer());
  // A platform has one player, and names them itself.
  return stack(!standalone?.platform && controls, standalone && progressFile(standalone), status);
}

/**
 * Changes who plays on this device, and leaves the settings for their first page.
 * @param {Request} request
 */
async function become(request) {
  const { label } = await changePlayer(request);
  startOver();
  announce(t("playing-as", label));
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} value
 * @param {string} action The button's label.
 * @param {(name: string) => unknown} submit
 */
function nameForm(id, label, value, action, submit) {
  const input = nameInput({ id, value, autocomplete: "off" });
  return form(
    "inline",
    () => submit(input.value),
    field(label, input),
    h("button", { id: `${id}-button` }, action),
  );
}
