import type { BoardBody, Pair } from "../../../schemas/common.js";
import { GridwalkError } from "../../core/errors.js";
import type { Squares } from "../../core/leaper/board/board.js";
import type { ReadContext } from "../context.js";
import { checkSquareCount } from "../square-limit.js";
import { Text } from "../text/text.js";
import { offerMarks } from "./marks.js";
import { SquareList } from "./square-list.js";

type SquareArray = (Pair | number | { x: number; y: number })[];

/** What a JSON board holds, under its wrapping. */
export type JsonBoard =
  | { kind: "text"; text: Text }
  | { kind: "matrix"; rows: number[][]; pointer: string }
  | { kind: "list"; list: SquareArray; pointer: string };

export function unwrapBoard(body: BoardBody): JsonBoard {
  const isBare = typeof body === "string" || Array.isArray(body);
  const [value, pointer] = isBare
    ? [body, ""]
    : "squares" in body
      ? [body.squares, "/squares"]
      : [body.board, "/board"];
  if (typeof value === "string") return { kind: "text", text: Text.of(value, "local", pointer) };
  const first = value.at(0);
  if (typeof first === "string") return { kind: "text", text: Text.ofLines(value as string[], pointer) };
  if (Array.isArray(first) && first.length > 2) return { kind: "matrix", rows: value as number[][], pointer };
  return { kind: "list", list: value as SquareArray, pointer };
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

export function readJsonMatrix(
  rows: number[][],
  pointer: string,
  marks: string | undefined,
  context: ReadContext,
): Squares {
  const squares = new SquareList(context);
  rows.forEach((row, y) => {
    const unexpected = marks === undefined ? row.find((digit) => digit > 1) : undefined;
    if (unexpected !== undefined) {
      const detail = `This list is no [x, y], and as a row of a diagram it holds ${unexpected}, which is neither 1 nor 0.`;
      throw new GridwalkError("invalid_request", offerMarks(detail), {
        pointer: `${pointer}/${y}`,
      });
    }
    if (row.length !== rows[0].length) {
      const detail = `This row has ${row.length} cells, and the first has ${rows[0].length}. Write 0 where there is no square.`;
      throw new GridwalkError("invalid_board", detail, { pointer: `${pointer}/${y}` });
    }
    row.forEach((digit, x) => {
      if ((marks ?? "1").includes(String(digit))) squares.add(x + 1, y + 1);
    });
  });
  return squares.finish();
}
