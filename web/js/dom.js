// Builds elements. Strings always become text nodes, so no user's text is ever read as HTML.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Props */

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
 * click that is under way, and does not animate again. So a listener must not hold stale state.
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
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();

  if (focused && !focused.isConnected) {
    const key = focused.hasAttribute("name") ? "name" : "href";
    const namesake = `[${key}="${CSS.escape(focused.getAttribute(key) ?? "")}"]`;
    const heir = heading ?? parent.querySelector(`${namesake}:checked`) ?? parent.querySelector(namesake);
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }
}

/**
 * A heading got its `tabindex` with the focus. Its successor needs one too, to look the same or to take over.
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
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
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
