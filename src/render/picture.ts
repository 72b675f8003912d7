// What every picture shares: its heading and caption, the options that replace them, and its layout as one page.
import type { Paper, View, Warning } from "../../schemas/common.js";
import { GridwalkError, overLimit } from "../core/errors.js";
import { escapeControls } from "../notation/words.js";
import { breakIntoRows, centred, type Drawing, gap, inked, moved, type Page, paragraph } from "./drawing.js";
import { PIXELS_PER_MM, stack, widestOf } from "./drawing.js";
import { colours } from "./theme.js";

/** The request's options for its picture. */
export interface Style {
  /** The key is the answer as it stands at the end of a booklet. */
  view?: View | "key";
  title?: string;
  caption?: string;
  /** This is the side of a cell in millimetres. */
  scale?: number;
  ink?: boolean;
  paper?: Paper;
  /** Where the fonts are known, this spells out the characters that they lack. */
  spellOut?: (text: string) => string;
}

/** This is what an operation draws. */
export interface Picture {
  title: string;
  caption: string;
  /** This says what the colours mean, and follows the caption unless the picture is in ink. */
  key?: string;
  /** This is shown under any title and caption. It says that there is no answer, or gives one that the drawing does not. */
  verdict?: string;
  /** Each list starts a new row. A page never ends within a drawing. */
  parts: Drawing[][];
  /** A booklet shows this whole set of pieces once, in place of the last of the `parts`. */
  pieceSet?: Drawing[];
  /** A booklet's columns are no narrower than this fraction of the drawing, so that it can still be used. */
  minZoom?: number;
}

/** A figure is a picture with the words that the request gives it. */
export interface Figure extends Pick<Picture, "parts" | "caption" | "pieceSet" | "minZoom"> {
  heading: string;
  isOwnHeading: boolean;
  verdict: string;
  warnings: string;
  ink: boolean;
  isToScale: boolean;
  isForCutter?: boolean;
}

/** Draws an answer's figure in the request's style, or in a variation of it. */
export type FigureDrawer = (style: Style) => Figure;

/** This much fits on both A4 and Letter, within margins of 10 mm. */
export const PAGE_MM = { width: 190, height: 259 };
export const WARNING_COLOUR = "#9a3f00";

const MAX_SIDE_MM = 5000;
const MARGIN = { screen: 24, paper: 10 };
const GUTTER = 20;
const HEADING_SIZE = 18;
/** On a screen, a picture grows to this width to keep its usual heading on one line. */
const MAX_HEADING_WIDTH = 800;
/** Text is wrapped to the drawing's width, but to no less than this. */
const MIN_TEXT_WIDTH = { plain: 320, withWarnings: 440 };

/** Gives the side of a cell in pixels, if the request has a scale. */
export function sideOf({ scale }: Style): number | undefined {
  return scale === undefined ? undefined : scale * PIXELS_PER_MM;
}

/** Makes the caller's text fit to print. XML cannot hold most control characters. */
export function printable(text: string): string {
  const plain = text.replace(/\r\n?/g, "\n").replaceAll("\t", " ").normalize();
  return plain.replace(/(?!\n)[\p{Cc}\p{Cs}\ufffe\uffff]/gu, escapeControls);
}

export function toFigure(picture: Picture, allWarnings: readonly Warning[], style: Style): Figure {
  const { view, title, ink = false, spellOut = String } = style;
  const { parts, pieceSet, minZoom } = picture;
  const drawn = {
    parts,
    pieceSet,
    minZoom,
    ink,
    isToScale: style.scale !== undefined,
    isOwnHeading: title !== undefined,
  };
  if (view === "cut") return { ...drawn, isForCutter: true, heading: "", verdict: "", caption: "", warnings: "" };
  const heading = title ?? picture.title;
  const usualCaption = title === "" ? "" : [picture.caption, ink ? "" : picture.key].filter(Boolean).join(" ");
  // A page that was worded to be handed out has no warnings. How a search ended is a hint at a puzzle's answer.
  const isHandout =
    title === "" || style.caption !== undefined || (title !== undefined && (view === "puzzle" || view === "moves"));
  const warnings = allWarnings.filter(({ code }) => !isHandout && !(view === "puzzle" && code.endsWith("_spent")));
  const print = (text = ""): string => spellOut(printable(text));
  return {
    ...drawn,
    heading: print(heading),
    verdict: picture.verdict === heading ? "" : print(picture.verdict),
    caption: print(style.caption ?? usualCaption),
    warnings: print(warnings.map(({ code, detail }) => `Warning (${code}): ${detail}`).join("\n")),
  };
}

/** Breaks a figure's drawings into rows of at most this width. Without a scale, they are arranged for a screen. */
export function rowsOf({ parts, isToScale }: Figure, width: number): Drawing[] {
  const rowWidth = isToScale ? width : Math.max(...parts.map(screenWidthOf));
  return parts.flatMap((drawings) => breakIntoRows(drawings, Math.max(rowWidth, widestOf(parts.flat())), GUTTER));
}

export function bodyOf(figure: Figure, width: number): Drawing {
  return stack(rowsOf(figure, width), GUTTER);
}

/** On a screen, the rows are about equal, and the whole is a little wider than it is high. */
function screenWidthOf(drawings: readonly Drawing[]): number {
  const { length } = drawings;
  const mean = (side: "width" | "height"): number =>
    drawings.reduce((sum, drawing) => sum + drawing[side] + GUTTER, 0) / length;
  const columnCount = Math.max(1, Math.round(Math.sqrt((1.5 * length * mean("height")) / mean("width"))));
  const perRow = Math.ceil(length / Math.ceil(length / columnCount));
  const rowWidths = Array.from({ length: Math.ceil(length / perRow) }, (_, row) =>
    drawings.slice(row * perRow, (row + 1) * perRow).reduce((sum, { width }) => sum + width + GUTTER, 0),
  );
  return Math.max(0, ...rowWidths);
}

/**
 * Lays a figure out from top to bottom, as its lines of text and its rows of drawings. The text is wrapped to
 * `textWidth`, which by default follows the drawings.
 */
export function layOut(
  figure: Figure,
  rows: readonly Drawing[],
  textWidth?: number,
): Record<"head" | "body", Drawing[]> {
  const { isOwnHeading, isToScale, warnings } = figure;
  const bodyWidth = widestOf(rows);
  const least = textWidth ?? Math.max(bodyWidth, MIN_TEXT_WIDTH[warnings === "" ? "plain" : "withWarnings"]);
  const headingWidth = textWidth ?? (isOwnHeading || isToScale ? least : MAX_HEADING_WIDTH);
  const heading = paragraph(figure.heading, "heading", Math.max(least, headingWidth), { size: HEADING_SIZE });
  const width = Math.max(least, widestOf(heading));
  const head = [
    ...heading,
    ...paragraph(figure.verdict, "heading", width),
    ...paragraph(figure.caption, "label", width, { colour: colours.soft }),
  ];
  const foot = paragraph(warnings, "label", width, { colour: WARNING_COLOUR });
  const whole = Math.max(bodyWidth, widestOf([...head, ...foot]));
  const body = rows.flatMap((row, i) => [gap(i > 0 ? GUTTER : 0), centred({ ...row, width: bodyWidth }, whole)]);
  return {
    head: head.length > 0 ? [...head, gap(8)] : [],
    body: foot.length > 0 ? [...body, gap(6), ...foot] : body,
  };
}

/** Sets a figure on a page of its own size. Its white background makes it read the same on a light or a dark screen. */
export function layOutPage(figure: Figure): Page {
  const { isToScale, ink } = figure;
  const margin = isToScale ? MARGIN.paper : MARGIN.screen;
  const { head, body } = layOut(figure, rowsOf(figure, Math.floor(PAGE_MM.width * PIXELS_PER_MM) - 2 * margin));
  const content = inked(stack([...head, ...body]), ink);
  const [width, height] = [content.width, content.height].map((length) => Math.ceil(length) + 2 * margin);
  return {
    title: figure.heading,
    description: figure.caption,
    width,
    height,
    isToScale,
    background: figure.isForCutter ? "none" : isToScale || ink ? "plain" : "bordered",
    elements: moved(margin, margin, content.elements),
  };
}

/** Does the same for a page that is a file by itself, which has a largest size. */
export function toPage(figure: Figure): Page {
  const page = layOutPage(figure);
  if (!page.isToScale || Math.max(page.width, page.height) <= MAX_SIDE_MM * PIXELS_PER_MM) return page;
  const cause = `A picture with a scale is at most ${MAX_SIDE_MM} mm on a side, and this one needs more.`;
  const remedy = ["Lower ", { option: "scale" }, ", or leave it out."];
  throw new GridwalkError("too_large", overLimit("millimetres", MAX_SIDE_MM, cause, remedy));
}
