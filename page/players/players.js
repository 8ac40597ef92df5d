// The part of the settings that says who is playing, and carries their progress to another browser.

import { ask } from "../core/api.js";
import { RequestError } from "../core/errors.js";
import { adoptPreferences, preferences, recall, remember } from "../core/memory.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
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
/** @import { Label, Request } from "../types.js" */

/** @param {() => unknown} changed Called when the name, the player or the progress has changed. */
export async function playerSettings(changed) {
  const controls = stack();
  const status = h("p", { id: "player-status", role: "status" });

  /** @param {Request} request */
  async function show(request) {
    const { name, others } = await ask("players", request);
    remember("name", name);
    const rename = (/** @type {string} */ name) => change({ ask: "rename", name }, "renamed");
    const become = (/** @type {string} */ name) => change({ ask: "switch", name }, "playing-as");
    fill(
      controls,
      nameForm("name", t("name"), name, t("change-name"), rename),
      others.length > 0 &&
        inline(others.map((other) => button(t("play-as", other.name), () => become(other.id)))),
      details(
        t("somebody-new"),
        faint(t("own-progress")),
        nameForm("new-player", t("new-player-name"), "", t("add-player"), become),
      ),
    );
    return name;
  }

  /**
   * Says how an action went. The page's banner would be hidden behind the dialog.
   * @param {() => Promise<string>} action Returns its message.
   */
  async function report(action) {
    status.textContent = "";
    try {
      status.textContent = await action();
      await changed();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      status.textContent = error.message;
    }
    status.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Request} request
   * @param {Label} outcome
   */
  const change = (request, outcome) =>
    report(async () => {
      const name = await show(request);
      return name && t(outcome, name);
    });

  /** @param {Standalone} standalone */
  function progressFile({ exportProgress, importProgress }) {
    const save = async () => {
      const file = await exportProgress({ name: recall("name") ?? "", preferences: preferences() });
      download("hangman-progress.json", new Blob([file]));
    };
    const load = async (/** @type {Blob} */ file) => {
      const [message, visitor] = await importProgress(await file.text(), recall("name") ?? "");
      if (visitor.name) remember("name", visitor.name);
      adoptPreferences(visitor.preferences);
      await show({ ask: "players" });
      return message;
    };
    return inline(
      button(t("export"), save),
      filePicker(t("import"), (_, file) => report(() => load(file))),
    );
  }

  await show({ ask: "players" });
  const { standalone } = transport;
  return stack(controls, standalone && progressFile(standalone), status);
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
