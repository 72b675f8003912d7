// Chooses the pieces to tile with: a set, and other numbers of copies of any named shapes.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { namedShapes } from "../../src/core/shapes/names.js";
import { cellsOfMap } from "../../src/core/shapes/shape.js";
import { type PieceSet, pieceSets } from "../../src/notation/piece-sets.js";
import { listed } from "../../src/notation/words.js";
import type { ShapeChoice } from "../choices.js";
import { range } from "../grid/cells.js";
import { drawThumbnail } from "../grid/pieces.js";
import { Field } from "../page/controls.js";
import type { Tab } from "../page/tab.js";
import type { TabState } from "../puzzle.js";
import { plural } from "../words.js";
import { ownPiecesOf, specOf } from "./model.js";

const MAX_COPIES = 36;
const USUAL_SETS = { triangle: "hexiamonds", square: "pentominoes" };
/** Each of these is the mirror image of another shape, or another name for it. */
const SECOND_NAMES = ["V-tromino", "Z-tetromino", "J-tetromino"];

export interface PieceSelection {
  set: PieceSet;
  /** These are the values of the service's `pieces` option. */
  values: string[];
  label: string;
}

const areaOf = ({ pieceCount, size }: PieceSet): number => pieceCount * size;

/** With the set "none", the pieces are only the shapes that are chosen. */
function setsOf({ grid: chosen }: TabState): PieceSet[] {
  const grid = chosen ?? "triangle";
  return [
    ...pieceSets.filter((set) => set.grid === grid),
    { name: "none", grid, size: 0, kind: "free", pieceCount: 0 },
  ];
}

function formatSet({ name, pieceCount }: PieceSet): string {
  return pieceCount === 0 ? "only the chosen shapes" : `${pieceCount} ${name.replace("one-sided-", "one-sided ")}`;
}

/** Until a set is chosen, it is the last one whose area the outline had. Small sets are never guessed, as a drawing passes through their areas. */
export function usePieces(state: TabState, cellCount: number): PieceSelection {
  const sets = setsOf(state);
  const named = (name?: string): PieceSet | undefined => sets.find((set) => set.name === name);
  const usual = named(USUAL_SETS[sets[0].grid]) ?? sets[0];
  const guess = useRef(usual.name);
  guess.current = sets.find((set) => areaOf(set) === cellCount && cellCount >= areaOf(usual))?.name ?? guess.current;
  const set = named(state.pieces) ?? named(ownPiecesOf(state) ? "none" : guess.current) ?? usual;
  const { shapes = [] } = state;
  // A shape is first left out of the set, so that its copies are all that there are.
  const values = shapes.flatMap(({ name, copies }) => [`${name}:0`, ...(copies === 0 ? [] : [`${name}:${copies}`])]);
  const isWhole = set.pieceCount > 0 && shapes.length === 0 && !ownPiecesOf(state);
  return {
    set,
    values: set.pieceCount > 0 ? [set.name, ...values] : values,
    label: isWhole ? `the ${formatSet(set)}` : "these pieces",
  };
}

export function PiecePicker({ tab, set, cellCount }: { tab: Tab; set: PieceSet; cellCount: number }): VNode {
  const { state } = tab;
  const { shapes = [] } = state;
  const list = useRef<HTMLDetailsElement>(null);
  const choose = (name: string, value: string): void => {
    const own: ShapeChoice[] = value === "" ? [] : [{ name, copies: value === "any" ? value : Number(value) }];
    const chosen = [...shapes.filter((shape) => shape.name !== name), ...own];
    tab.edit({ pieces: set.name, shapes: chosen.length > 0 ? chosen : undefined });
  };
  return (
    <>
      <Field label="Tile it with">
        <select
          value={set.name}
          onChange={({ currentTarget: { value } }) => {
            if (value === "none" && list.current) list.current.open = true;
            tab.edit({ pieces: value });
          }}
        >
          {setsOf(state).map((each) => (
            <option value={each.name}>{formatSet(each)}</option>
          ))}
        </select>
      </Field>
      <details ref={list}>
        <summary>Choose shapes and copies</summary>
        <div class="shapes">
          {Object.entries(namedShapes[set.grid])
            .filter(([name]) => !SECOND_NAMES.includes(name))
            .map(([name, map]) => (
              <label key={name}>
                {drawThumbnail(map, specOf(state).grid)}
                {name}
                <select
                  aria-label={`Copies of the ${name}`}
                  value={shapes.find((shape) => shape.name === name)?.copies ?? ""}
                  onChange={({ currentTarget }) => {
                    choose(name, currentTarget.value);
                  }}
                >
                  <option value="">–</option>
                  {copyOptions}
                </select>
              </label>
            ))}
        </div>
      </details>
      <p class="balance">
        {describeChanges(state)}
        {!ownPiecesOf(state) && describeBalance(set, shapes, cellCount)}
      </p>
    </>
  );
}

const copyOptions = [...range(0, MAX_COPIES), "any"].map((copies) => <option>{copies}</option>);

function describeChanges(state: TabState): string {
  const { shapes = [] } = state;
  const without = shapes.flatMap(({ name, copies }) => (copies === 0 ? `the ${name}` : []));
  const own = ownPiecesOf(state);
  const added = shapes
    .filter(({ copies }) => copies !== 0)
    .map(({ name, copies }) =>
      copies === 1 ? `the ${name}` : `${copies === "any" ? "any number" : copies} of the ${name}`,
    );
  if (own) added.push(`${plural(own.length, "shape")} in the text`);
  return (
    (without.length > 0 ? `Without ${listed(without, "or")}. ` : "") +
    (added.length > 0 ? `With ${listed(added, "and")}. ` : "")
  );
}

function describeBalance(set: PieceSet, shapes: readonly ShapeChoice[], cellCount: number): VNode | null {
  const maps = new Map(Object.entries(namedShapes[set.grid]));
  const sized = shapes.map(({ name, copies }) => ({ copies, size: cellsOfMap(maps.get(name) ?? []).length }));
  // A one-sided set has some shapes once and others twice.
  if (sized.some(({ copies, size }) => copies === "any" || (set.kind === "one-sided" && size === set.size)))
    return null;
  const area = sized.reduce(
    (sum, { size, copies }) => sum + size * (Number(copies) - Number(size === set.size)),
    areaOf(set),
  );
  const spare = cellCount - area;
  const difference = `${plural(Math.abs(spare), set.grid)} ${spare < 0 ? "lacking" : "spare"}.`;
  return (
    <>
      <strong>{spare === 0 ? "None lacking, none spare." : difference}</strong>{" "}
      {shapes.length === 0 ? "The whole set fills" : "The pieces fill"} {area}.
    </>
  );
}
