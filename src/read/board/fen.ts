import type { Squares } from "../../core/leaper/board/board.js";
import { quote } from "../../notation/words.js";
import type { Reading } from "../reading.js";
import { checkSquareCount } from "../square-limit.js";
import type { Text } from "../text/text.js";
import { SquareList } from "./square-list.js";

/** The ranks, after any quote and the words that engines and their variant files put before a FEN. */
const PLACEMENT = /^(\s*(?:fen:|position fen|startfen *=)?[ \t]*"?)([^\s["]*)/i;

/** Whether the line starts with ranks parted by slashes. Above other lines, `Black/White` alone is a title. */
export function looksLikeFen(line: string, isLastLine: boolean): boolean {
  const [start, , placement] = PLACEMENT.exec(line) ?? ["", "", ""];
  if (placement.indexOf("/") < 1 || /[^a-z\d*+~/-]/i.test(placement)) return false;
  if (isLastLine || /[\d*]/.test(placement) || /^ [a-z](?: |$)/i.test(line.slice(start.length))) return true;
  const ranks = placement.split("/");
  return ranks.length > 2 && ranks.every(({ length }) => length === ranks[0].length);
}

export function readFen(text: Text, reading: Reading): Squares {
  const squares = new SquareList(reading);
  const line = text.filledLine();
  if (line === undefined) return squares.finish();
  const second = text.filledLine(line.end);
  if (second !== undefined)
    throw text.fault(second.start, "invalid_board", "FEN is one line. Send one board at a time.");

  const [, { length: start }, placement] = PLACEMENT.exec(text.content) ?? ["", "", ""];
  const end = start + placement.length;
  // A few bytes can name billions of squares, so they are counted before any is laid out.
  let squareCount = 0;
  const rankCount = scanRanks(text, start, end, (_x, _row, length) => {
    checkSquareCount((squareCount += length), reading.maxSquares);
  });
  checkFields(text, end);
  scanRanks(text, start, end, (x, row, length) => {
    for (let i = 0; i < length; i++) squares.add(x + i, rankCount - row);
  });
  return squares.finish();
}

/** Calls `onRun` for each run of squares, with x from 1 and rows from 0 at the top. Returns the number of ranks. */
function scanRanks(
  text: Text,
  start: number,
  end: number,
  onRun: (x: number, row: number, length: number) => void,
): number {
  const { content } = text;
  const digits = /\d+/y;
  let firstWidth: number | undefined;
  let rankStart = start;
  let width = 0;
  let row = 0;
  for (let at = start; at <= end; at++) {
    const character = at === end ? "/" : content[at];
    if (character === "/") {
      if (width !== (firstWidth ??= width)) {
        const detail = `This rank is ${width} wide, and the first is ${firstWidth}. Write * for each place with no square.`;
        throw text.fault(
          rankStart,
          "invalid_board",
          width === 0 ? "This rank is empty. Remove the spare slash." : detail,
        );
      }
      rankStart = at + 1;
      width = 0;
      row++;
    } else if (character === "*" || character === "-") {
      width++;
    } else if (character >= "1" && character <= "9") {
      digits.lastIndex = at;
      digits.test(content);
      const length = Number(content.slice(at, digits.lastIndex));
      onRun(width + 1, row, length);
      width += length;
      at = digits.lastIndex - 1;
    } else if (/[a-z]/i.test(character)) {
      onRun(++width, row, 1);
    } else if (character !== "+" && character !== "~") {
      const detail = `${quote(character)} does not belong in a FEN rank, which holds letters, counts of empty squares, and * or - for no square.`;
      throw text.fault(at, "invalid_board", detail);
    }
  }
  return row;
}

/** After the ranks may come a pocket, and then the side to move and whatever follows it. */
function checkFields(text: Text, start: number): void {
  const pocket = /\s*(?:\[[^\]]*\]\s*)?/y;
  pocket.lastIndex = start;
  pocket.test(text.content);
  const fields = text.content.slice(pocket.lastIndex).trimEnd().replace(/"$/, "");
  if (/^(?:[a-z](?:\s|$)|$)/i.test(fields)) return;
  const detail = `After its ranks FEN has a [pocket] or the side to move, one letter, and not ${quote(fields)}.`;
  throw text.fault(pocket.lastIndex, "invalid_board", detail);
}
