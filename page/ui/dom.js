// Builds elements. Strings become text nodes, so nothing that a user typed is ever parsed as HTML.

/**
 * What goes inside an element. False, null, undefined and "" are left out.
 * @typedef {Node | string | number | null | undefined | false | Content[]} Content
 */

/**
 * A function is a listener, `--name` is a CSS variable, and a false or absent value is left out.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * Makes an element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | Content} [first] Its attributes, if it has any.
 * @param {Content[]} content
 */
export function h(tag, first, ...content) {
  const element = document.createElement(tag);
  if (isAttributes(first)) setAttributes(element, first);
  else content.unshift(first);
  element.append(...nodes(content));
  return element;
}

/**
 * Makes an element of a drawing.
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Content[]} content
 */
export function svg(tag, attributes, ...content) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...nodes(content));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @returns {(classes: string, ...content: Content[]) => HTMLElementTagNameMap[Tag]}
 */
function withClasses(tag) {
  return (classes, ...content) => h(tag, { class: classes }, content);
}

// Most elements have classes and no other attribute.
export const div = withClasses("div");
export const paragraph = withClasses("p");
export const section = withClasses("section");
export const span = withClasses("span");

/**
 * Returns an element that index.html is known to have.
 * @param {string} selector
 */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Replaces an element's children. The focus stays with the element of the same id.
 * @param {HTMLElement} parent
 * @param {Content[]} content
 */
export function fill(parent, ...content) {
  const focused = document.activeElement?.id;
  const wanted = nodes(content);
  // A child that stays is not moved, so that it keeps its focus and a tap that is half done.
  const staying = new Set(wanted);
  for (const child of [...parent.childNodes]) {
    if (!staying.has(child)) child.remove();
  }
  wanted.forEach((child, at) => {
    const there = parent.childNodes[at];
    if (!there) parent.append(child);
    else if (there !== child) there.before(child);
  });
  if (focused) focusOn(document.getElementById(focused));
}

/**
 * Moves the focus, and does not scroll.
 * @param {HTMLElement | null} element
 */
export function focusOn(element) {
  element?.focus({ preventScroll: true });
}

/**
 * @param {Attributes | Content} value
 * @returns {value is Attributes}
 */
function isAttributes(value) {
  return value?.constructor === Object;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @param {Content} content
 * @returns {(Node | string)[]}
 */
function nodes(content) {
  if (Array.isArray(content)) return content.flatMap(nodes);
  if (content instanceof Node) return [content];
  return content || content === 0 ? [String(content)] : [];
}
