import type { Pair } from "../../schemas/common.js";
import { type Child, html, patch, svg } from "../dom.js";
import { explainLock, toast } from "../page/toast.js";
import { cellsOf, contains, keyOf, moved, range } from "./cells.js";
import { SIDE } from "./lattice.js";
import { watchPointers } from "./pointers.js";
import { holds, type Paper, Sheet } from "./sheet.js";

/** What a puzzle tells its editor. */
export interface Canvas {
  label: string;
  paper: Paper;
  paint: (cells: readonly Pair[], sheet: Sheet) => Child[];
  /** For a screen reader. */
  describe: (cell: Pair, isOn: boolean) => string;
  /** What a press does in place of drawing, if anything. */
  tool?: () => ((cell: Pair, isOn: boolean) => void) | undefined;
  /** `by` is how far every cell has moved, to make room before the text's first row or column. */
  changed: (cells: readonly Pair[], gesture: symbol, by: Pair) => void;
}

const arrows: Partial<Record<string, Pair>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Turns cells on and off, by mouse, touch and keyboard. It is fitted to its drawing again only when no pointer is on it. */
export class GridEditor {
  readonly element: HTMLElement;
  /** For a finger, which has no way to leave the grid. */
  readonly fitButton = html("button", { type: "button", class: "fit", hidden: "" }, "Zoom out for more room");
  private readonly art = svg("g");
  private readonly cursorMark = svg("path", { class: "cursor" });
  private readonly picture = svg("svg", { "aria-hidden": true }, this.art, this.cursorMark);
  private readonly speech = html("span", { class: "unseen", "aria-live": "polite" });
  private cells: readonly Pair[] = [];
  private keys = new Set<string>();
  private isLocked = false;
  private sheet: Sheet;
  private cursor: Pair = [1, 1];
  /** A stroke turns every cell on or every cell off, by what its first cell was. */
  private stroke: { turnsOn: boolean; last: Pair; gesture: symbol } | undefined;

  constructor(private readonly canvas: Canvas) {
    this.sheet = new Sheet(canvas.paper, []);
    const attributes = { class: "grid", role: "application", tabindex: 0, "aria-label": canvas.label };
    this.element = html("div", attributes, this.picture, this.speech);
    this.element.addEventListener("keydown", this.onKey.bind(this));
    this.element.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse") this.refit();
    });
    this.fitButton.addEventListener("click", this.refit.bind(this));
    watchPointers(this.element, {
      press: this.onPress.bind(this),
      move: this.onMove.bind(this),
      release: () => {
        this.stroke = undefined;
        this.redraw();
      },
    });
  }

  /** With no cells, the last drawing stays, and is locked. Returns whether these are other cells than were here. */
  show(cells: readonly Pair[] | undefined, paper = this.canvas.paper): boolean {
    this.isLocked = cells === undefined;
    this.element.classList.toggle("locked", this.isLocked);
    if (cells === this.cells) return false;
    this.stroke = undefined;
    if (cells === undefined) return false;
    this.hold(cells);
    this.sheet = new Sheet(paper, cells);
    return true;
  }

  redraw(): void {
    const { sheet, cells } = this;
    if (this.stroke === undefined) sheet.grow(cells);
    const { frame, viewBox, lattice } = sheet;
    this.picture.setAttribute("viewBox", viewBox.join(" "));
    this.fitButton.hidden = !sheet.hasGrown;
    patch(
      this.art,
      svg("path", { class: "vacant", d: cellsOf(frame).map(lattice.outline).join("") }),
      ...this.canvas.paint(cells, sheet),
    );
    const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
    this.moveCursor([clamp(this.cursor[0], frame.minX, frame.maxX), clamp(this.cursor[1], frame.minY, frame.maxY)]);
  }

  private refit(): void {
    const { hasGrown, paper, shift } = this.sheet;
    if (!hasGrown || this.stroke !== undefined) return;
    this.sheet = new Sheet(paper, this.cells, shift);
    this.redraw();
  }

  private hold(cells: readonly Pair[]): void {
    this.cells = cells;
    this.keys = new Set(cells.map(keyOf));
  }

  private has(cell: Pair): boolean {
    return this.keys.has(keyOf(cell));
  }

  private moveCursor(cell: Pair): void {
    this.cursor = cell;
    this.cursorMark.setAttribute("d", this.sheet.lattice.outline(cell));
    if (document.activeElement === this.element) patch(this.speech, this.canvas.describe(cell, this.has(cell)));
  }

  /** Returns whether it drew, and so may start a stroke. */
  private press(cell: Pair, gesture: symbol): boolean {
    const tool = this.canvas.tool?.();
    if (this.isLocked) explainLock();
    else if (tool !== undefined) tool(cell, this.has(cell));
    else this.turn([cell], !this.has(cell), gesture);
    return !this.isLocked && tool === undefined;
  }

  private turn(crossed: Pair[], on: boolean, gesture: symbol): void {
    const { sheet } = this;
    const turning = crossed.filter((cell) => contains(sheet.frame, cell) && this.has(cell) !== on);
    const changing = new Map(turning.map((cell) => [keyOf(cell), cell]));
    if (changing.size === 0) return;
    const drawn = on ? [...this.cells, ...changing.values()] : this.cells.filter((cell) => !changing.has(keyOf(cell)));
    const by = sheet.moveFor(drawn);
    const cells = drawn.map((cell) => moved(cell, by));
    if (!holds(sheet.paper, cells)) {
      toast("The drawing can grow no farther here. A larger one can be typed or pasted.");
      return;
    }
    sheet.move(by);
    this.cursor = moved(this.cursor, by);
    this.hold(cells);
    this.canvas.changed(cells, gesture, by);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { cursor, sheet } = this;
    const arrow = arrows[event.key];
    if (arrow !== undefined) {
      const next = moved(cursor, [arrow[0], arrow[1] * sheet.lattice.down]);
      if (contains(sheet.frame, next)) this.moveCursor(next);
      const draws = event.shiftKey && !this.isLocked && this.canvas.tool?.() === undefined;
      if (draws) this.turn([next], this.has(cursor), Symbol());
    } else if (event.key === " " || event.key === "Enter") {
      this.press(cursor, Symbol());
    } else {
      return;
    }
    event.preventDefault();
    this.refit();
  }

  private pointOf({ clientX, clientY }: PointerEvent): Pair {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM()?.inverse());
    return [x, y];
  }

  private onPress(event: PointerEvent): void {
    const point = this.pointOf(event);
    const cell = this.sheet.lattice.cellAt(point);
    if (!contains(this.sheet.frame, cell)) return;
    this.moveCursor(cell);
    this.stroke = { turnsOn: !this.has(cell), last: point, gesture: Symbol() };
    if (!this.press(cell, this.stroke.gesture)) this.stroke = undefined;
  }

  private onMove(event: PointerEvent): void {
    const { stroke, sheet } = this;
    const [x, y] = this.pointOf(event);
    const cell = sheet.lattice.cellAt([x, y]);
    if (contains(sheet.frame, cell)) this.moveCursor(cell);
    if (stroke === undefined) return;
    // A quick hand skips cells between events, so the line between them is walked.
    const [dx, dy] = [x - stroke.last[0], y - stroke.last[1]];
    const count = Math.ceil(Math.hypot(dx, dy) / (SIDE / 8));
    const crossed = range(0, count - 1).map((step) =>
      sheet.lattice.cellAt([x - (dx * step) / count, y - (dy * step) / count]),
    );
    stroke.last = [x, y];
    this.turn(crossed, stroke.turnsOn, stroke.gesture);
  }
}

/** How to draw, in the words for the pointer at hand. */
export function drawingHint(cells: string, more: Child): HTMLElement {
  return html(
    "p",
    { class: "hint" },
    html("span", { class: "for-mouse" }, `Click or drag ${cells} on and off. `),
    html("span", { class: "for-touch" }, `Tap ${cells} on and off, or hold and then drag. `),
    more,
  );
}
