import { badOption, GridwalkError } from "../../core/errors.js";
import { Board } from "../../core/board/board.js";
import { plural, quote } from "../../notation/words.js";
import type { boardBody, Content } from "../body.js";
import type { ReadContext } from "../context.js";
import { checkSquareCount } from "../square-limit.js";
import { withoutFence } from "../text/fence.js";
import { Text } from "../text/text.js";
import { numberInOrder, placeClues } from "./clues.js";
import { type BoardOptions, type FoundSquares, offerMarks } from "./form.js";
import { type JsonRows, readJsonClues, readJsonRows, readList, type SquareArray, unwrapBoard } from "./json.js";
import { readBoardText } from "./text.js";

/** `root` is the JSON pointer of a board that is only a part of its body. */
export function readBoard(
  body: Content<typeof boardBody>,
  options: BoardOptions,
  context: ReadContext,
  root = "",
): Board {
  const squares = findSquares(body, options, context, root);
  const sentCount = squares.xs.length;
  if (sentCount === 0 && options.marks !== undefined) {
    const cause = `The input has no squares, since it holds none of the signs ${quote(options.marks)}.`;
    throw new GridwalkError("empty_input", offerMarks(cause));
  }
  if (sentCount === 0)
    throw new GridwalkError("empty_input", "The input has no squares. Give a board, such as [[1,1],[2,3]] or a1 b3.");
  checkSquareCount(sentCount, context.maxSquares);
  const board = new Board(squares, squares.form, squares.labelledAxis);
  const beside = body.kind === "json" ? readJsonClues(body.value) : undefined;
  if (beside && squares.clues?.numbers.length)
    throw beside.fault(0, "The board has numbers of its own. Give all the clues on it, or all in this list.");
  const clues = beside ?? squares.clues;
  if (clues?.numbers.length) board.clues = placeClues(clues, board);
  const repeatCount = sentCount - board.size;
  if (repeatCount > 0)
    context.warnings.add("duplicate_squares", `Each square counts once: ${plural(repeatCount, "repeat")} left out.`);
  return board;
}

export function findSquares(
  body: Content<typeof boardBody>,
  options: BoardOptions,
  context: ReadContext,
  root: string,
): FoundSquares {
  const { input = "diagram", marks } = options;
  const refuseMarks = (why: string): void => {
    if (marks === undefined) return;
    const remedy = ["Leave out ", { option: "marks" }, "."];
    throw badOption("marks", `Signs can be chosen only in a diagram, and ${why}.`, remedy);
  };
  if (input !== "diagram" && input !== "numbered") refuseMarks(`the form that was asked for is ${input}`);
  if (body.kind === "text") return readBoardText(body.text, options, context);

  const [value, pointer] = body.kind === "json" ? unwrapBoard(body.value, root) : [undefined, body.pointer];
  const first = value?.at(0);
  if (typeof value === "string" || typeof first === "string") {
    const text =
      typeof value === "string" ? Text.of(value, "local", pointer) : Text.ofLines(value as string[], pointer);
    return readBoardText(withoutFence(text, context.warnings), options, context);
  }
  if (Array.isArray(first) && (first.length > 2 || typeof first[0] !== "number"))
    return readJsonRows(value as JsonRows, pointer, options, context);
  const squares = body.kind === "squares" ? body.squares : readList(value as SquareArray, pointer, context);
  // A list of pairs is also a grid two cells wide.
  if (input === "numbered" && (body.kind === "squares" || Array.isArray(first)) && [root, "/board"].includes(pointer)) {
    const rows = Array.from(squares.xs, (x, i) => [x, squares.ys[i]]);
    return readJsonRows(rows, pointer, options, context);
  }
  refuseMarks("this is a list of squares. Rows of digits in JSON are three or more wide");
  if (pointer !== "/tour") return { ...squares, form: "json" };
  const numbersPerItem = typeof first === "number" ? 2 : 1;
  const fault = (i: number, cause: string): GridwalkError =>
    new GridwalkError("invalid_board", cause, { pointer: `/tour/${i * numbersPerItem}` });
  return { ...numberInOrder(squares, fault), form: "json" };
}
