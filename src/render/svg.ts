// Writes the elements of SVG. picture.ts puts them in a document.

export const colours = { text: "#1b1f24", soft: "#57606a", line: "#b6bec8", paper: "#ffffff", alert: "#d55e00" };

/** This is the Okabe-Ito palette for colour-blind readers. Its vermilion is reserved for `colours.alert`. */
export const palette = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#f0e442", "#777777"];

type Attributes = Record<string, string | number>;

export function px(value: number): number {
  return Math.round(value * 100) / 100;
}

export function escapeXml(text: string): string {
  return text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Writes an SVG element. Attribute values are escaped, but `children` is markup and is not. */
export function element(name: string, attributes: Attributes, children?: string): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? px(value) : escapeXml(value)}"`,
  );
  return `<${name}${pairs.join("")}${children === undefined ? "/>" : `>${children}</${name}>`}`;
}

export function label(x: number, y: number, text: string | number, attributes: Attributes = {}): string {
  return element("text", { x, y, ...attributes }, escapeXml(String(text)));
}

/** Joins subpaths into one path element, or returns nothing if there are none. */
export function path(subpaths: readonly string[], attributes: Attributes): string {
  return subpaths.length === 0 ? "" : element("path", { ...attributes, d: subpaths.join("") });
}

export function moved(x: number, y: number, markup: string): string {
  return element("g", { transform: `translate(${px(x)} ${px(y)})` }, markup);
}

/** Estimates a text's width on the high side, because the viewer chooses the font. */
export function textWidth(text: string, size: number): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const wide = 0.2 * count(/\p{Lu}/gu) + 0.3 * count(/[MWmw@%]/g) + 0.45 * count(/[\u2e80-\ud7ff\uf900-\uffef]/g);
  return (text.length * 0.57 + wide) * size;
}
