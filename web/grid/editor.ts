import type { Pair } from "../../schemas/common.js";
import { type Child, html, patch, svg } from "../dom.js";
import { cellsOf, contains, keyOf, range } from "./cells.js";
import { type Lattice, SIDE } from "./lattice.js";

/** What a puzzle tells its editor. */
export interface Canvas {
  label: string;
  /** A lattice that holds these cells, with room to draw more. */
  fit: (cells: Pair[]) => Lattice;
  paint: (cells: Pair[], lattice: Lattice) => Child[];
  /** For a screen reader. */
  describe: (cell: Pair, isOn: boolean) => string;
  /** Returns true to take a press for itself, so that nothing is drawn. */
  claim?: (cell: Pair, isOn: boolean) => boolean;
  changed: (cells: Pair[], gesture: symbol) => void;
}

const arrows: Partial<Record<string, Pair>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Turns cells on and off, by mouse, touch and keyboard. */
export class GridEditor {
  readonly element: HTMLElement;
  private readonly art = svg("g");
  private readonly cursorMark = svg("path", { class: "cursor" });
  private readonly picture = svg("svg", { "aria-hidden": true }, this.art, this.cursorMark);
  private readonly speech = html("span", { class: "unseen", "aria-live": "polite" });
  private cells = new Map<string, Pair>();
  private lattice: Lattice;
  private cursor: Pair = [1, 1];
  /** A stroke turns every cell on or every cell off, by what its first cell was. */
  private stroke: { pointerId: number; turnsOn: boolean; last: Pair; gesture: symbol } | undefined;

  constructor(private readonly canvas: Canvas) {
    this.lattice = canvas.fit([]);
    this.element = html(
      "div",
      { class: "grid", role: "application", tabindex: 0, "aria-label": canvas.label },
      this.picture,
      this.speech,
    );
    this.element.addEventListener("keydown", this.onKey.bind(this));
    this.element.addEventListener("pointerdown", this.onPress.bind(this));
    this.element.addEventListener("pointermove", this.onMove.bind(this));
    this.element.addEventListener("lostpointercapture", ({ pointerId }) => {
      if (this.stroke?.pointerId !== pointerId) return;
      this.stroke = undefined;
      this.redraw();
    });
  }

  get isEmpty(): boolean {
    return this.cells.size === 0;
  }

  show(cells: readonly Pair[]): void {
    this.cells = new Map(cells.map((cell) => [keyOf(cell), cell]));
    this.redraw();
  }

  redraw(): void {
    const cells = [...this.cells.values()];
    // The grid never moves under a stroke.
    if (this.stroke === undefined) this.lattice = this.canvas.fit(cells);
    const { frame, viewBox, outline } = this.lattice;
    this.picture.setAttribute("viewBox", viewBox.join(" "));
    patch(
      this.art,
      svg("path", { class: "vacant", d: cellsOf(frame).map(outline).join("") }),
      ...this.canvas.paint(cells, this.lattice),
    );
    const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
    this.moveCursor([clamp(this.cursor[0], frame.minX, frame.maxX), clamp(this.cursor[1], frame.minY, frame.maxY)]);
  }

  private has(cell: Pair): boolean {
    return this.cells.has(keyOf(cell));
  }

  private moveCursor(cell: Pair): void {
    this.cursor = cell;
    this.cursorMark.setAttribute("d", this.lattice.outline(cell));
    if (document.activeElement === this.element) patch(this.speech, this.canvas.describe(cell, this.has(cell)));
  }

  private turn(cells: Pair[], on: boolean, gesture: symbol): void {
    const changing = cells.filter((cell) => contains(this.lattice.frame, cell) && this.has(cell) !== on);
    if (changing.length === 0) return;
    for (const cell of changing) {
      if (on) this.cells.set(keyOf(cell), cell);
      else this.cells.delete(keyOf(cell));
    }
    this.canvas.changed([...this.cells.values()], gesture);
    this.redraw();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { cursor, lattice } = this;
    const arrow = arrows[event.key];
    if (arrow !== undefined) {
      const next: Pair = [cursor[0] + arrow[0], cursor[1] + arrow[1] * lattice.down];
      if (contains(lattice.frame, next)) this.moveCursor(next);
      if (event.shiftKey) this.turn([next], this.has(cursor), Symbol());
    } else if (event.key === " " || event.key === "Enter") {
      if (!this.canvas.claim?.(cursor, this.has(cursor))) this.turn([cursor], !this.has(cursor), Symbol());
    } else {
      return;
    }
    event.preventDefault();
  }

  private pointOf({ clientX, clientY }: PointerEvent): Pair {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM()?.inverse());
    return [x, y];
  }

  private onPress(event: PointerEvent): void {
    const point = this.pointOf(event);
    const cell = this.lattice.cellAt(point);
    if (event.button !== 0 || !event.isPrimary || !contains(this.lattice.frame, cell)) return;
    this.moveCursor(cell);
    if (this.canvas.claim?.(cell, this.has(cell))) return;
    this.element.setPointerCapture(event.pointerId);
    this.stroke = { pointerId: event.pointerId, turnsOn: !this.has(cell), last: point, gesture: Symbol() };
    this.turn([cell], this.stroke.turnsOn, this.stroke.gesture);
  }

  private onMove(event: PointerEvent): void {
    const { stroke, lattice } = this;
    const [x, y] = this.pointOf(event);
    const cell = lattice.cellAt([x, y]);
    if (contains(lattice.frame, cell)) this.moveCursor(cell);
    if (stroke?.pointerId !== event.pointerId) return;
    // A quick hand skips cells between events, so the line between them is walked.
    const [dx, dy] = [x - stroke.last[0], y - stroke.last[1]];
    const count = Math.ceil(Math.hypot(dx, dy) / (SIDE / 8));
    const crossed = range(0, count - 1).map((step) =>
      lattice.cellAt([x - (dx * step) / count, y - (dy * step) / count]),
    );
    stroke.last = [x, y];
    this.turn(crossed, stroke.turnsOn, stroke.gesture);
  }
}
