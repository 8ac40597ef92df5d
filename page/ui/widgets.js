// The boxes, controls and tables that all screens are made of. base.css has their styles.

import { warn } from "../core/notices.js";
import { div, h, paragraph, section } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Item } from "../types.js" */
/** @import { Attributes, Content } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/** @param {Content[]} content One under another. */
export const stack = (...content) => div("stack", content);

/** @param {Content[]} content Side by side, as far as they fit. */
export const inline = (...content) => div("inline", content);

/** @param {Content[]} content A remark of less importance. */
export const faint = (...content) => paragraph("faint", content);

/**
 * A panel with a heading.
 * @param {string} heading
 * @param {Content[]} content
 */
export function card(heading, ...content) {
  return section("card", h("h2", heading), content);
}

/**
 * Content that is folded away under its summary.
 * @param {Content} summary
 * @param {Content[]} content
 */
export function details(summary, ...content) {
  return h("details", h("summary", summary), content);
}

/**
 * A list with an item for each of `items`.
 * @param {string} classes
 * @param {Content[]} items
 */
export function listOf(classes, items) {
  return h(
    "ul",
    { class: classes },
    items.map((item) => h("li", item)),
  );
}

/**
 * A tick or a cross.
 * @param {boolean} isRight
 * @param {string} label What it means, for a screen reader.
 */
export function tickOrCross(isRight, label) {
  const attributes = { class: isRight ? "hit" : "miss", role: "img", "aria-label": label };
  return h("span", attributes, icon(isRight ? "check" : "cross"));
}

/**
 * A link.
 * @param {Content} label
 * @param {string} href
 * @param {string} [classes] With "button" it looks like one.
 */
export function anchor(label, href, classes) {
  return h("a", { href, class: classes }, label);
}

/**
 * A button that ignores presses while its action is under way.
 * @param {Content} label
 * @param {() => unknown} action
 * @param {string | Attributes} [attributes] A string is its classes.
 */
export function button(label, action, attributes = {}) {
  const click = async () => {
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    warn("");
    try {
      await action();
    } finally {
      element.removeAttribute("aria-busy");
    }
  };
  const own = typeof attributes === "string" ? { class: attributes } : attributes;
  const element = h("button", { type: "button", ...own, click }, label);
  return element;
}

/**
 * A button or a link that shows only an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {string | (() => unknown)} goal An address, or an action.
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, goal, attributes) {
  const all = { class: "button icon-button", "aria-label": label, title: label, ...attributes };
  if (typeof goal === "string") return h("a", { ...all, href: goal }, icon(name));
  return button(icon(name), goal, all);
}

/**
 * A button that asks for a file. The same file can be chosen again, and is then read anew.
 * @param {string} label
 * @param {(name: string, contents: Blob) => unknown} take
 */
export function filePicker(label, take) {
  const change = async () => {
    const file = input.files?.[0];
    if (!file) return;
    const contents = new Blob([await file.arrayBuffer()]);
    input.value = "";
    warn("");
    await take(file.name, contents);
  };
  const input = h("input", { type: "file", class: "unseen", change });
  return h("label", { class: "button" }, label, input);
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {Blob} contents
 */
export function download(name, contents) {
  h("a", { href: URL.createObjectURL(contents), download: name }).click();
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} changed
 */
export function checkbox(label, checked, changed) {
  /** @type {HTMLInputElement} */
  const box = h("input", {
    type: "checkbox",
    id: `check ${label}`,
    checked,
    change: () => changed(box.checked),
  });
  return h("label", { class: "check" }, box, label);
}

/**
 * A radio button in its label for each of `values`.
 * @template T
 * @param {string} name
 * @param {readonly T[]} values
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 * @param {(value: T) => Content} labelOf
 */
export function radios(name, values, chosen, choose, labelOf) {
  return values.map((value) => {
    const input = h("input", {
      type: "radio",
      name,
      id: `${name} ${value}`,
      checked: value === chosen,
      change: () => choose(value),
    });
    return h("label", input, labelOf(value));
  });
}

/**
 * A group of controls with a legend.
 * @param {string} classes
 * @param {string} legend
 * @param {Content[]} content
 */
export function fieldset(classes, legend, ...content) {
  return h("fieldset", { class: classes }, h("legend", legend), content);
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", label), control);
}

/**
 * A box for a person's name.
 * @param {Attributes} attributes
 */
export function nameInput(attributes) {
  return h("input", { required: true, maxlength: 40, ...attributes });
}

/**
 * A box for an answer, which the browser must not help with.
 * @param {string} label
 * @param {Attributes} attributes
 */
export function answerInput(label, attributes) {
  return h("input", {
    dir: "auto",
    maxlength: 200,
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    ...attributes,
  });
}

/**
 * A labelled menu.
 * @param {string} label
 * @param {Item[]} items
 * @param {string} chosen
 * @param {(id: string) => unknown} changed
 * @param {string} [scope] Tells it from other menus with the same label.
 */
export function menu(label, items, chosen, changed, scope = "") {
  /** @type {HTMLSelectElement} */
  const control = h(
    "select",
    { id: `menu ${scope} ${label}`, change: () => changed(control.value) },
    items.map(({ id, name }) => h("option", { value: id, selected: id === chosen }, name)),
  );
  return field(label, control);
}

/**
 * A menu's item that is shown as its own value.
 * @param {string | number} value
 * @returns {Item}
 */
export function plainItem(value) {
  return { id: String(value), name: String(value) };
}

/**
 * A form that never navigates.
 * @param {string} classes
 * @param {() => unknown} action
 * @param {Content[]} content
 */
export function form(classes, action, ...content) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    warn("");
    action();
  };
  return h("form", { class: classes, submit }, content);
}

/** @param {Content[]} columns A table's headings. */
export function columnHeads(columns) {
  return columns.map((name) => h("th", { scope: "col" }, name));
}

/**
 * A table that scrolls sideways on a phone, by keyboard too.
 * @param {string} label
 * @param {Content} head The cells of its first row.
 * @param {HTMLElement[]} rows
 */
export function scrollingTable(label, head, rows) {
  return h(
    "div",
    { class: "scroller", role: "region", "aria-label": label, tabindex: 0 },
    h("table", h("thead", h("tr", head)), h("tbody", rows)),
  );
}

/**
 * A {@link scrollingTable} of plain cells.
 * @param {string} label
 * @param {Content[]} columns
 * @param {Content[][]} rows
 * @param {number | null} [current] The row to pick out, counted from 1.
 */
export function table(label, columns, rows, current) {
  const lines = rows.map((cells, at) =>
    h(
      "tr",
      { "aria-current": at + 1 === current && "true" },
      cells.map((cell) => h("td", { dir: "auto" }, cell)),
    ),
  );
  return scrollingTable(label, columnHeads(columns), lines);
}

/**
 * Columns whose heights are shares from 0 to 1. The same figures must also be given as text.
 * @param {{share: number, above: Content, below: Content, kind?: string}[]} columns
 */
export function chart(columns) {
  const bars = columns.map(({ share, above, below, kind = "" }) =>
    div(kind, h("span", above), h("i", { "--share": share }), h("b", below)),
  );
  return h("div", { class: "chart", "aria-hidden": "true" }, bars);
}
