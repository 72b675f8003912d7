// Sets the pictures of a batch on numbered pages, in even columns, with their answers at the end.
//
// Each line is drawn by itself, as an entry. A page then takes entries for as long as they fit, in as many columns as
// its widest entry allows. An entry that no page of columns can hold gets pages of its own.
import type { BatchOptions } from "../../schemas/batch.js";
import type { Warning } from "../../schemas/common.js";
import { listed } from "../notation/words.js";
import { centred, type Drawing, gap, inked, moved, type Page, paragraph, stack, texts, zoomed } from "./drawing.js";
import { type Leaf, Stationery } from "./paper.js";
import { bodyOf, type Figure, type Picture, printable, type Style, toFigure, WARNING_COLOUR } from "./picture.js";
import { colours } from "./theme.js";

type BookletStyle = BatchOptions & Pick<Style, "spellOut">;

/** A figure is zoomed to the width of its column, within these bounds. */
interface Item extends Figure {
  minZoom: number;
  maxZoom: number;
}

/** This is one line of a booklet. It is plain data, since workers pass it on as JSON. */
export interface Entry {
  item: Item;
  key?: Item;
}

const FOOTER_HEIGHT = 22;
const GUTTER = 22;
const TITLE_SIZE = 26;
const NOTE_SIZE = 12;
const USUAL_MIN_ZOOM = 0.7;
/** A key's drawing is this fraction of the least at which the puzzle can be solved, and always less than the puzzle. */
const KEY_ZOOM = { ofUsable: 0.62, ofPuzzle: 0.8 };

export function drawEntry(
  draw: (style: Style) => Picture,
  warnings: readonly Warning[],
  style: Style,
  { paper = "a4", answers }: BookletStyle,
): Entry {
  const picture = draw(style);
  const figure = toFigure(picture, warnings, style);
  const stationery = new Stationery(paper, FOOTER_HEIGHT);
  if (style.scale !== undefined && stationery.paginate(figure) === undefined) {
    const drawAt = (scale: number): Figure => toFigure(draw({ ...style, scale }), warnings, { ...style, scale });
    throw stationery.refuseScale(drawAt, style.scale);
  }
  const usable = picture.minZoom ?? USUAL_MIN_ZOOM;
  const item = { ...figure, minZoom: figure.isToScale ? 1 : Math.min(1, usable), maxZoom: 1 };
  if (!answers || style.view !== "puzzle") return { item };
  const keyStyle: Style = { ...style, view: "key", title: figure.heading, caption: "" };
  const maxZoom = Math.min(KEY_ZOOM.ofPuzzle * item.minZoom, usable);
  const minZoom = Math.min(KEY_ZOOM.ofUsable * usable, maxZoom);
  const key = { ...toFigure(draw(keyStyle), [], keyStyle), isOwnHeading: figure.isOwnHeading, isToScale: false };
  return { item, key: { ...key, minZoom, maxZoom } };
}

export function problemEntry(line: number, detail: string): Entry {
  const words = { heading: `Line ${line}`, verdict: "", caption: "", warnings: printable(detail) };
  const parts = [[{ width: 200, height: 1, elements: [] }]];
  return { item: { ...words, isOwnHeading: true, parts, ink: false, isToScale: false, minZoom: 1, maxZoom: 1 } };
}

export function* toBooklet(entries: readonly Entry[], style: BookletStyle): Generator<Page> {
  const { paper = "a4", title = "", spellOut = String } = style;
  const stationery = new Stationery(paper, FOOTER_HEIGHT);
  // Pictures with no title of their own are numbered, so that each can be found among the answers.
  const numbered = (item: Item | undefined, i: number): Item[] =>
    item ? [item.isOwnHeading || item.heading === "" ? item : { ...item, heading: `${i + 1}. ${item.heading}` }] : [];
  const items = entries.flatMap(({ item }, i) => numbered({ ...item, warnings: spellOut(item.warnings) }, i));
  const keys = entries.flatMap(({ key }, i) => numbered(key, i));
  const ink = items.every((item) => item.ink);
  const chapters = [fillPages(items, printable(title), stationery, ink)];
  if (keys.length > 0) chapters.push(fillPages(keys, "Answers", stationery, ink));
  let number = 0;
  for (const chapter of chapters) {
    for (const { content, isLandscape } of chapter) {
      number++;
      const { width, height } = stationery.areaOf(isLandscape);
      const folio = texts("label", [[width / 2, height + FOOTER_HEIGHT - 2, String(number)]], { anchor: "middle" });
      const page = inked({ width, height, elements: [...content.elements, ...folio] }, ink);
      yield stationery.toPage({ content: page, isLandscape });
    }
  }
}

function* fillPages(items: readonly Item[], title: string, stationery: Stationery, ink: boolean): Generator<Leaf> {
  const area = stationery.areaOf(false);
  const bodies = items.map((item) => bodyOf(item, area.width));
  const columns = new Columns(area, ink);
  let masthead = drawMasthead(title, area.width);
  if (items.length === 0) yield { content: stack(masthead), isLandscape: false };
  for (let first = 0; first < items.length;) {
    let content: Drawing | undefined;
    let end = first;
    for (; end < items.length; end++) {
      const fuller = columns.set(masthead, items.slice(first, end + 1), bodies.slice(first, end + 1));
      if (fuller === undefined) break;
      content = fuller;
    }
    if (content !== undefined || masthead.length > 0) yield { content: content ?? stack(masthead), isLandscape: false };
    else {
      yield* stationery.paginate(items[first]) ?? stationery.paginate({ ...items[first], isToScale: false }) ?? [];
      end++;
    }
    masthead = [];
    first = end;
  }
}

function drawMasthead(title: string, width: number): Drawing[] {
  const lines = paragraph(title.replace(/\n{3,}/g, "\n\n"), "heading", width, { size: TITLE_SIZE });
  const rule = { kind: "path", role: "outline", data: `M0 5H${width}`, width: 1.5 } as const;
  return lines.length === 0 ? [] : [...lines, { width, height: 14, elements: [rule] }];
}

/** Lays out one page. */
class Columns {
  constructor(
    private readonly area: Pick<Drawing, "width" | "height">,
    private readonly ink: boolean,
  ) {}

  /** Returns undefined if the items do not fit on the page. */
  set(masthead: readonly Drawing[], items: readonly Item[], bodies: readonly Drawing[]): Drawing | undefined {
    const { width, height } = this.area;
    const needed = Math.max(...items.map(({ minZoom }, i) => minZoom * bodies[i].width));
    if (items.some(({ isToScale }, i) => isToScale && bodies[i].width > width)) return undefined;
    const count = Math.max(1, Math.floor((width + GUTTER) / (Math.max(needed, width / 6) + GUTTER)));
    const columnWidth = (width + GUTTER) / count - GUTTER;

    const shared = listSharedCaptions(items);
    const rules = [...shared].flatMap(([caption, headings]) => {
      const whose = headings.length < items.length ? `For ${listed(headings, "and")}. ` : "";
      return [...paragraph(whose + caption, "label", width, { colour: colours.soft }), gap(6)];
    });
    const head = stack([...masthead, ...rules]);
    const cells = items.map((item, i) => this.drawCell(item, bodies[i], columnWidth, !shared.has(item.caption)));
    const rows = Array.from({ length: Math.ceil(cells.length / count) }, (_, row) => {
      const own = cells.slice(row * count, (row + 1) * count);
      const elements = own.flatMap((cell, column) => moved(column * (columnWidth + GUTTER), 0, cell.elements));
      return { width, height: Math.max(...own.map((cell) => cell.height)), elements };
    });
    const spare = height - head.height - stack(rows, GUTTER).height;
    if (spare < 0) return undefined;
    // On a page with no room for another row, what is left over is shared among the rows.
    const extra = spare < rows[0].height + GUTTER ? Math.min(4 * GUTTER, spare / (rows.length + 0.5)) : 0;
    return inked(stack([head, gap(head.height > 0 ? extra / 2 : 0), stack(rows, GUTTER + extra)]), this.ink);
  }

  private drawCell(item: Item, body: Drawing, columnWidth: number, hasCaption: boolean): Drawing {
    const fitting = Math.min(item.maxZoom, columnWidth / body.width, (0.7 * this.area.height) / body.height);
    const drawing = zoomed(body, item.isToScale ? 1 : fitting);
    const width = Math.max(drawing.width, Math.min(columnWidth, 200));
    const note = (text: string, colour: string): Drawing[] =>
      paragraph(text, "label", width, { size: NOTE_SIZE, colour });
    const cell = stack([
      ...paragraph(item.heading, "heading", width, { size: item.maxZoom < 1 ? NOTE_SIZE : 16 }),
      ...paragraph(item.verdict, "heading", width, { size: NOTE_SIZE }),
      gap(3),
      drawing,
      gap(4),
      ...note(hasCaption ? item.caption : "", colours.soft),
      ...note(item.warnings, WARNING_COLOUR),
    ]);
    return inked(centred({ ...cell, width }, columnWidth), item.ink);
  }
}

/** Finds the captions that several items have, each with those items' headings. */
function listSharedCaptions(items: readonly Item[]): Map<string, string[]> {
  const headings = new Map<string, string[]>();
  for (const { caption, heading } of items)
    headings.set(caption, [...(headings.get(caption) ?? []), heading.replaceAll("\n", " ")]);
  return new Map([...headings].filter(([caption, { length }]) => caption !== "" && length > 1));
}
