import type { Pair } from "../../schemas/common.js";
import { button, type Child, html, patch, svg } from "../dom.js";
import { explainLock, toast } from "../page/toast.js";
import { cellsOf, contains, keyOf, moved, range } from "./cells.js";
import { SIDE } from "./geometry.js";
import { watchPointers } from "./pointers.js";
import type { Drag, ToolPicker } from "./tools.js";
import { isEditable, type GridSpec, Viewport } from "./viewport.js";

export interface EditorOptions {
  label: string;
  spec: GridSpec;
  draw: (cells: readonly Pair[], viewport: Viewport) => Child[];
  /** Describes a cell for a screen reader. */
  describe: (cell: Pair, isOn: boolean) => string;
  /** A press draws, unless another of these tools is chosen. */
  tools: ToolPicker;
  /** Reports an edit. All cells have moved `by` this much if one was drawn before the text's first row or column. */
  changed: (cells: readonly Pair[], gesture: symbol, by: Pair) => void;
}

const arrows: Partial<Record<string, Pair>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Turns cells on and off by mouse, touch and keyboard. It never zooms while a pointer is on the grid. */
export class GridEditor {
  readonly element: HTMLElement;
  /** The grid zooms to fit when the mouse leaves it. A touch screen has no such event, so it gets this button. */
  private readonly fitButton = button("Zoom out for more room", { class: "fit", hidden: "" });
  private readonly cellLayer = svg("g");
  private readonly cursorMark = svg("path", { class: "cursor" });
  private readonly picture = svg("svg", { "aria-hidden": true }, this.cellLayer, this.cursorMark);
  private readonly liveRegion = html("span", { class: "visually-hidden", "aria-live": "polite" });
  private cells: readonly Pair[] = [];
  private keys = new Set<string>();
  private isLocked = false;
  private viewport: Viewport;
  private cursor: Pair = [1, 1];
  /** A stroke is one drag. */
  private stroke: { drag?: Drag; last: Pair } | undefined;

  constructor(private readonly options: EditorOptions) {
    this.viewport = new Viewport(options.spec, []);
    const attributes = { class: "grid", role: "application", tabindex: 0, "aria-label": options.label };
    this.element = html("div", attributes, this.picture, this.liveRegion);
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

  /** Makes the tools and the hint that go below the grid. The stylesheet shows the wording for a mouse or for touch. */
  makeCaption(cells: string, legend: Child, field: Child = false): HTMLElement {
    const { tools } = this.options;
    const forMouse = html("span", { class: "for-mouse" }, `Click or drag ${cells} on and off. `);
    const forTouch = html("span", { class: "for-touch" }, `Tap ${cells} on and off, or hold and then drag. `);
    const hint = html("p", { class: "hint" }, forMouse, forTouch, tools.hint, legend);
    return html("div", { class: "caption row" }, tools.element, field, hint, this.fitButton);
  }

  /** Returns whether the cells are new. If they are undefined, the last drawing stays and is locked. */
  show(cells: readonly Pair[] | undefined, spec = this.options.spec): boolean {
    this.isLocked = cells === undefined;
    if (cells?.length === 0) this.options.tools.reset();
    this.element.classList.toggle("locked", this.isLocked);
    if (cells === this.cells) return false;
    this.stroke = undefined;
    if (cells === undefined) return false;
    this.setCells(cells);
    this.viewport = new Viewport(spec, cells);
    return true;
  }

  redraw(): void {
    const { viewport, cells } = this;
    if (this.stroke === undefined) viewport.grow(cells);
    const { bounds, viewBox, geometry } = viewport;
    this.picture.setAttribute("viewBox", viewBox.join(" "));
    this.fitButton.hidden = !viewport.hasGrown;
    patch(
      this.cellLayer,
      svg("path", { class: "empty-cells", d: cellsOf(bounds).map(geometry.outline).join("") }),
      ...this.options.draw(cells, viewport),
    );
    const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);
    this.moveCursor([clamp(this.cursor[0], bounds.minX, bounds.maxX), clamp(this.cursor[1], bounds.minY, bounds.maxY)]);
  }

  private refit(): void {
    const { hasGrown, spec, shift } = this.viewport;
    if (!hasGrown || this.stroke !== undefined) return;
    this.viewport = new Viewport(spec, this.cells, shift);
    this.redraw();
  }

  private setCells(cells: readonly Pair[]): void {
    this.cells = cells;
    this.keys = new Set(cells.map(keyOf));
  }

  private has(cell: Pair): boolean {
    return this.keys.has(keyOf(cell));
  }

  private moveCursor(cell: Pair): void {
    this.cursor = cell;
    this.cursorMark.setAttribute("d", this.viewport.geometry.outline(cell));
    if (document.activeElement === this.element) patch(this.liveRegion, this.options.describe(cell, this.has(cell)));
  }

  /** Without a tool, a press or a drag turns cells on if its first cell was off, and off otherwise. */
  private press(cell: Pair): Drag | undefined {
    const [tool, gesture, isOn] = [this.options.tools.tool, Symbol(), this.has(cell)];
    if (this.isLocked) explainLock();
    if (this.isLocked || tool !== undefined) return !this.isLocked && isOn ? tool?.(cell, gesture) : undefined;
    const drag: Drag = (crossed) => {
      this.turn(crossed, !isOn, gesture);
    };
    drag([cell]);
    return drag;
  }

  private turn(crossed: Pair[], on: boolean, gesture: symbol): void {
    const { viewport } = this;
    const turning = crossed.filter((cell) => contains(viewport.bounds, cell) && this.has(cell) !== on);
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
    this.setCells(cells);
    this.options.changed(cells, gesture, by);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { cursor, viewport } = this;
    const arrow = arrows[event.key];
    if (arrow !== undefined) {
      const next = moved(cursor, [arrow[0], arrow[1] * viewport.geometry.down]);
      if (contains(viewport.bounds, next)) this.moveCursor(next);
      const draws = event.shiftKey && !this.isLocked && this.options.tools.tool === undefined;
      if (draws) this.turn([next], this.has(cursor), Symbol());
    } else if (event.key === " " || event.key === "Enter") {
      this.press(cursor);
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
    const cell = this.viewport.geometry.cellAt(point);
    if (!contains(this.viewport.bounds, cell)) return;
    this.moveCursor(cell);
    const stroke: typeof this.stroke = { last: point };
    this.stroke = stroke;
    stroke.drag = this.press(cell);
    if (stroke.drag === undefined) this.stroke = undefined;
  }

  private onMove(event: PointerEvent): void {
    const { stroke, viewport } = this;
    const [x, y] = this.pointOf(event);
    const cell = viewport.geometry.cellAt([x, y]);
    if (contains(viewport.bounds, cell)) this.moveCursor(cell);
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
}
