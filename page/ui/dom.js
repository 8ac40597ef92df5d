// Builds elements. Strings become text nodes, so nothing that a user typed is ever parsed as HTML.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * A function is a listener, `--name` is a CSS variable, and a false or absent value is left out.
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 * @returns {T}
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  const present = children.flat().filter((child) => child || child === 0);
  return present.map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Replaces an element's children. The focus stays with the element of the same id.
 * @param {HTMLElement} parent
 * @param {(Child | Child[])[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement?.id;
  const wanted = nodes(children);
  // A child that stays is not moved, so that it keeps its focus and a tap that is half done.
  for (const child of [...parent.childNodes]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, at) => {
    const there = parent.childNodes[at];
    if (!there) parent.append(child);
    else if (there !== child) there.before(child);
  });
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Says something to a screen reader.
 * @param {(string | null | undefined)[]} sentences
 */
export function announce(...sentences) {
  find("#speech").textContent = sentences.filter(Boolean).join(". ");
}

/** A "no", with its reason in words. */
export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {number} [status] HTTP's, if a server said it.
   */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

/** @type {Map<string, string>} */
const warnings = new Map();

/**
 * Puts a message in the banner, in place of the last one on the same topic.
 * @param {string} message An empty one clears it.
 */
export function warn(message, topic = "request") {
  warnings.set(topic, message);
  const text = [...warnings.values()].filter(Boolean).join(" ");
  if (find("#trouble").textContent !== text) find("#trouble").textContent = text;
}

/**
 * Changes the address, and neither shows another screen nor adds a step to Back.
 * @param {string} fragment
 */
export function replaceFragment(fragment) {
  history.replaceState(null, "", location.href.split("#")[0] + fragment);
}

/**
 * A button that ignores presses while its action is under way.
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {Attributes} attributes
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
  const element = h("button", { type: "button", ...attributes, click }, label);
  return element;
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
    await take(file.name, contents);
  };
  const input = h("input", { type: "file", class: "unseen", change });
  return h("label", { class: "button" }, label, input);
}

/**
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
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * A labelled menu.
 * @param {string} label
 * @param {{id: string, name: string}[]} options
 * @param {string} chosen
 * @param {(id: string) => unknown} changed
 * @param {string} [scope] Tells it from other menus with the same label.
 */
export function menu(label, options, chosen, changed, scope = "") {
  const items = options.map(({ id, name }) =>
    h("option", { value: id, selected: id === chosen }, name),
  );
  /** @type {HTMLSelectElement} */
  const control = h(
    "select",
    { id: `menu ${scope} ${label}`, change: () => changed(control.value) },
    items,
  );
  return field(label, control);
}

/**
 * A form that never navigates.
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {(Child | Child[])[]} children
 */
export function form(attributes, action, ...children) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    warn("");
    action();
  };
  return h("form", { ...attributes, submit }, ...children);
}

/**
 * A table that scrolls sideways on a phone, by keyboard too.
 * @param {string} label
 * @param {Child[]} columns
 * @param {Child[][]} rows
 * @param {(row: number) => Attributes} attributes
 */
export function table(label, columns, rows, attributes = () => ({})) {
  const head = h(
    "tr",
    {},
    columns.map((name) => h("th", { scope: "col" }, name)),
  );
  const body = rows.map((cells, at) =>
    h(
      "tr",
      attributes(at),
      cells.map((cell) => h("td", { dir: "auto" }, cell)),
    ),
  );
  const whole = h("table", {}, h("thead", {}, head), h("tbody", {}, body));
  return h("div", { class: "scroller", role: "region", "aria-label": label, tabindex: 0 }, whole);
}

/**
 * Columns whose heights are shares from 0 to 1. The same figures must also be given as text.
 * @param {{share: number, above: Child, below: Child, kind?: string}[]} columns
 */
export function chart(columns) {
  const bars = columns.map(({ share, above, below, kind }) =>
    h(
      "div",
      { class: kind },
      h("span", {}, above),
      h("i", { "--share": share }),
      h("b", {}, below),
    ),
  );
  return h("div", { class: "chart", "aria-hidden": "true" }, bars);
}
