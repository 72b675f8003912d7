// The frame that every picture shares: its title and notes, its size on paper, and its ink.
import type { View, Warning } from "../../schemas/common.js";
import { GridwalkError, overLimit } from "../core/errors.js";
import { escapeControls } from "../notation/words.js";
import { colours, element, escapeXml, label, moved, textWidth } from "./svg.js";

/** The request's options for its picture. */
export interface Style {
  view?: View;
  title?: string;
  /** This is the side of a cell in millimetres. */
  scale?: number;
  ink?: boolean;
}

/** The SVG in `markup` has its top left corner at (0, 0). */
export interface Drawing {
  width: number;
  height: number;
  markup: string;
}

export interface Picture extends Drawing {
  title: string;
  caption: string;
  /** This says what the colours mean, and follows the caption unless the picture is in ink. */
  key?: string;
  /** This takes the caption's place under a caller's own title, where the picture could be mistaken for what was asked. */
  notice?: string;
}

export interface SvgDocument {
  svg: string;
  /** These are in pixels. A document that `isToScale` states its size in millimetres instead. */
  width: number;
  height: number;
  isToScale: boolean;
}

/** A pixel is a 96th of an inch, as in CSS. So text and lines have the same size on paper at any scale. */
export const PIXELS_PER_MM = 96 / 25.4;
/** This much fits on both A4 and Letter, within margins of 10 mm. */
export const PAGE_MM = { width: 190, height: 259 };

const MAX_SIDE_MM = 5000;
const MARGIN = { screen: 24, paper: 10 };
const GUTTER = 24;
const TITLE_SIZE = 18;
const NOTE_SIZE = 13;
/** Notes and titles are wrapped to the drawing's width, but to no less than this. */
const MIN_TEXT_WIDTH = { plain: 320, withWarnings: 440 };

/** Gives the side of a cell in pixels, if the request has a scale. */
export function sideOf({ scale }: Style): number | undefined {
  return scale === undefined ? undefined : scale * PIXELS_PER_MM;
}

/** Refuses a picture with a scale if a side of it is this many pixels, and that is too long. */
export function checkLengthOnPaper(pixels: number): void {
  if (pixels <= MAX_SIDE_MM * PIXELS_PER_MM) return;
  const cause = `A picture with a scale is at most ${MAX_SIDE_MM} mm on a side, and this one needs more.`;
  const remedy = ["Lower ", { option: "scale" }, ", or leave it out."];
  throw new GridwalkError("too_large", overLimit("millimetres", MAX_SIDE_MM, cause, remedy));
}

/** Gives the width at which to start a new row of drawings. On paper that is the page's. */
export function rowWidthOf(drawings: readonly Drawing[], style: Style): number {
  if (style.scale !== undefined) return Math.floor(PAGE_MM.width * PIXELS_PER_MM) - 2 * MARGIN.paper;
  // On a screen, the rows are about equal, and the whole is a little wider than it is high.
  const { length } = drawings;
  const mean = (side: "width" | "height"): number =>
    drawings.reduce((sum, drawing) => sum + drawing[side] + GUTTER, 0) / length;
  const rowCount = Math.ceil(
    length / Math.max(1, Math.round(Math.sqrt((1.5 * length * mean("height")) / mean("width")))),
  );
  return Math.ceil(length / rowCount) * mean("width");
}

/** Lays drawings out in rows, as words are in lines. Those of one row stand on a common base. */
export function arrange(drawings: readonly Drawing[], rowWidth: number, gutter = GUTTER): Drawing {
  const rows: { left: number; drawing: Drawing }[][] = [];
  let [right, width] = [Infinity, 0];
  for (const drawing of drawings) {
    const fits = right + gutter + drawing.width <= rowWidth;
    const left = fits ? right + gutter : 0;
    if (!fits) rows.push([]);
    rows[rows.length - 1].push({ left, drawing });
    right = left + drawing.width;
    width = Math.max(width, right);
  }
  let bottom = -gutter;
  const placed = rows.flatMap((row) => {
    bottom += gutter + Math.max(...row.map(({ drawing }) => drawing.height));
    return row.map(({ left, drawing }) => moved(left, bottom - drawing.height, drawing.markup));
  });
  return { width, height: Math.max(0, bottom), markup: placed.join("") };
}

/** Makes a whole document with its own white background, so that it reads the same on a light or a dark page. */
export function toSvg(picture: Picture, allWarnings: readonly Warning[], style: Style = {}): SvgDocument {
  const isToScale = style.scale !== undefined;
  const margin = isToScale ? MARGIN.paper : MARGIN.screen;
  const isOwnTitle = style.title !== undefined;
  // XML cannot hold most control characters.
  const title = style.title?.replace(/(?!\n)[\p{Cc}\p{Cs}\ufffe\uffff]/gu, escapeControls) ?? picture.title;
  const caption = isOwnTitle
    ? (picture.notice ?? "")
    : [picture.caption, style.ink ? "" : picture.key].filter(Boolean).join(" ");
  // How a search ended is a hint at its answer.
  const warnings = allWarnings.filter(
    ({ code }) => !isOwnTitle && !(style.view === "puzzle" && code.endsWith("_spent")),
  );

  const textLimit = Math.max(picture.width, warnings.length > 0 ? MIN_TEXT_WIDTH.withWarnings : MIN_TEXT_WIDTH.plain);
  const titleLines = isOwnTitle || isToScale ? wrap(title, TITLE_SIZE, textLimit) : [title];
  const titleWidth = Math.max(0, ...titleLines.map((line) => textWidth(line, TITLE_SIZE)));
  const inner = Math.ceil(Math.max(isOwnTitle ? picture.width : textLimit, titleWidth));
  let y = margin - 10;
  const write = (lines: string[], size: number, attributes: Record<string, string | number>): string =>
    lines
      .map((line) => {
        y += size + 6;
        return label(margin, y, line, attributes);
      })
      .join("");
  // Running text is narrower than the estimate of its width, which allows for bold type.
  const note = (text: string, fill: string): string => write(wrap(text, 0.92 * NOTE_SIZE, inner), NOTE_SIZE, { fill });

  const parts = [
    write(titleLines, TITLE_SIZE, { "font-size": TITLE_SIZE, "font-weight": "bold" }),
    note(caption, colours.soft),
  ];
  y += titleLines.length > 0 && !isToScale ? 20 : 10;
  parts.push(moved(Math.round(margin + (inner - picture.width) / 2), y, picture.markup));
  y += Math.ceil(picture.height);
  parts.push(...warnings.map(({ code, detail }) => note(`Warning (${code}): ${detail}`, "#9a3f00")));

  const [width, height] = [inner + 2 * margin, y + margin];
  if (isToScale) checkLengthOnPaper(Math.max(width, height));
  // A cutter would follow a border.
  const border = !isToScale &&
    !style.ink && { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 8, stroke: colours.line };
  const drawn = parts.filter(Boolean).join("\n");
  const content = [
    element("title", {}, escapeXml(title)),
    element("desc", {}, escapeXml(caption)),
    element("rect", { width, height, ...border, fill: colours.paper }),
    style.ink ? toInk(drawn) : drawn,
  ];
  const length = (pixels: number): string =>
    isToScale ? `${Number((pixels / PIXELS_PER_MM).toFixed(3))}mm` : String(pixels);
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width: length(width),
    height: length(height),
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
  };
  const font = {
    "font-family": "Helvetica, Arial, sans-serif",
    "font-size": NOTE_SIZE,
    fill: style.ink ? BLACK : colours.text,
  };
  return { svg: `${element("svg", { ...root, ...font }, `\n${content.join("\n")}\n`)}\n`, width, height, isToScale };
}

const BLACK = "#000000";

/**
 * Makes text and lines black, except for the white lines that keep others clear of a label. An area becomes white and
 * gets an outline, unless it is as dark as text. Tags can be matched as text, since `element` escapes all that is in them.
 */
function toInk(markup: string): string {
  return markup.replace(/<(\w+) [^>]*>/g, (tag, name) => {
    const lined = tag.replace(
      /stroke="([^"]*)"/,
      (_, colour) => `stroke="${colour === colours.paper ? colour : BLACK}"`,
    );
    return lined.replace(/fill="(?!none|url)([^"]*)"/, (_, colour) => {
      if (name === "text" || name === "g" || colour === colours.text) return `fill="${BLACK}"`;
      return `fill="${colours.paper}"${tag.includes("stroke=") ? "" : ` stroke="${BLACK}" stroke-width="0.5"`}`;
    });
  });
}

/** Breaks a text into lines at its line feeds and spaces, and within a word that is too long for a line. */
function wrap(text: string, size: number, width: number): string[] {
  return (text === "" ? [] : text.split("\n")).flatMap((paragraph) => {
    const lines = [""];
    let used = 0;
    for (const word of paragraph.split(/(?= )/)) {
      for (const part of textWidth(word, size) <= width ? [word] : Array.from(word)) {
        used += textWidth(part, size);
        if (used <= width) lines[lines.length - 1] += part;
        else {
          lines.push(part.trimStart());
          used = textWidth(part.trimStart(), size);
        }
      }
    }
    return lines;
  });
}
