// Setting homework: its kind, its words, and whom it is for.

import { teach } from "../core/api.js";
import { address } from "../core/navigation.js";
import { t } from "../core/text.js";
import { div, fill, h } from "../ui/dom.js";
import { checkbox, field, fieldset, form, nameInput, radios } from "../ui/widgets.js";
import { saveIfAtRisk } from "./inbox.js";
import { heading } from "./parts.js";
import { wordPicker } from "./word-picker.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Class, Homework } from "../types.js" */

const KINDS = /** @type {const} */ (["practice", "test"]);
const LONGEST_NAME = 60;

/**
 * @param {Visit} visit
 * @param {string} list
 * @param {string} [earlier] The id of a homework to start from.
 * @param {string[]} hardest The words of it that were missed, if only those are wanted.
 */
export async function showSetting({ root }, list, earlier, ...hardest) {
  const { name, words } = await teach("words-to-set", { ask: "words-to-set", list });
  const classes = await teach("classes", { ask: "classes" });
  /** @type {Partial<Homework>} */
  const draft = { ...(earlier && (await draftFrom(earlier, hardest))), list };
  // Marks cannot move to another class, so of several none is chosen for her.
  if (classes.filter(({ id }) => id).length === 1) draft.class ??= classes[0].id;
  const labels = labelFields(draft, classes);
  const suggestName = () => {
    // A box shows its default only until something is typed in it.
    labels.name.defaultValue =
      draft.name ?? (picker.units().join(", ") || name).slice(0, LONGEST_NAME);
  };
  const picker = wordPicker(words, draft.words ?? [], suggestName);
  suggestName();

  const kinds = radios(
    "kind",
    KINDS,
    draft.is_test ? "test" : "practice",
    (kind) => {
      draft.is_test = kind === "test";
    },
    (kind) => h("span", h("strong", t(`homework-${kind}`)), h("small", t(`homework-${kind}-is`))),
  );
  const save = async () => {
    const chosen = { ...draft, ...labels.values(), words: picker.words() };
    const id = await teach("changed", { ask: "set-homework", draft: chosen });
    await saveIfAtRisk();
    // Back must not lead to a form that sets it again.
    location.replace(address("homework", id));
  };
  fill(
    root,
    heading(t("door-homework"), name),
    form(
      "card",
      save,
      fieldset("choices", t("homework-kind"), kinds),
      picker.element,
      words.some(({ meaning }) => meaning) &&
        checkbox(t("homework-turned"), Boolean(draft.is_turned), (isOn) => {
          draft.is_turned = isOn;
        }),
      labels.element,
      h("button", { class: "primary big" }, t("homework-set")),
    ),
  );
}

/**
 * The same homework again, or practice on its hardest words.
 * @param {string} id
 * @param {string[]} hardest
 * @returns {Promise<Partial<Homework>>}
 */
async function draftFrom(id, hardest) {
  const { homework, words } = await teach("homework-results", {
    ask: "homework-results",
    homework: id,
  });
  const draft = { ...homework, id: "", words: words.map(({ word }) => word) };
  if (hardest.length === 0) return { ...draft, class: undefined };
  const name = t("results-hardest-name", homework.name).slice(0, LONGEST_NAME);
  return { ...draft, name, due: null, is_test: false, words: hardest };
}

/**
 * The fields for what can still be changed after a homework is set.
 * @param {Partial<Homework>} draft
 * @param {Class[]} classes
 */
export function labelFields(draft, classes) {
  const name = nameInput({ maxlength: LONGEST_NAME, dir: "auto", value: draft.name });
  const due = h("input", { type: "date", max: "9999-12-31", value: draft.due });
  const items = [...classes.filter(({ id }) => id), { id: "", name: t("no-class") }];
  const group = h(
    "select",
    { required: true },
    h("option", { value: "", hidden: true }, "…"),
    items.map(({ id, name }) => h("option", { value: id, selected: id === draft.class }, name)),
  );
  const hasChoice = items.length > 1;
  const element = div(
    "options",
    field(t("homework-name"), name),
    hasChoice && field(t("homework-class"), group),
    field(t("homework-due"), due),
  );
  const values = () => ({
    name: name.value,
    class: hasChoice ? group.value : draft.class,
    due: due.value || null,
  });
  return { name, element, values };
}
