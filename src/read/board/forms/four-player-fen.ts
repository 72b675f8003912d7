// FEN4: the state of four players, and then ranks whose cells are separated by commas. It may run over several lines.
import type { Squares } from "../../../core/board/board.js";
import { quote } from "../../../notation/words.js";
import type { ReadContext } from "../../context.js";
import type { Text } from "../../text/text.js";
import type { Match, Preview } from "../form.js";
import { layOutRanks, type Run } from "../ranks.js";

/** Any label, then the side to move, four lists with a number for each player, a count of moves, and any extras. */
const STATE = /^[ \t]*(?:\[?(?:start)?fen4?[ \t:=]*)?"?[RBYG]-(?:\d+(?:,\d+){3}-){4}\d+-(?:\{[^\n]*\}-)?/gim;
/** Without that, it is known by a comma and an x or a piece in its first ranks. */
const RANKS_ALONE =
  /^(\s*(?:FEN4?[ \t:=]+)?)(?=.*,)(?=[^]*\/)(?=[^]*\p{L})(?:(?:\d+|[xX]|[rbygd]\p{Lu})[,/]\s*){2}[\p{L}\d,/\s]*$/u;

function findState(content: string, from = 0): RegExpExecArray | null {
  STATE.lastIndex = from;
  return STATE.exec(content);
}

export function matchFourPlayerFen({ text, lines }: Preview): Match | undefined {
  const head = lines.slice(0, lines.findIndex(({ role }) => role === "row" || role === "fen") + 1 || undefined);
  const ranks = head.find(
    ({ start, sample }) => sample.includes("/") && RANKS_ALONE.test(text.content.slice(start, start + 1000)),
  );
  const top = lines.find(({ sample }) => findState(sample)) ?? ranks;
  return top && { form: "fen", top, titleRule: "any", read };
}

function read(text: Text, context: ReadContext): Squares {
  const start = (findState(text.content)?.[0] ?? RANKS_ALONE.exec(text.content.slice(0, 1000))?.[1] ?? "").length;
  const second = findState(text.content, start + 1);
  if (second !== null) throw text.fault(second.index, "This is a second FEN. Give one board at a time.");
  const quoteAt = text.content.indexOf('"', start);
  const end = quoteAt === -1 ? text.content.trimEnd().length : quoteAt;
  return layOutRanks(text, start, end, (from, to) => cellsOf(text, from, to), context);
}

function* cellsOf(text: Text, start: number, end: number): Generator<Run> {
  const rank = text.content.slice(start, end);
  if (rank.trim() === "") return;
  for (const { 1: padded, index } of rank.matchAll(/(?:^|,)([^,]*)/g)) {
    const cell = padded.trim();
    if (/^[1-9]\d*$/.test(cell)) yield { length: Number(cell), isSquare: true };
    else if (/^(?:[xX]|[rbygd]\p{L}{1,2})$/u.test(cell)) yield { length: 1, isSquare: cell.length > 1 };
    else {
      const detail = `${quote(cell)} is no cell of four-player FEN, which has pieces such as rK, counts of empty squares, and x for no square.`;
      throw text.fault(start + index + (index > 0 ? 1 : 0), detail);
    }
  }
}
