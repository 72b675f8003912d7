// Finds the labels around a grid, as chess diagrams, pandas and gridwalk's own text print them.
import { isEmptyRow } from "../../text/line-kinds.js";
import type { Line, Text } from "../../text/text.js";
import type { Preview, PreviewLine } from "../form.js";
import { startingAt } from "../preview.js";
import { BARS, looksLikeRule, type Labels, type Sequence, splitRowLabel, valueOfLabel } from "./border.js";

/** A row of labels is split into an array, so a longer line is taken for a row of cells. */
const MAX_LINE_LENGTH = 100_000;

const SEPARATOR = /[,;\t]/;

interface ColumnLabels {
  line: Line;
  xs: Sequence;
  start: number;
  ends: number[];
  /** A rule stands between the labels and the rows. */
  isRuled: boolean;
  /** All of the labels are marks, or one is. */
  areMarks: boolean;
  holdsMark: boolean;
}

/** A grid that has a line of column labels above or below it, or both. */
interface LabelledGrid {
  /** This starts at the first row, and ends with the last. */
  preview: Preview;
  above?: Line;
  below?: Line;
  /** This is set where the rows have labels too, which makes the labels the coordinates. */
  labels?: Labels;
}

export function findLabels(whole: Preview): LabelledGrid | undefined {
  const { text, lines, first, marks } = whole;
  const isRule = (line?: Line): boolean => line !== undefined && looksLikeRule(line.sample, marks);
  const firstRow = lines.find((line) => line.start >= first.start && !isRule(line)) ?? first;
  const { above, below, end } = findColumnLabels(whole, firstRow, isRule);
  const columns = below ?? above;
  if (columns === undefined) return undefined;
  const inside = { ...whole, text: text.slice(0, end), lines: lines.filter(({ start }) => start < end) };
  const from = (row: PreviewLine): LabelledGrid => ({
    preview: startingAt(row, inside),
    above: above?.line,
    below: below?.line,
  });

  // With no labels above, these start with any title, since a labelled row of letters looks like one.
  const candidates = inside.lines.filter((line) => line.start > (above?.line.start ?? -1) && !isRule(line));
  const rows = above ? candidates : candidates.filter(({ start }) => start >= firstRow.start);
  const isFilled = ({ sample }: Line): boolean => !isEmptyRow(sample);
  const labelled = findRowLabels(candidates.filter(isFilled), columns);
  if (labelled.rows.length >= Math.max(1, rows.filter(isFilled).length) && (columns.isRuled || !columns.areMarks))
    return { ...from(labelled.rows[0]), labels: { xs: columns.xs, ys: labelled.ys, ends: columns.ends } };

  // Column labels alone could be a row or a title, so they must go up, touch the rows, and match their columns.
  if (rows.length === 0 || rows[0].start < firstRow.start || columns.xs.step !== 1 || columns.areMarks)
    return undefined;
  // Numbers in a row may be clues instead, if the other rows have clues too, or only blanks.
  const others = rows.map(({ sample }) => sample).join("\n");
  const hasClue = others.match(/\d+/g)?.some((number) => Number(number) > 1 && !marks?.includes(number));
  if (/\d/.test(columns.line.sample) && (hasClue || (marks === undefined && !/[^_?.\s,;|]/.test(others))))
    return undefined;
  // Where every row has a rule beside it, that sets none apart.
  if (columns.holdsMark && lines.filter(isRule).length > rows.length + 1) return undefined;
  return labelsEachColumn(columns, rows, text) ? from(rows[0]) : undefined;
}

/** Looks at the last line, and at those down to the first row. The rows end at `end`, before any labels and their rule. */
function findColumnLabels(
  { text, lines, marks }: Preview,
  firstRow: Line,
  isRule: (line?: Line) => boolean,
): { above?: ColumnLabels; below?: ColumnLabels; end: number } {
  let last = lineBefore(text, text.content.length);
  if (last && isRule(last)) last = lineBefore(text, last.start);
  const beforeLast = last && lineBefore(text, last.start);
  const below = last && beforeLast && readColumnLabels(text, last, isRule(beforeLast), marks);
  const above = lines
    .filter(({ start }) => start <= firstRow.start && start !== last?.start)
    .map((line, i) => readColumnLabels(text, line, isRule(lines.at(i + 1)), marks))
    .findLast((found) => found && String(found.ends) === String((below ?? found).ends));
  return { above, below, end: below ? (below.isRuled ? beforeLast : below.line).start : text.content.length };
}

function lineBefore(text: Text, offset: number): Line | undefined {
  const end = text.content.slice(0, offset).trimEnd().length;
  return end === 0 ? undefined : text.filledLine(text.content.lastIndexOf("\n", end - 1) + 1);
}

/** Column labels are consecutive letters or whole numbers. */
function readColumnLabels(text: Text, line: Line, isRuled: boolean, marks = "1"): ColumnLabels | undefined {
  if (line.end - line.start > MAX_LINE_LENGTH) return undefined;
  const content = text.content.slice(line.start, line.end).replace(BARS, " ");
  const words = Array.from(content.matchAll(/[^\s,;"]+/g));
  const labels = words.length === 1 ? Array.from(content.matchAll(/[^\s,;"]/g)) : words;
  const values = labels.map(([label]) => valueOfLabel(label));
  const step = values[1] - values[0];
  if (Math.abs(step) !== 1 || values.some((value, i) => value !== values[0] + i * step)) return undefined;
  const areLetters = !/\d/.test(content) && !(/[a-z]/.test(content) && /[A-Z]/.test(content));
  const areNumbers = !/[a-z]/i.test(content) && (isRuled || (values[0] === 0 && values.length >= 3));
  if (!areLetters && !areNumbers) return undefined;
  const ends = labels.map(({ 0: label, index }) => index + label.length);
  const marked = labels.filter(([label]) => label.length === 1 && marks.includes(label));
  const [areMarks, holdsMark] = [marked.length === labels.length, marked.length > 0];
  return { line, xs: { first: values[0], step }, start: labels[0].index, ends, isRuled, areMarks, holdsMark };
}

/** Returns the longest run of lines at the end whose labels count up or down, and stand left of the column labels. */
function findRowLabels(lines: PreviewLine[], columns: ColumnLabels): { rows: PreviewLine[]; ys: Sequence } {
  const isSheet = SEPARATOR.test(columns.line.sample);
  const isAlike = (line: Line): boolean => SEPARATOR.test(line.sample) === isSheet;
  const hasCorner = (end: number): boolean =>
    isSheet ? /^ *(?:"")? *[,;\t]/.test(columns.line.sample) : end <= columns.start;
  const labels = lines.map((line) => splitRowLabel(isAlike(line) ? line.sample : "")).reverse();
  const step = labels.length > 1 && labels[1].value === labels[0].value + 1 ? -1 : 1;
  // A title such as "4 tours" can go on with the count, but lacks the bar that follows the labels.
  const hasBar = ({ start, end }: { start: number; end: number }): boolean => start > end;
  const stop = labels.findIndex(
    (label, i) =>
      label.value !== labels[0].value - i * step || hasBar(label) !== hasBar(labels[0]) || !hasCorner(label.end),
  );
  const count = stop === -1 ? lines.length : stop;
  return { rows: lines.slice(lines.length - count), ys: { first: labels.at(count - 1)?.value ?? 0, step } };
}

/** Whether the widest of these rows has a cell for each label, and all are split where the labels are. */
function labelsEachColumn({ line, start, ends }: ColumnLabels, lines: readonly Line[], text: Text): boolean {
  const separator = SEPARATOR.exec(line.sample)?.[0];
  const [labels, ...rows] = [line, ...lines].map(({ start, end }) =>
    text.content.slice(start, Math.min(end, start + MAX_LINE_LENGTH)).replace(BARS, " "),
  );
  const widthOf = (row: string): number => (separator ? row.split(separator) : row.trimEnd()).length;
  if (Math.max(...rows.map(widthOf)) !== widthOf(labels)) return false;
  // Letters that the rows have too are signs.
  if (line.sample.match(/[a-z]/gi)?.every((letter) => rows.some((row) => row.includes(letter)))) return false;
  if (separator) return rows.every((row) => row.includes(separator));
  const isSpaced = ends[1] - start > 2;
  const hasGaps = (row: string): boolean => ends.every((end) => row.charAt(end).trim() === "");
  const startsEarly = (row: string): boolean => /\S\s/.test(row.slice(0, ends[0]));
  return rows.every((row) => !SEPARATOR.test(row) && !startsEarly(row) && (!isSpaced || hasGaps(row)));
}
