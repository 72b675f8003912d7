export type Attributes = Record<string, string | number | boolean | undefined>;
/** A string child becomes a text node, never markup. A child that is `false` is left out. */
export type Child = Node | string | false;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child !== false));
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function button(label: Child, attributes: Attributes): HTMLButtonElement {
  return html("button", { type: "button", ...attributes }, label);
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return html("label", { class: "field" }, label, control);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function find<E extends Element>(root: ParentNode, selector: string, kind: new () => E): E {
  const element = root.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${selector}`);
}

/**
 * Updates `parent` to hold `children`, reusing the elements already there as a virtual DOM does, so that an arriving
 * answer does not take away the focus. Reused elements get no new listeners, so use `onAction` on `parent`.
 */
export function patch(parent: Element, ...children: Child[]): void {
  const wanted = children
    .filter((child) => child !== false)
    .map((child) => (typeof child === "string" ? new Text(child) : child));
  const present = [...parent.childNodes];
  for (const extra of present.slice(wanted.length)) extra.remove();
  wanted.forEach((node, index) => {
    const old = present.at(index);
    if (old === undefined) {
      parent.append(node);
    } else if (old instanceof Element && node instanceof Element && old.tagName === node.tagName) {
      for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of node.attributes)
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      patch(old, ...node.childNodes);
    } else if (!old.isEqualNode(node)) {
      old.replaceWith(node);
    }
  });
}

/** Delegates clicks: calls `act` with the `data-NAME` attribute of the clicked element within `parent`. */
export function onAction(parent: Element, name: string, act: (value: string) => void): void {
  parent.addEventListener("click", ({ target }) => {
    const value = target instanceof Element ? target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) : null;
    if (typeof value === "string") act(value);
  });
}
