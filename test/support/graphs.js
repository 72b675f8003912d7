import { Board } from "../../dist/src/core/board/board.js";
import { Numbering } from "../../dist/src/core/board/numbering.js";
import { buildMoveGraph } from "../../dist/src/core/piece/move-graph.js";

export const KNIGHT = [{ m: 1, n: 2, range: 1 }];

export const numberingOf = (squares) =>
  new Numbering(
    new Board({ xs: Int32Array.from(squares, ([x]) => x), ys: Int32Array.from(squares, ([, y]) => y) }, "json"),
  );

export const graphOf = (squares, piece = KNIGHT) => buildMoveGraph(numberingOf(squares), piece);
