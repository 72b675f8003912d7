import type { BoardSummary } from "../../../schemas/leaper.js";
import { badOption, GridwalkError } from "../../core/errors.js";
import { Board } from "../../core/leaper/board/board.js";
import { plural, quote } from "../../notation/words.js";
import type { boardBody, Content } from "../body.js";
import type { ReadContext } from "../context.js";
import { checkSquareCount } from "../square-limit.js";
import { withoutFence } from "../text/fence.js";
import type { BoardOptions, ReadSquares } from "./form.js";
import { readJsonRows, readList, unwrapBoard } from "./json.js";
import { offerMarks } from "./marks.js";
import { readBoardText } from "./text.js";

export function readBoard(body: Content<typeof boardBody>, options: BoardOptions, context: ReadContext): Board {
  const { squares, form } = findSquares(body, options, context);
  const sentCount = squares.xs.length;
  if (sentCount === 0) {
    const { marks } = options;
    throw new GridwalkError(
      "empty_input",
      marks === undefined
        ? "The input has no squares. Give a board, such as [[1,1],[2,3]] or a1 b3."
        : offerMarks(`The input has no squares, since it holds none of the signs ${quote(marks)}.`),
    );
  }
  checkSquareCount(sentCount, context.maxSquares);
  const board = new Board(squares, form, squares.labelledAxis);
  if (board.size < sentCount) {
    context.warnings.add(
      "duplicate_squares",
      `Each square counts once: ${plural(sentCount - board.size, "repeat")} left out.`,
    );
  }
  return board;
}

function findSquares(
  body: Content<typeof boardBody>,
  options: BoardOptions,
  context: ReadContext,
): { squares: ReadSquares; form: BoardSummary["form"] } {
  const { input = "diagram", marks } = options;
  const refuseMarks = (why: string): void => {
    if (marks === undefined) return;
    throw badOption("marks", `Signs can be chosen only in a diagram, and ${why}.`, [
      "Leave out ",
      { option: "marks" },
      ".",
    ]);
  };
  if (input !== "diagram") refuseMarks(`the form that was asked for is ${input}`);
  if (body.kind === "text") return readBoardText(body.text, options, context);

  const board = body.kind === "json" ? unwrapBoard(body.value) : body;
  if (board.kind === "text") return readBoardText(withoutFence(board.text, context.warnings), options, context);
  if (board.kind === "rows")
    return { squares: readJsonRows(board.rows, board.pointer, marks, context), form: "diagram" };
  refuseMarks("this is a list of squares. Rows of digits in JSON are three or more wide");
  return {
    squares: board.kind === "list" ? readList(board.list, board.pointer, context) : board.squares,
    form: "json",
  };
}
