export type Attributes = Record<string, string | number | boolean | undefined>;
/** A string becomes a text node, never markup. `false` is left out. */
export type Child = Node | string | false;

/** An attribute that is undefined is left out. */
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
 * Makes `parent` hold `children`, but keeps the elements that are already in place. So an answer that arrives takes
 * away neither the focus nor the button under a finger. Listeners belong on `parent`: see `onAction`.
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

/** Calls `act` with the value of `data-NAME` when an element within `parent` that has one is clicked. */
export function onAction(parent: Element, name: string, act: (value: string) => void): void {
  parent.addEventListener("click", ({ target }) => {
    const value = target instanceof Element ? target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) : null;
    if (typeof value === "string") act(value);
  });
}
