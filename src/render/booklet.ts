// Sets the pictures of a batch on numbered pages, in even columns, with their answers at the end.
//
// Each line is drawn by itself, as an entry. A page then takes entries for as long as they fit, in as many columns as
// its widest entry allows. An entry that no page of columns can hold gets pages of its own.
import type { BatchOptions } from "../../schemas/batch.js";
import { listed } from "../notation/words.js";
import { centred, type Drawing, gap, inked, moved, type Page, paragraph, stack, texts, zoomed } from "./drawing.js";
import { type Area, type Leaf, NO_ROOM_ON_PAPER, refuseScale, Stationery } from "./paper.js";
import { bodyOf, type Figure, type FigureDrawer, printable, type Style, WARNING_COLOUR } from "./picture.js";
import { colours } from "./theme.js";

type BookletStyle = BatchOptions & Pick<Style, "spellOut">;

/** A figure is zoomed to the width of its column, within these bounds. */
interface Item extends Figure {
  minZoom: number;
  maxZoom: number;
  /** It has a row to itself, below the columns. */
  isWide?: boolean;
  /** This is set if the booklet has put a number before the heading. */
  number?: number;
}

/** This is an item with its drawings joined into one. */
type Placed = Item & { body: Drawing };

/** This is one line of a booklet. It is plain data, since workers pass it on as JSON. */
export interface Entry {
  item: Item;
  pieceSet?: Item;
  key?: Item;
}

const FOOTER_HEIGHT = 22;
const GUTTER = 22;
const TITLE_SIZE = 26;
const NOTE_SIZE = 12;
const USUAL_MIN_ZOOM = 0.7;
/** A key's drawing is this fraction of the least at which the puzzle can be solved, and always less than the puzzle. */
const KEY_ZOOM = { ofUsable: 0.62, ofPuzzle: 0.8 };

export function drawEntry(draw: FigureDrawer, style: Style, { paper = "a4", answers }: BookletStyle): Entry {
  const { pieceSet: pieces, minZoom: usable = USUAL_MIN_ZOOM, ...figure } = draw(style);
  const stationery = new Stationery(paper, FOOTER_HEIGHT);
  if (figure.isToScale && stationery.paginate(figure) === undefined)
    throw refuseScale(style, (other) => stationery.paginate(draw(other)) !== undefined, NO_ROOM_ON_PAPER);
  const item = { ...figure, minZoom: figure.isToScale ? 1 : Math.min(1, usable), maxZoom: Math.max(1, usable) };
  const words = { heading: "The pieces", caption: "", warnings: "", isOwnHeading: true };
  const pieceSet = pieces && { ...item, ...words, parts: [pieces], isToScale: true, isWide: true };
  if (pieceSet) item.parts = item.parts.slice(0, -1);
  if (!answers || style.view !== "puzzle") return { item, pieceSet };
  const keyStyle: Style = { ...style, view: "key", title: figure.heading, caption: "" };
  const maxZoom = Math.min(KEY_ZOOM.ofPuzzle * item.minZoom, usable);
  const minZoom = Math.min(KEY_ZOOM.ofUsable * usable, maxZoom);
  const key = { ...draw(keyStyle), isOwnHeading: figure.isOwnHeading, isToScale: false };
  return { item, pieceSet, key: { ...key, minZoom, maxZoom } };
}

export function problemEntry(line: number, detail: string): Entry {
  const words = { heading: `Line ${line}`, verdict: "", caption: "", warnings: printable(detail) };
  const parts = [[{ width: 200, height: 1, elements: [] }]];
  return { item: { ...words, isOwnHeading: true, parts, ink: false, isToScale: false, minZoom: 1, maxZoom: 1 } };
}

/** The entries are read twice, for the pictures and for the answers. No more than a page of them is kept at a time. */
export function* toBooklet(entries: Iterable<Entry>, style: BookletStyle): Generator<Page> {
  const { paper = "a4", title = "", answers, spellOut = String } = style;
  const stationery = new Stationery(paper, FOOTER_HEIGHT);
  function* itemsOf(part: "item" | "key"): Generator<Item> {
    const pieceSets = new Map<string, { set: Item; users: Item[] }>();
    let number = 0;
    for (const { [part]: given, pieceSet } of entries) {
      number++;
      if (given === undefined) continue;
      // Pictures with no title of their own are numbered, so that each can be found among the answers.
      const numbered = !given.isOwnHeading &&
        given.heading !== "" && { number, heading: `${number}. ${given.heading}` };
      const item = { ...given, ...numbered, warnings: spellOut(given.warnings) };
      yield item;
      if (part === "key" || pieceSet === undefined) continue;
      const drawn = JSON.stringify(pieceSet);
      const { users = [] } = pieceSets.get(drawn) ?? {};
      pieceSets.set(drawn, { set: pieceSet, users: [...users, { ...item, parts: [] }] });
    }
    for (const { set, users } of pieceSets.values())
      yield pieceSets.size === 1 ? set : { ...set, caption: `For ${nameAll(users)}.` };
  }
  const chapters = [fillPages(itemsOf("item"), printable(title), stationery)];
  if (answers) chapters.push(fillPages(itemsOf("key"), "Answers", stationery));
  let pageCount = 0;
  for (const chapter of chapters) {
    for (const { content, isLandscape } of chapter) {
      pageCount++;
      const { width, height } = stationery.areaOf(isLandscape);
      const folio = texts("label", [[width / 2, height + FOOTER_HEIGHT - 2, String(pageCount)]], { anchor: "middle" });
      const page = inked({ width, height, elements: [...content.elements, ...folio] }, true);
      yield stationery.toPage({ content: page, isLandscape });
    }
  }
  // A PDF must have a page.
  if (pageCount === 0)
    yield stationery.toPage({
      content: stack(drawMasthead(printable(title), stationery.areaOf(false))),
      isLandscape: false,
    });
}

function* fillPages(items: Iterable<Item>, title: string, stationery: Stationery): Generator<Leaf> {
  const area = stationery.areaOf(false);
  let masthead = drawMasthead(title, area);
  let onPage: Placed[] = [];
  let content: Drawing | undefined;
  for (const item of items) {
    const placed = { ...item, body: bodyOf(item, area.width) };
    let fuller = setColumns(masthead, [...onPage, placed], area);
    if (fuller === undefined && (content !== undefined || masthead.length > 0)) {
      yield { content: content ?? inked(stack(masthead), item.ink), isLandscape: false };
      masthead = [];
      onPage = [];
      fuller = setColumns(masthead, [placed], area);
    }
    content = fuller;
    if (content !== undefined) onPage.push(placed);
    else yield* stationery.paginate(item) ?? stationery.paginate({ ...item, isToScale: false }) ?? [];
  }
  if (content !== undefined) yield { content, isLandscape: false };
}

/** A title of many lines is shrunk to a third of the page. */
function drawMasthead(title: string, { width, height }: Area): Drawing[] {
  const words = stack(paragraph(title, "heading", width, { size: TITLE_SIZE }));
  const rule = { kind: "path", role: "outline", data: `M0 5H${width}`, width: 1.5 } as const;
  return title === ""
    ? []
    : [zoomed(words, Math.min(1, height / 3 / words.height)), { width, height: 14, elements: [rule] }];
}

/** Lays out one page. It returns undefined if the items do not fit. */
function setColumns(masthead: readonly Drawing[], all: readonly Placed[], area: Area): Drawing | undefined {
  const { width, height } = area;
  const items = all.filter(({ isWide }) => !isWide);
  const needed = Math.max(...items.map(({ minZoom, body }) => minZoom * body.width));
  if (all.some(({ isToScale, body }) => isToScale && body.width > width)) return undefined;
  const count = Math.max(1, Math.floor((width + GUTTER) / (Math.max(needed, width / 6) + GUTTER)));
  const columnWidth = (width + GUTTER) / count - GUTTER;

  const shared = listSharedCaptions(items);
  const rules = [...shared.values()].flatMap((text) => [
    ...paragraph(text, "label", width, { colour: colours.soft }),
    gap(6),
  ]);
  const head = stack([...masthead, ...rules]);
  const cells = items.map((item) => drawCell(item, { width: columnWidth, height }, !shared.has(item.caption)));
  const rows = Array.from({ length: Math.ceil(cells.length / count) }, (_, row) => {
    const own = cells.slice(row * count, (row + 1) * count);
    // The drawings of a row start at one height, however many lines their headings have.
    const drawingTop = Math.max(...own.map(({ headHeight }) => headHeight));
    const lowered = own.map((cell) => stack([gap(drawingTop - cell.headHeight), cell]));
    const elements = lowered.flatMap((cell, column) => moved(column * (columnWidth + GUTTER), 0, cell.elements));
    return { width, height: Math.max(...lowered.map((cell) => cell.height)), elements };
  });
  rows.push(...all.filter(({ isWide }) => isWide).map((item) => drawCell(item, area, true)));
  const spare = height - head.height - stack(rows, GUTTER).height;
  if (spare < 0) return undefined;
  // On a page with no room for another row, what is left over is shared among the rows.
  const extra = spare < rows[0].height + GUTTER ? Math.min(4 * GUTTER, spare / (rows.length + 0.5)) : 0;
  return inked(
    stack([head, gap(head.height > 0 ? extra / 2 : 0), stack(rows, GUTTER + extra)]),
    all.every(({ ink }) => ink),
  );
}

function drawCell(
  item: Placed,
  { width: columnWidth, height }: Area,
  hasCaption: boolean,
): Drawing & { headHeight: number } {
  const { body } = item;
  const fitting = Math.min(item.maxZoom, columnWidth / body.width, (0.7 * height) / body.height);
  const drawing = zoomed(body, item.isToScale ? 1 : fitting);
  const width = Math.max(drawing.width, Math.min(columnWidth, 200));
  const note = (text: string, colour: string): Drawing[] =>
    paragraph(text, "label", width, { size: NOTE_SIZE, colour });
  const head = stack([
    ...paragraph(item.heading, "heading", width, { size: item.maxZoom < 1 ? NOTE_SIZE : 16 }),
    ...paragraph(item.verdict, "heading", width, { size: NOTE_SIZE }),
  ]);
  const cell = stack([
    head,
    gap(3),
    drawing,
    gap(7),
    ...note(hasCaption ? item.caption : "", colours.soft),
    ...note(item.warnings, WARNING_COLOUR),
  ]);
  return { ...inked(centred({ ...cell, width }, columnWidth), item.ink), headHeight: head.height };
}

/** Finds the captions that several items have. Unless all have one, it is given after their numbers or titles. */
function listSharedCaptions(items: readonly Item[]): Map<string, string> {
  const shared = new Map<string, string>();
  for (const caption of new Set(items.map((item) => item.caption))) {
    const own = items.filter((item) => item.caption === caption);
    if (caption === "" || own.length === 1) continue;
    if (own.length === items.length) shared.set(caption, caption);
    else if (own.every(({ heading }) => heading !== "")) shared.set(caption, `For ${nameAll(own)}: ${caption}`);
  }
  return shared;
}

function nameAll(items: readonly Item[]): string {
  const names = items.map(({ number, heading }) => number?.toString() ?? `“${heading.replaceAll("\n", " ")}”`);
  return listed(names, "and");
}
