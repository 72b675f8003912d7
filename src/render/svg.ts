import type { Warning } from "../../schemas/common.js";

/** A drawing with its title and caption. The SVG in `markup` has its top left corner at (0, 0). */
export interface Picture {
  title: string;
  caption: string;
  width: number;
  height: number;
  markup: string;
}

export interface SvgDocument {
  svg: string;
  width: number;
  height: number;
}

export const ink = { text: "#1b1f24", soft: "#57606a", line: "#b6bec8", paper: "#ffffff", alert: "#d55e00" };

/** This is the Okabe-Ito palette for colour-blind readers. Its vermilion is reserved for `ink.alert`. */
export const palette = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#f0e442", "#777777"];

const MARGIN = 24;
const GUTTER = 24;
const TITLE_SIZE = 18;
const NOTE_SIZE = 13;

type Attributes = Record<string, string | number>;

export function px(value: number): number {
  return Math.round(value * 100) / 100;
}

function escapeXml(text: string): string {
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

/** Lays drawings of one size out in rows, as a sheet that is a little wider than it is high. */
export function arrangePanels(
  panels: readonly string[],
  { width, height }: { width: number; height: number },
): Pick<Picture, "width" | "height" | "markup"> {
  const columnCount = Math.max(
    1,
    Math.min(panels.length, Math.round(Math.sqrt((1.5 * panels.length * height) / width))),
  );
  const place = (panel: string, i: number): string =>
    moved((i % columnCount) * (width + GUTTER), Math.floor(i / columnCount) * (height + GUTTER), panel);
  return {
    width: columnCount * (width + GUTTER) - GUTTER,
    height: Math.ceil(panels.length / columnCount) * (height + GUTTER) - GUTTER,
    markup: panels.map(place).join(""),
  };
}

/** Estimates a text's width on the high side, because the viewer chooses the font. */
export function textWidth(text: string, size: number): number {
  return text.length * size * 0.57;
}

/** Makes a whole document with its own white background, so that it reads the same on a light or a dark page. */
export function toSvg({ title, caption, width, height, markup }: Picture, warnings: readonly Warning[]): SvgDocument {
  const inner = Math.ceil(Math.max(width, textWidth(title, TITLE_SIZE), warnings.length > 0 ? 440 : 320));
  let y = MARGIN + TITLE_SIZE - 4;
  const note = (text: string, fill: string): string =>
    wrap(text, Math.floor(inner / (NOTE_SIZE * 0.52)))
      .map((line) => label(MARGIN, (y += NOTE_SIZE + 6), line, { fill }))
      .join("");

  const parts = [label(MARGIN, y, title, { "font-size": TITLE_SIZE, "font-weight": "bold" }), note(caption, ink.soft)];
  parts.push(moved(Math.round(MARGIN + (inner - width) / 2), y + 20, markup));
  y += 20 + Math.ceil(height);
  parts.push(...warnings.map(({ code, detail }) => note(`Warning (${code}): ${detail}`, "#9a3f00")));

  const size = { width: inner + 2 * MARGIN, height: y + MARGIN };
  const background = { x: 0.5, y: 0.5, width: size.width - 1, height: size.height - 1, rx: 8 };
  const content = [
    element("title", {}, escapeXml(title)),
    element("desc", {}, escapeXml(caption)),
    element("rect", { ...background, fill: ink.paper, stroke: ink.line }),
    ...parts,
  ];
  const viewBox = `0 0 ${size.width} ${size.height}`;
  const root = { xmlns: "http://www.w3.org/2000/svg", ...size, viewBox, role: "img" };
  const font = { "font-family": "Helvetica, Arial, sans-serif", "font-size": NOTE_SIZE, fill: ink.text };
  return { svg: `${element("svg", { ...root, ...font }, `\n${content.filter(Boolean).join("\n")}\n`)}\n`, ...size };
}

function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of text === "" ? [] : text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < columns) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
