import { Board } from "../../dist/src/core/leaper/board/board.js";
import { Numbering } from "../../dist/src/core/leaper/board/numbering.js";
import { buildMoveGraph } from "../../dist/src/core/leaper/move-graph.js";

export const KNIGHT = [{ m: 1, n: 2, range: 1 }];

export const numberingOf = (squares) =>
  new Numbering(
    new Board({ xs: Int32Array.from(squares, ([x]) => x), ys: Int32Array.from(squares, ([, y]) => y) }, "json"),
  );

export const graphOf = (squares, piece = KNIGHT) => buildMoveGraph(numberingOf(squares), piece);
