// Builds elements. Strings always become text nodes, so no user's text is ever read as HTML.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Props */

/** @type {WeakMap<EventTarget, Map<string, (event: Event) => void>>} Each element's listeners, by event type. */
const listeners = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} props Attributes, and listeners under names such as `onclick`.
 * @param {(Child | Child[])[]} children
 */
export function html(tag, props = {}, ...children) {
  return fill(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, props = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Shows these children, and keeps each old one that looks the same: it then keeps its focus, a
 * click that is under way, and does not animate again. It gets the new child's listeners, so a
 * listener should reach its own element through `event.currentTarget`.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function update(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const wanted = nodes(children);
  const heading = focused?.matches("h1") ? focusableHeading(wanted) : null;
  for (const [index, node] of wanted.entries()) {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old.isEqualNode(node)) copyListeners(node, old);
    else old.replaceWith(node);
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();

  if (focused && !focused.isConnected) {
    const key = focused.hasAttribute("name") ? "name" : "href";
    const sameName = `[${key}="${CSS.escape(focused.getAttribute(key) ?? "")}"]`;
    const successor = heading ?? parent.querySelector(`${sameName}:checked`) ?? parent.querySelector(sameName);
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }
}

/**
 * A focused heading has a `tabindex`. The new one needs it too, to compare as equal or to take the focus.
 * @param {Node[]} wanted
 */
function focusableHeading(wanted) {
  const heading = wanted
    .filter((node) => node instanceof Element)
    .map((element) => (element.matches("h1") ? element : element.querySelector("h1")))
    .find(Boolean);
  heading?.setAttribute("tabindex", "-1");
  return heading;
}

/**
 * Wraps a drawing function, so that several changes in one event are drawn once.
 * @param {() => void} draw
 * @param {AbortSignal} signal
 */
export function batched(draw, signal) {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      if (!signal.aborted) draw();
    });
  };
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
function fill(element, props, children) {
  const handlers = new Map();
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") handlers.set(name.slice(2), value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : String(value));
  }
  if (handlers.size > 0) setListeners(element, handlers);
  element.append(...nodes(children));
  return element;
}

/** @type {(element: Node, handlers: Map<string, (event: Event) => void>) => void} */
function setListeners(element, handlers) {
  listeners.set(element, handlers);
  // Adding the same function again has no effect.
  for (const type of handlers.keys()) element.addEventListener(type, callListener);
}

/** @param {Event} event */
function callListener(event) {
  if (event.currentTarget) listeners.get(event.currentTarget)?.get(event.type)?.(event);
}

/** @type {(from: Node, to: Node) => void} The two trees are equal. */
function copyListeners(from, to) {
  const handlers = listeners.get(from);
  if (handlers) setListeners(to, handlers);
  else listeners.delete(to);
  for (const [index, child] of from.childNodes.entries()) copyListeners(child, to.childNodes[index]);
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  return children
    .flat()
    .filter(isPresent)
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}

/** @param {unknown} value */
function isPresent(value) {
  return value !== false && value !== null && value !== undefined;
}
