import type { BoardBody, Clue, Pair } from "../../../schemas/common.js";
import { GridwalkError } from "../../core/errors.js";
import type { Squares } from "../../core/board/board.js";
import type { ReadContext } from "../context.js";
import { checkSquareCount } from "../square-limit.js";
import type { Clues } from "./clues.js";
import type { BoardOptions, FoundSquares } from "./form.js";
import { countCells } from "./grid/counts.js";
import type { Grid } from "./grid/split.js";
import { readGrid } from "./grid/squares.js";

export type SquareArray = (Pair | number | { x: number; y: number })[];

export type JsonRows = (number | boolean | string | null)[][];

/** Returns what a JSON board holds under its wrapping, and the JSON pointer to that. */
export function unwrapBoard(body: BoardBody, root: string): [string | string[] | JsonRows | SquareArray, string] {
  if (typeof body === "string" || Array.isArray(body)) return [body, root];
  if ("squares" in body) return [body.squares, "/squares"];
  return "tour" in body ? [body.tour, "/tour"] : [body.board, "/board"];
}

export function readList(list: SquareArray, pointer: string, { maxSquares }: ReadContext): Squares {
  const flat = typeof list[0] === "number";
  if (flat && list.length % 2 === 1) {
    const detail = `The last x has no y: the list has an odd count of numbers, ${list.length}.`;
    throw new GridwalkError("invalid_board", detail, { pointer: `${pointer}/${list.length - 1}` });
  }
  const count = flat ? list.length / 2 : list.length;
  checkSquareCount(count, maxSquares);
  const xs = new Int32Array(count);
  const ys = new Int32Array(count);
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    if (typeof item === "number") {
      (i % 2 === 0 ? xs : ys)[i >> 1] = item;
    } else {
      xs[i] = Array.isArray(item) ? item[0] : item.x;
      ys[i] = Array.isArray(item) ? item[1] : item.y;
    }
  }
  return { xs, ys };
}

/** Reads the `clues` that may stand beside a board. */
export function readJsonClues(body: BoardBody): Clues | undefined {
  const clues: Clue[] = (typeof body === "object" && "clues" in body ? body.clues : undefined) ?? [];
  if (clues.length === 0) return undefined;
  const [xs, ys, numbers] = [0, 1, 2].map((field) => Int32Array.from(clues, (clue) => clue[field]));
  return {
    xs,
    ys,
    numbers,
    fault: (i, cause) => new GridwalkError("invalid_board", cause, { pointer: `/clues/${i}` }),
  };
}

/** Reads rows of numbers, signs, or true and false, as any other grid is read. */
export function readJsonRows(
  rows: JsonRows,
  pointer: string,
  options: BoardOptions,
  context: ReadContext,
): FoundSquares {
  const grid: Grid = {
    // Rows of strings alone are a drawing, whose rows may stop short.
    layout: rows.every((row) => row.every((cell) => typeof cell === "string")) ? "bars" : "matrix",
    forEach(visit) {
      rows.forEach((row, y) => {
        row.forEach((cell, x) => {
          visit(typeof cell === "string" ? cell.trim() : cell === null ? "" : String(Number(cell)), x + 1, y + 1, y);
        });
      });
    },
    fault: (y, why, code) => new GridwalkError(code ?? "invalid_board", why, { pointer: `${pointer}/${y}` }),
  };
  return readGrid(grid, countCells(grid), options, context);
}
