import type { Pair } from "../../schemas/common.js";
import { holds } from "../../src/notation/squares.js";
import { explainLock, toast } from "../page/toast.js";
import { boundsOf, contains, keyOf, moved, range } from "./cells.js";
import { SIDE } from "./geometry.js";
import { type GridSpec, isEditable, Viewport } from "./viewport.js";

export type Drag = (crossed: Pair[]) => void;

/** A tool with neither `press` nor `typing` draws. */
export interface Tool {
  label: string;
  hint?: string;
  /** Acts on a cell that is on. It may return what to do with the cells that a drag then crosses. */
  press?: (cell: Pair, gesture: symbol) => Drag | undefined;
  typing?: {
    allows: (cell: Pair) => boolean;
    put: (cell: Pair, number: number | undefined, gesture: symbol) => void;
    /** A number is put once the cursor leaves it, unless this has it put at each digit. */
    isAtOnce?: boolean;
  };
}

export interface SketchOptions {
  spec: GridSpec;
  tool: Tool;
  /** Reports an edit. All cells have moved `by` this much if one was drawn before the text's first row or column. */
  changed: (cells: readonly Pair[], gesture: symbol, by: Pair) => void;
}

const arrows: Partial<Record<string, Pair>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Holds what is under way on a grid: its viewport, its cursor, a stroke and a number being typed. It never zooms under a pointer. */
export class Sketch {
  cells: readonly Pair[] = [];
  isLocked = false;
  viewport: Viewport;
  cursor: Pair = [1, 1];
  draft: { cell: Pair; digits: string; gesture: symbol; typing: NonNullable<Tool["typing"]> } | undefined;
  /** A stroke is one drag. */
  private stroke: { drag?: Drag; last: Pair } | undefined;

  constructor(
    private options: SketchOptions,
    private readonly redraw: () => void,
  ) {
    this.viewport = new Viewport(options.spec, []);
  }

  /** Takes the tab's cells. Any that were not drawn here get a new viewport. */
  follow(options: SketchOptions, cells: readonly Pair[] | undefined): void {
    this.options = options;
    this.isLocked = cells === undefined;
    const isNew = cells !== this.cells || options.spec !== this.viewport.spec;
    if (isNew) [this.stroke, this.draft] = [undefined, undefined];
    if (isNew && cells !== undefined) {
      const viewport = new Viewport(options.spec, cells);
      // If the rows now count the other way, the cursor keeps its place on the board.
      if (viewport.geometry.down !== this.viewport.geometry.down && this.cells.length > 0 && cells.length > 0)
        this.cursor = [this.cursor[0], boundsOf(this.cells).maxY + boundsOf(cells).minY - this.cursor[1]];
      [this.cells, this.viewport] = [cells, viewport];
    }
    if (this.stroke === undefined) this.viewport.grow(this.cells);
    const { minX, maxX, minY, maxY } = this.viewport.bounds;
    this.cursor = [Math.min(Math.max(this.cursor[0], minX), maxX), Math.min(Math.max(this.cursor[1], minY), maxY)];
  }

  refit(): void {
    const { hasGrown, spec, shift } = this.viewport;
    if (!hasGrown || this.stroke !== undefined) return;
    this.viewport = new Viewport(spec, this.cells, shift);
    this.redraw();
  }

  onKey(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    const { cursor, viewport, draft } = this;
    const { press, typing } = this.options.tool;
    if (ctrlKey || metaKey) this.commit();
    if (altKey || ctrlKey || metaKey) return;
    const arrow = arrows[key];
    if (arrow !== undefined) {
      const next = moved(cursor, [arrow[0], arrow[1] * viewport.geometry.down]);
      this.commit();
      this.moveCursor(next);
      if (shiftKey && !this.isLocked && !press && !typing) this.turn([next], holds(this.cells, cursor), Symbol());
    } else if (key === " " || key === "Enter") this.press(cursor);
    else if (typing && (key === "Delete" || (key === "Backspace" && !draft?.digits))) {
      this.type("");
      this.commit();
    } else return;
    event.preventDefault();
    this.refit();
  }

  pressAt(point: Pair): void {
    const cell = this.viewport.geometry.cellAt(point);
    if (!contains(this.viewport.bounds, cell)) return;
    this.moveCursor(cell);
    const drag = this.press(cell);
    this.stroke = drag && { drag, last: point };
  }

  moveTo([x, y]: Pair): void {
    const { stroke, viewport } = this;
    // The square that is being typed on stays chosen, wherever the mouse goes.
    if (!this.options.tool.typing) this.moveCursor(viewport.geometry.cellAt([x, y]));
    if (stroke === undefined) return;
    // A fast pointer skips cells between two events, so the line between them is sampled.
    const [dx, dy] = [x - stroke.last[0], y - stroke.last[1]];
    const count = Math.ceil(Math.hypot(dx, dy) / (SIDE / 8));
    const crossed = range(0, count - 1).map((step) =>
      viewport.geometry.cellAt([x - (dx * step) / count, y - (dy * step) / count]),
    );
    stroke.last = [x, y];
    stroke.drag?.(crossed);
  }

  release(): void {
    this.stroke = undefined;
    this.redraw();
  }

  /** Takes what has been typed on the cursor's square so far. */
  type(typed: string): void {
    const { cursor } = this;
    const { typing } = this.options.tool;
    const digits = typed.normalize("NFKC").replace(/\D/g, "").slice(0, 4);
    if (this.isLocked) explainLock();
    else if (typing && holds(this.cells, cursor) && typing.allows(cursor) && (digits !== "" || typed === "")) {
      this.draft = { gesture: Symbol(), ...this.draft, cell: cursor, digits, typing };
      if (typing.isAtOnce) typing.put(cursor, Number(digits) || undefined, this.draft.gesture);
    }
    this.redraw();
  }

  commit(): void {
    const { draft } = this;
    this.draft = undefined;
    if (draft && !draft.typing.isAtOnce) draft.typing.put(draft.cell, Number(draft.digits) || undefined, draft.gesture);
    this.redraw();
  }

  private moveCursor(cell: Pair): void {
    if (!contains(this.viewport.bounds, cell) || keyOf(cell) === keyOf(this.cursor)) return;
    this.cursor = cell;
    this.redraw();
  }

  /** Drawing turns cells on if the first was off, and off otherwise. */
  private press(cell: Pair): Drag | undefined {
    const [{ press, typing }, gesture, isOn] = [this.options.tool, Symbol(), holds(this.cells, cell)];
    this.commit();
    if (this.isLocked) explainLock();
    if (this.isLocked || typing) return undefined;
    if (press) return isOn ? press(cell, gesture) : undefined;
    const drag: Drag = (crossed) => {
      this.turn(crossed, !isOn, gesture);
    };
    drag([cell]);
    return drag;
  }

  private turn(crossed: Pair[], on: boolean, gesture: symbol): void {
    const { viewport } = this;
    const turning = crossed.filter((cell) => contains(viewport.bounds, cell) && holds(this.cells, cell) !== on);
    const changing = new Map(turning.map((cell) => [keyOf(cell), cell]));
    if (changing.size === 0) return;
    const drawn = on ? [...this.cells, ...changing.values()] : this.cells.filter((cell) => !changing.has(keyOf(cell)));
    const by = viewport.moveFor(drawn);
    const cells = drawn.map((cell) => moved(cell, by));
    if (!isEditable(viewport.spec, cells)) {
      toast("The drawing can grow no farther here. A larger one can be typed or pasted.");
      return;
    }
    viewport.move(by);
    this.cursor = moved(this.cursor, by);
    this.cells = cells;
    this.options.changed(cells, gesture, by);
  }
}
