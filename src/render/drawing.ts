// A drawing is plain data until a writer turns it into SVG or PDF. Its lengths are in pixels, from its top left corner.
import type { Pair } from "../../schemas/common.js";
import type { Role } from "./theme.js";

/** A pixel is a 96th of an inch, as in CSS. So text and lines have the same size on paper at any scale. */
export const PIXELS_PER_MM = 96 / 25.4;
export const TEXT_SIZE = 13;

/** The theme uses `colour` only in the roles that have none of their own. A line with no `width` is not drawn. */
interface Look {
  colour?: string;
  width?: number;
}

interface TextLook {
  colour?: string;
  size?: number;
  anchor?: "middle" | "end";
}

/** A label's y is that of its baseline. */
export type Label = [x: number, y: number, text: string];
export type Text = { kind: "text"; role: Role; labels: Label[]; size: number } & TextLook;

export type Element =
  | ({ kind: "path"; role: Role; data: string } & Look)
  | ({ kind: "circle"; role: Role; centre: Pair; radius: number } & Look)
  | Text
  | { kind: "group"; x: number; y: number; zoom?: number; ink?: boolean; elements: Element[] };

export interface Drawing {
  width: number;
  height: number;
  elements: Element[];
}

/** This is what a writer takes. */
export interface Page extends Drawing {
  title: string;
  description?: string;
  /** Its size on paper matters, so it is stated in millimetres and never shrunk. */
  isToScale?: boolean;
  background?: "none" | "plain" | "bordered";
}

export function px(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Joins subpaths, in SVG's notation, into one path. Like the functions below, it returns a list, which may be empty. */
export function path(role: Role, subpaths: readonly string[], look: Look = {}): Element[] {
  return subpaths.length === 0 ? [] : [{ kind: "path", role, data: subpaths.join(""), ...look }];
}

export function circles(role: Role, centres: readonly Pair[], radius: number, look: Look): Element[] {
  return centres.map((centre) => ({ kind: "circle", role, centre, radius, ...look }));
}

export function texts(role: Role, labels: readonly Label[], look: TextLook = {}): Element[] {
  const rounded = labels.map(([x, y, text]): Label => [px(x), px(y), text]);
  return labels.length === 0 ? [] : [{ kind: "text", role, labels: rounded, size: TEXT_SIZE, ...look }];
}

export function moved(x: number, y: number, elements: Element[]): Element[] {
  return [{ kind: "group", x, y, elements }];
}

export function zoomed({ width, height, elements }: Drawing, zoom: number): Drawing {
  return { width: width * zoom, height: height * zoom, elements: [{ kind: "group", x: 0, y: 0, zoom, elements }] };
}

export function inked(drawing: Drawing, ink: boolean): Drawing {
  return { ...drawing, elements: [{ kind: "group", x: 0, y: 0, ink, elements: drawing.elements }] };
}

/** Returns the subpath of a line through some points. */
export function polyline(points: readonly Pair[]): string {
  return `M${points.map(([x, y]) => `${px(x)} ${px(y)}`).join(" ")}`;
}

export function gap(height: number): Drawing {
  return { width: 0, height, elements: [] };
}

export function widestOf(drawings: readonly Drawing[]): number {
  return drawings.reduce((widest, { width }) => Math.max(widest, width), 0);
}

export function centred({ width, height, elements }: Drawing, within: number): Drawing {
  return { width: within, height, elements: moved(Math.floor((within - width) / 2), 0, elements) };
}

/** Puts drawings below one another, flush left. */
export function stack(drawings: readonly Drawing[], gutter = 0): Drawing {
  let bottom = -gutter;
  const elements = drawings.flatMap(({ height, elements: own }) => {
    bottom += gutter + height;
    return own.length === 0 ? [] : moved(0, bottom - height, own);
  });
  return { width: widestOf(drawings), height: Math.max(0, bottom), elements };
}

/** Breaks drawings into rows, as words are into lines. Those of one row stand on a common base. */
export function breakIntoRows(drawings: readonly Drawing[], rowWidth: number, gutter: number): Drawing[] {
  const rows: { left: number; drawing: Drawing }[][] = [];
  let right = Infinity;
  for (const drawing of drawings) {
    const fits = right + gutter + drawing.width <= rowWidth;
    const left = fits ? right + gutter : 0;
    if (!fits) rows.push([]);
    rows[rows.length - 1].push({ left, drawing });
    right = left + drawing.width;
  }
  return rows.map((row) => {
    const height = Math.max(...row.map(({ drawing }) => drawing.height));
    const width = Math.max(...row.map(({ left, drawing }) => left + drawing.width));
    const elements = row.flatMap(({ left, drawing }) => moved(left, height - drawing.height, drawing.elements));
    return { width, height, elements };
  });
}

/** These characters are wider than most, by this fraction of the text's size. */
const EXTRA_WIDTHS: [characters: RegExp, width: number][] = [
  [/[\p{Lu}#&+<=>^~±×÷]/gu, 0.2],
  [/[MWmw@%©®¼-¾æœφψωώжфмшщыюљњ]/giu, 0.3],
  [/[\u2014\u2026\u2030-\ud7ff\uf900-\uffef]/g, 0.52],
];

/** Estimates a text's width on the high side, because the viewer of an SVG chooses the font. */
export function textWidth(text: string, size: number): number {
  const extra = EXTRA_WIDTHS.reduce((sum, [pattern, width]) => sum + width * (text.match(pattern)?.length ?? 0), 0);
  return (text.length * 0.57 + extra) * size;
}

/** Wraps a text to a width, and returns a drawing for each line. */
export function paragraph(text: string, role: "label" | "heading", width: number, look: TextLook = {}): Drawing[] {
  const { size = TEXT_SIZE } = look;
  // Running text is narrower than the estimate of its width, which allows for bold type.
  const measure = (part: string): number => textWidth(part, role === "heading" ? size : 0.92 * size);
  return wrap(text, measure, width).map((line) => ({
    width: measure(line),
    height: size + 6,
    elements: line === "" ? [] : texts(role, [[0, size, line]], look),
  }));
}

/** Breaks a text into lines at its line feeds and spaces, and within a word that is too long for a line. */
function wrap(text: string, measure: (text: string) => number, width: number): string[] {
  return (text === "" ? [] : text.split("\n")).flatMap((unbroken) => {
    const lines = [""];
    let used = 0;
    for (const word of unbroken.split(/(?= )/)) {
      for (const part of measure(word) <= width ? [word] : Array.from(word)) {
        used += measure(part);
        if (used <= width + 0.01) lines[lines.length - 1] += part;
        else {
          lines.push(part.trimStart());
          used = measure(part.trimStart());
        }
      }
    }
    return lines;
  });
}
