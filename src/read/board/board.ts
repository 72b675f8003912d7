import type { Pair } from "../../../schemas/common.js";
import type { BoardSummary, TextForm } from "../../../schemas/leaper.js";
import { GridwalkError } from "../../core/errors.js";
import { Board, type Squares } from "../../core/leaper/board/board.js";
import { plural } from "../../notation/words.js";
import type { boardBody, Content } from "../body.js";
import type { Reading } from "../reading.js";
import { checkSquareCount } from "../square-limit.js";
import { withoutFence } from "../text/fence.js";
import { Text } from "../text/text.js";
import { readBoardText } from "./text-forms.js";

type DecodedBoard = Content<typeof boardBody>;

type SquareArray = (Pair | number | { x: number; y: number })[];

export function readBoard(body: DecodedBoard, { input }: { input?: TextForm }, reading: Reading): Board {
  const { squares, form } = findSquares(body, input, reading);
  const sentCount = squares.xs.length;
  if (sentCount === 0) {
    throw new GridwalkError("empty_input", "The input has no squares. Send a board, such as [[1,1],[2,3]] or a1 b3.");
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
  body: DecodedBoard,
  named: TextForm | undefined,
  reading: Reading,
): { squares: Squares; form: BoardSummary["form"] } {
  if (body.kind === "squares") return { squares: body.squares, form: "json" };
  if (body.kind === "text") return readBoardText(body.text, named, reading);
  const whole = body.value;
  const [value, pointer] = Array.isArray(whole)
    ? [whole, ""]
    : "squares" in whole
      ? [whole.squares, "/squares"]
      : [whole.board, "/board"];
  if (typeof value === "string" || isLines(value)) {
    const text = typeof value === "string" ? Text.of(value, "local", pointer) : Text.ofLines(value, pointer);
    return readBoardText(withoutFence(text, reading.warnings), named, reading);
  }
  return { squares: fromArray(value, pointer, reading), form: "json" };
}

function isLines(list: string[] | SquareArray): list is string[] {
  return typeof list[0] === "string";
}

function fromArray(list: SquareArray, pointer: string, reading: Reading): Squares {
  const flat = typeof list[0] === "number";
  if (flat && list.length % 2 === 1) {
    const detail = `The last x has no y: the list has an odd count of numbers, ${list.length}.`;
    throw new GridwalkError("invalid_board", detail, { pointer: `${pointer}/${list.length - 1}` });
  }
  const count = flat ? list.length / 2 : list.length;
  checkSquareCount(count, reading.maxSquares);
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
