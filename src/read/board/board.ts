import type { BoardSummary } from "../../../schemas/leaper.js";
import { GridwalkError } from "../../core/errors.js";
import { Board, type Squares } from "../../core/leaper/board/board.js";
import { plural, quote } from "../../notation/words.js";
import type { boardBody, Content } from "../body.js";
import type { Reading } from "../reading.js";
import { checkSquareCount } from "../square-limit.js";
import { withoutFence } from "../text/fence.js";
import type { BoardOptions } from "./form.js";
import { readJsonMatrix, readList, unwrapBoard } from "./json.js";
import { readBoardText } from "./text.js";

export function readBoard(body: Content<typeof boardBody>, options: BoardOptions, reading: Reading): Board {
  const { squares, form } = findSquares(body, options, reading);
  const sentCount = squares.xs.length;
  if (sentCount === 0) {
    const { marks } = options;
    const advice =
      marks === undefined
        ? "Send a board, such as [[1,1],[2,3]] or a1 b3."
        : `It holds none of the marks, ${quote(marks)}.`;
    throw new GridwalkError("empty_input", `The input has no squares. ${advice}`);
  }
  checkSquareCount(sentCount, reading.maxSquares);
  const board = new Board(squares, form);
  if (board.size < sentCount) {
    reading.warnings.add(
      "duplicate_squares",
      `Each square counts once: ${plural(sentCount - board.size, "repeat")} left out.`,
    );
  }
  return board;
}

function findSquares(
  body: Content<typeof boardBody>,
  options: BoardOptions,
  reading: Reading,
): { squares: Squares; form: BoardSummary["form"] } {
  const { input = "diagram", marks } = options;
  const refuseMarks = (why: string): void => {
    if (marks !== undefined)
      throw new GridwalkError("invalid_request", `The option "marks" is for a diagram, and ${why}.`);
  };
  if (input !== "diagram") refuseMarks(`"input" says ${input}`);
  if (body.kind === "text") return readBoardText(body.text, options, reading);

  const board = body.kind === "json" ? unwrapBoard(body.value) : body;
  if (board.kind === "text") return readBoardText(withoutFence(board.text, reading.warnings), options, reading);
  if (board.kind === "matrix")
    return { squares: readJsonMatrix(board.rows, board.pointer, marks, reading), form: "diagram" };
  refuseMarks("this is a list of squares. The rows of a diagram in JSON are three or more wide");
  return {
    squares: board.kind === "list" ? readList(board.list, board.pointer, reading) : board.squares,
    form: "json",
  };
}
