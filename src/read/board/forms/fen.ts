import type { Squares } from "../../../core/board/board.js";
import { quote } from "../../../notation/words.js";
import type { ReadContext } from "../../context.js";
import type { Text } from "../../text/text.js";
import { layOutRanks, type Run } from "../ranks.js";

const LABEL = String.raw`(?:\[?(?:position[ \t]+)?s?fen(?:[ \t]*[:=]|(?=[ \t]))|startfen[ \t]*=)`;
/** The ranks, after any quote and any of the words that engines and their files put before a FEN. */
const PLACEMENT = new RegExp(String.raw`^(\s*(${LABEL})?[ \t]*"?)([^\s["]*)`, "i");

/**
 * Whether the line starts with ranks separated by slashes, or is the last and has a label. Above other lines, `Black/White`
 * and `FEN list` are titles.
 */
export function looksLikeFen(line: string, isLastLine: boolean): boolean {
  const [start, , label, placement] = PLACEMENT.exec(line) ?? ["", "", "", ""];
  if (placement === "" || /[^a-z\d*+~/-]/i.test(placement)) return false;
  if (placement.indexOf("/") < 1) return isLastLine && Boolean(label);
  if (isLastLine || /[\d*]/.test(placement) || /^ [a-z](?: |$)/i.test(line.slice(start.length))) return true;
  const ranks = placement.split("/");
  return ranks.length > 2 && ranks.every(({ length }) => length === ranks[0].length);
}

export function readFen(text: Text, context: ReadContext): Squares {
  const second = text.filledLine(text.lineEnd(0));
  if (second === undefined) return readFenLine(text, 0, context);
  throw text.fault(second.start, "FEN is one line. Give one board at a time.");
}

/** Reads the FEN that starts, with its label if it has one, at the offset `from` of a text of one line. */
export function readFenLine(text: Text, from: number, context: ReadContext): Squares {
  const [whole, label] = PLACEMENT.exec(text.content.slice(from)) ?? ["", ""];
  const [start, end] = [from + label.length, from + whole.length];
  const ranksEnd = findPocket(text, start, end, context) ?? end;
  const squares = layOutRanks(text, start, ranksEnd, (from, to) => runsOf(text, from, to), context);
  checkFields(text, end);
  return squares;
}

function* runsOf(text: Text, start: number, end: number): Generator<Run> {
  for (const { 0: run, index } of text.content.slice(start, end).matchAll(/[1-9]\d*|[^+~]/g)) {
    if (!/^[a-z1-9*-]/i.test(run)) {
      const detail = `${quote(run)} does not belong in a FEN rank, which holds letters, counts of empty squares, and * or - for no square.`;
      throw text.fault(start + index, detail);
    }
    yield { length: Number(run) || 1, isSquare: run !== "*" && run !== "-" };
  }
}

/** Lichess writes a crazyhouse pocket as a ninth rank. Returns the offset of the slash before it. */
function findPocket(text: Text, start: number, end: number, { warnings }: ReadContext): number | undefined {
  const [, board = "", pocket = ""] = /^((?:[^/]{1,24}\/){8})([a-jl-z]*)$/i.exec(text.content.slice(start, end)) ?? [];
  if (board === "" || /^\s*\[/.test(text.content.slice(end))) return undefined;
  const widthOf = (rank: string): number =>
    (rank.match(/\d+|[^+~]/g) ?? []).reduce((width, run) => width + (Number(run) || 1), 0);
  if (!board.split("/", 8).every((rank) => widthOf(rank) === 8)) return undefined;
  if (pocket.length === 8) {
    if (!board.includes("K") || !board.includes("k")) return undefined;
    const detail = `The ninth rank, ${quote(pocket)}, was taken for a crazyhouse pocket, since both kings stand above it.`;
    warnings.add("pocket_dropped", `${detail} If it is a rank, write it as 8.`);
  }
  return start + board.length - 1;
}

/** After the ranks may come a pocket, and then the side to move and whatever follows it. */
function checkFields(text: Text, start: number): void {
  const pocket = /\s*(?:\[[^\]]*\]\s*)?/y;
  pocket.lastIndex = start;
  pocket.test(text.content);
  const fields = text.content.slice(pocket.lastIndex).trimEnd().replace(/"\]?$/, "");
  if (/^(?:[a-z](?:\s|$)|$)/i.test(fields)) return;
  const detail = `After its ranks FEN has a [pocket] or the side to move, one letter, and not ${quote(fields)}.`;
  throw text.fault(pocket.lastIndex, detail);
}
