import type { TextForm } from "../../../schemas/leaper.js";
import { GridwalkError } from "../../core/errors.js";
import type { Squares } from "../../core/leaper/board/board.js";
import type { Reading } from "../reading.js";
import type { Text } from "../text/text.js";
import { dropTitle, hasWord, isRule, MOST_TITLE_LINES, withDatesAsWords, withoutTitle } from "../text/title.js";
import { readAlgebraic, startsWithSquare } from "./algebraic.js";
import { looksLikeDiagram, readDiagram } from "./diagram.js";
import { looksLikeFen, readFen } from "./fen.js";
import { looksLikeGrid, readGrid } from "./grid.js";
import { CALL, readPairs } from "./pairs.js";
import { readTable } from "./table.js";
import { findHeader, findTwoColumns, isEmptyRow } from "./table-layout.js";
import { isBareHeader, isBoardTitle } from "./titles.js";

export interface FormedSquares {
  squares: Squares;
  form: TextForm;
}

/** Reads a board as the form that is named, or else as the first that it looks like. */
export function readBoardText(whole: Text, named: TextForm | undefined, reading: Reading): FormedSquares {
  const header = named === undefined || named === "table" ? findHeader(whole) : undefined;
  if (header !== undefined) {
    return {
      squares: readTable(dropTitle(whole, header.line.start, reading.warnings), header.layout, reading),
      form: "table",
    };
  }
  const firstRow = findFirstRow(whole);
  const form = named ?? firstRow.form;
  const text = withoutTitle(whole, (line) => isBoardTitle(line, form, firstRow.sample), reading.warnings);

  if (form === "fen") return { squares: readFen(text, reading), form };
  if (form === "algebraic") return { squares: readAlgebraic(text, reading), form };
  if (form === "diagram") {
    const read = /^[\s"]*[01]/.test(firstRow.sample) ? readGrid : readDiagram;
    return { squares: read(text, reading), form };
  }
  if (named === "table") return { squares: readNamedTable(text, reading), form };
  return named === undefined ? readNumbers(text, reading) : { squares: readPairs(text, reading), form };
}

/** The first line that cannot be a title, and the form that it suggests. Any row of numbers counts as pairs here. */
function findFirstRow(text: Text): { sample: string; form: TextForm } {
  let doubtful = { sample: "", form: "pairs" as TextForm };
  for (const line of text.filledLines(MOST_TITLE_LINES)) {
    // A row of a wide diagram may be indented past the whole sample.
    const sample =
      line.sample.trim() === "" ? text.content.slice(line.start, line.end).trimStart().charAt(0) : line.sample;
    const isLast = text.filledLine(line.end) === undefined;
    if (isEmptyRow(sample) || (!isLast && isBareHeader(sample))) continue;
    if (looksLikeFen(isLast ? text.content.slice(line.start, line.end) : withDatesAsWords(sample), isLast))
      return { sample, form: "fen" };
    if (isRule(sample)) continue;
    const row = { sample, form: formOfRow(sample) };
    if (CALL.test(sample) || !hasWord(sample.replace(/\b[a-z]{2}\d+\b/gi, ""))) return row;
    // Where every line has words, the form only chooses which reader explains the fault.
    if (doubtful.form === "pairs") doubtful = row;
  }
  return doubtful;
}

function formOfRow(row: string): TextForm {
  if (startsWithSquare(row)) return "algebraic";
  return looksLikeDiagram(row) ? "diagram" : "pairs";
}

/** Numbers are a table of two columns, a grid of 1 and 0, or pairs. */
function readNumbers(text: Text, reading: Reading): FormedSquares {
  const pairs = (): FormedSquares => ({ squares: readPairs(text, reading), form: "pairs" });
  if (/^\s*[[{]/.test(text.content)) return pairs();
  if (looksLikeGrid(text)) return { squares: readGrid(text, reading), form: "diagram" };
  const layout = findTwoColumns(text);
  if (layout === undefined) return pairs();
  try {
    return { squares: readTable(text, layout, reading), form: "table" };
  } catch (tableError) {
    if (layout.certain || !isMisfit(tableError)) throw tableError;
    // A first line with one square may be followed by lines with several.
    try {
      return pairs();
    } catch (pairsError) {
      throw isMisfit(pairsError) ? tableError : pairsError;
    }
  }
}

function isMisfit(error: unknown): boolean {
  return error instanceof GridwalkError && error.code === "invalid_board";
}

function readNamedTable(text: Text, reading: Reading): Squares {
  const separator = /[\t;,]/.exec(text.filledLine()?.sample ?? "")?.[0] ?? " ";
  return readTable(text, findTwoColumns(text) ?? { separator, xColumn: 0, yColumn: 1 }, reading);
}
