import type { Warning } from "../../schemas/common.js";

/** A drawing and the words above it. `markup` starts at (0, 0). */
export interface Picture {
  title: string;
  caption: string;
  width: number;
  height: number;
  markup: string;
}

/** A whole SVG document, and its size in pixels. */
export interface Sheet {
  svg: string;
  width: number;
  height: number;
}

export const ink = { text: "#1b1f24", soft: "#57606a", line: "#b6bec8", paper: "#ffffff", alert: "#d55e00" };

/** Okabe and Ito's colours, which colour-blind readers can tell apart. Their vermilion is kept for `ink.alert`. */
export const palette = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#f0e442", "#777777"];

const MARGIN = 24;
const TITLE_SIZE = 18;
const NOTE_SIZE = 13;

type Attributes = Record<string, string | number>;

export function px(value: number): number {
  return Math.round(value * 100) / 100;
}

function escapeXml(text: string): string {
  return text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `children` is markup; attribute values are escaped. */
export function element(name: string, attributes: Attributes, children?: string): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? px(value) : escapeXml(value)}"`,
  );
  return `<${name}${pairs.join("")}${children === undefined ? "/>" : `>${children}</${name}>`}`;
}

export function label(x: number, y: number, words: string | number, attributes: Attributes = {}): string {
  return element("text", { x, y, ...attributes }, escapeXml(String(words)));
}

/** One path for many pieces, or nothing for none. */
export function path(pieces: readonly string[], attributes: Attributes): string {
  return pieces.length === 0 ? "" : element("path", { ...attributes, d: pieces.join("") });
}

export function moved(x: number, y: number, markup: string): string {
  return element("g", { transform: `translate(${px(x)} ${px(y)})` }, markup);
}

/** A generous guess, since the viewer chooses the font. */
export function textWidth(words: string, size: number): number {
  return words.length * size * 0.57;
}

/** It brings its own white sheet, so that it reads the same on a light or a dark page. */
export function toSvg({ title, caption, width, height, markup }: Picture, warnings: readonly Warning[]): Sheet {
  const inner = Math.ceil(Math.max(width, textWidth(title, TITLE_SIZE), warnings.length > 0 ? 440 : 320));
  let y = MARGIN + TITLE_SIZE - 4;
  const note = (words: string, fill: string): string =>
    wrap(words, Math.floor(inner / (NOTE_SIZE * 0.52)))
      .map((line) => label(MARGIN, (y += NOTE_SIZE + 6), line, { fill }))
      .join("");

  const parts = [label(MARGIN, y, title, { "font-size": TITLE_SIZE, "font-weight": "bold" }), note(caption, ink.soft)];
  parts.push(moved(Math.round(MARGIN + (inner - width) / 2), y + 20, markup));
  y += 20 + Math.ceil(height);
  parts.push(...warnings.map(({ code, detail }) => note(`Warning (${code}): ${detail}`, "#9a3f00")));

  const size = { width: inner + 2 * MARGIN, height: y + MARGIN };
  const sheet = { x: 0.5, y: 0.5, width: size.width - 1, height: size.height - 1, rx: 8 };
  const content = [
    element("title", {}, escapeXml(title)),
    element("desc", {}, escapeXml(caption)),
    element("rect", { ...sheet, fill: ink.paper, stroke: ink.line }),
    ...parts,
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
    role: "img",
  };
  const font = { "font-family": "Helvetica, Arial, sans-serif", "font-size": NOTE_SIZE, fill: ink.text };
  return { svg: `${element("svg", { ...root, ...font }, `\n${content.filter(Boolean).join("\n")}\n`)}\n`, ...size };
}

function wrap(words: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of words === "" ? [] : words.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < columns) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
