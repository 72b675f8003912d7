import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Pair } from "../../schemas/common.js";
import { holds } from "../../src/notation/squares.js";
import { useRedraw } from "../page/hooks.js";
import type { TabReading } from "../page/use-reading.js";
import type { TabState } from "../puzzle.js";
import { cellsOf, keyOf } from "./cells.js";
import { drawLabel } from "./pieces.js";
import { watchPointers } from "./pointers.js";
import { Sketch, type SketchOptions, type Tool } from "./sketch.js";
import type { GridSpec, Viewport } from "./viewport.js";

interface Props<Model> {
  reading: TabReading<Model>;
  spec: GridSpec;
  /** Gives the text and the model for cells that were drawn. The earlier cells have moved `by` so much. */
  redrawn: (cells: readonly Pair[], by: Pair) => TabState<Model>;
  /** If these are undefined, the last drawing stays and is locked. */
  cells: readonly Pair[] | undefined;
  draw: (cells: readonly Pair[], viewport: Viewport) => ComponentChildren;
  /** Describes a cell for a screen reader. */
  describe: (cell: Pair, isOn: boolean) => string;
  /** These say what a press does. The first is chosen at first, and one of them only draws. */
  tools: Tool[];
  legend?: string;
}

/** Shows a grid on which cells are turned on and off, or typed on, by mouse, touch and keyboard. */
export function GridEditor<Model>(props: Props<Model>): VNode {
  const { reading, spec, redrawn, cells, draw, describe, tools, legend } = props;
  const [chosen, setChosen] = useState(0);
  const drawing = tools.findIndex(({ press, typing }) => !press && !typing);
  // An empty grid can only be drawn on. The chosen tool comes back with a pasted text, unless a stroke comes first.
  const tool = tools[cells?.length === 0 ? drawing : chosen];
  const changed: SketchOptions["changed"] = (drawn, gesture, by) => {
    setChosen(drawing);
    reading.rewrite(redrawn(drawn, by), gesture, keyOf(by) !== "0,0");
  };
  const [redraw, group] = [useRedraw(), useId()];
  // Typing needs no room around the drawing.
  const fitted = useMemo((): GridSpec => ({ ...spec, minSize: [1, 1], margin: [0, 0] }), [spec]);
  const settings = { changed, tool, spec: tool.typing ? fitted : spec };
  const [sketch] = useState(() => new Sketch(settings, redraw));
  sketch.follow(settings, cells);
  const { viewport, cursor, isLocked, draft } = sketch;
  const { bounds, viewBox, geometry } = viewport;
  const grid = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [hasFocus, setHasFocus] = useState(false);

  useLayoutEffect(() => {
    watchPointers(grid.current as HTMLElement, sketch);
  }, []);

  const noun = `${geometry.grid.name}s`;
  const label = `The ${noun}. Arrow keys move. ${tool.hint ?? `Space turns a ${geometry.grid.name} on or off.`}`;
  const [x, y] = geometry.centre(cursor);
  // Moving the cursor does not draw the cells again.
  const emptyCells = useMemo(() => geometry.outline(cellsOf(bounds)), [geometry, bounds]);
  const layer = useMemo(() => <g>{draw(sketch.cells, viewport)}</g>, [draw, sketch.cells, viewport, bounds]);
  return (
    <div class={`stack ${noun}-grid`}>
      <div class={isLocked ? "locked" : undefined}>
        <div
          ref={grid}
          class="grid"
          role="application"
          tabIndex={tool.typing ? undefined : 0}
          aria-label={label}
          onKeyDown={(event) => {
            sketch.onKey(event);
          }}
          onClick={() => input.current?.focus({ preventScroll: true })}
          onFocusIn={() => {
            setHasFocus(true);
          }}
          onFocusOut={() => {
            setHasFocus(false);
            sketch.commit();
          }}
          onPointerLeave={({ pointerType }) => {
            if (pointerType === "mouse") sketch.refit();
          }}
        >
          <svg aria-hidden="true" viewBox={viewBox.join(" ")}>
            <path class="empty-cells" d={emptyCells} />
            {layer}
            {draft && <path class="draft" d={geometry.outline([cursor])} />}
            {draft && drawLabel(draft.digits, [x, y], "draft-number")}
            <path class="cursor" d={geometry.outline([cursor])} />
          </svg>
          {/* This field cannot be seen. It lies on the cursor, and brings up a phone's keyboard. */}
          {tool.typing && (
            <input
              ref={input}
              inputMode="numeric"
              autocomplete="off"
              aria-label="The number on this square"
              style={{
                left: `${(100 * (x - viewBox[0])) / viewBox[2]}%`,
                top: `${(100 * (y - viewBox[1])) / viewBox[3]}%`,
              }}
              value={draft?.digits ?? ""}
              onInput={({ currentTarget }) => {
                sketch.type(currentTarget.value);
              }}
            />
          )}
          <span class="visually-hidden" aria-live="polite">
            {hasFocus && describe(cursor, holds(sketch.cells, cursor))}
          </span>
        </div>
      </div>
      <div class="caption row">
        {tools.length > 1 && (
          <div class="tools row" role="radiogroup" aria-label="What a click does">
            {tools.map((each, index) => (
              <label class="row">
                <input
                  type="radio"
                  name={group}
                  checked={each === tool}
                  onChange={() => {
                    setChosen(index);
                  }}
                />
                {each.label}
              </label>
            ))}
          </div>
        )}
        <p class="hint">
          {tool.hint ?? (
            <>
              <span class="for-mouse">Click or drag {noun} on and off.</span>
              <span class="for-touch">Tap {noun} on and off, or hold and then drag.</span>
            </>
          )}{" "}
          {legend}
        </p>
        {/* The grid zooms to fit when the mouse leaves it. A touch screen has no such event, so it gets this button. */}
        <button
          class="fit"
          type="button"
          hidden={!viewport.hasGrown}
          onClick={() => {
            sketch.refit();
          }}
        >
          Zoom out for more room
        </button>
      </div>
    </div>
  );
}
