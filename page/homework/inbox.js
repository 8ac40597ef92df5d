// Where a teacher pastes what was handed in. Each code finds its own homework.

import { teach } from "../core/api.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { fill, h, paragraph } from "../ui/dom.js";
import { button, download, faint, field, inline, listOf } from "../ui/widgets.js";

/** @import { Source } from "../types.js" */

const MOST_FILE_BYTES = 20e6;

/**
 * Takes pasted text, and files that are chosen or dropped.
 * @param {() => Promise<unknown>} changed Called when codes have been read.
 */
export function inboxCard(changed) {
  const pasted = h("textarea", { rows: 3, dir: "auto", placeholder: "HM2-…", spellcheck: "false" });
  const report = h("div", { class: "stack", role: "status" });

  /** Returns whether everything could be read. @param {Source[]} sources */
  async function read(sources) {
    const { added, summary, problems } = await teach("report", { ask: "read-codes", sources });
    await changed();
    fill(
      report,
      summary && paragraph("callout hit", summary),
      problems.length > 0 && listOf("callout notice", problems),
    );
    if (added > 0) await saveIfAtRisk();
    return problems.length === 0;
  }

  const readPasted = async () => {
    // It stays while there is a code in it to look for.
    if (await read([{ file: null, text: pasted.value }])) pasted.value = "";
  };
  const readFiles = async (/** @type {FileList | null} */ files) => {
    await read(await Promise.all(Array.from(files ?? [], sourceOf)));
    picker.value = "";
  };
  const drop = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    return readFiles(event.dataTransfer.files);
  };
  /** @type {HTMLInputElement} */
  const picker = h("input", {
    type: "file",
    multiple: true,
    class: "unseen",
    change: () => readFiles(picker.files),
  });
  return h(
    "section",
    { class: "card inbox", dragover: (event) => event.preventDefault(), drop },
    field(t("results-paste"), pasted),
    inline(
      button(t("results-read"), readPasted, "primary"),
      h("label", { class: "button" }, t("results-files"), picker),
    ),
    report,
    faint(t("results-forged")),
  );
}

/** @param {File} file */
async function sourceOf(file) {
  const text = file.size > MOST_FILE_BYTES ? "" : await file.text();
  // A code is ASCII, so UTF-16 is read by leaving out its zeros.
  return { file: file.name, text: text.replaceAll("\0", "") };
}

/** Saves the mark books as a file, unless the browser has promised to keep them. Safari never does. */
export async function saveIfAtRisk() {
  const { standalone } = transport;
  if (!standalone || !(await standalone.mayForget())) return;
  download("hangman-marks.json", new Blob([await standalone.exportProgress()]));
}
