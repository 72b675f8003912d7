// Finds the labels around a diagram, as chess diagrams, pandas and gridwalk's own text print them.
import { isEmptyRow } from "../../text/line-kinds.js";
import type { Line, Text } from "../../text/text.js";
import type { Preview, PreviewLine } from "../form.js";
import { BARS, isGridRule, type Labels, type Sequence, splitRowLabel, valueOfLabel } from "./border.js";
import type { Grid } from "./cells.js";

/** A row of labels is split into an array, so a longer line is taken for a row of cells. */
const MAX_LINE_LENGTH = 100_000;

const SEPARATOR = /[,;\t]/;

interface ColumnLabels {
  line: Line;
  xs: Sequence;
  start: number;
  ends: number[];
}

/** The rows of a diagram, and what stands above and below them that is no title. */
export interface Surroundings {
  /** This starts at the first row, and ends with the last. */
  preview: Preview;
  above?: Line;
  below?: Line;
  /** This is set where both the rows and the columns have labels, which makes those the coordinates. */
  labels?: Labels;
  checkSize?: (grid: Grid) => void;
}

export function startingAt(first: PreviewLine, preview: Preview): Preview {
  return { ...preview, first, rows: preview.text.slice(first.start) };
}

export function findLabels(whole: Preview): Surroundings | undefined {
  const { text, lines, first, marks } = whole;
  const isRule = (line?: Line): boolean => line !== undefined && isGridRule(line.sample, marks);
  const read = (line: Line, beside?: Line): ColumnLabels | undefined =>
    readColumnLabels(text, line, isRule(beside), marks);
  const firstRow = lines.find((line) => line.start >= first.start && !isRule(line)) ?? first;
  let last = lineBefore(text, text.content.length);
  if (last && isRule(last)) last = lineBefore(text, last.start);
  const beforeLast = last && lineBefore(text, last.start);

  const below = last && beforeLast && read(last, beforeLast);
  const above = lines
    .filter(({ start }) => start <= firstRow.start && start !== last?.start)
    .map((line, i) => read(line, lines.at(i + 1)))
    .findLast((found) => found && String(found.ends) === String((below ?? found).ends));
  const columns = below ?? above;
  if (columns === undefined) return undefined;

  // A rule beside the labels goes with them.
  const end = below && (isRule(beforeLast) ? beforeLast : below.line).start;
  const inside = { ...whole, text: text.slice(0, end), lines: lines.filter(({ start }) => start < (end ?? Infinity)) };
  const between = inside.lines.filter((line) => line.start > (above?.line.start ?? -1) && !isRule(line));
  const rows = above ? between : between.filter(({ start }) => start >= firstRow.start);
  const found = { above: above?.line, below: below?.line };
  const isFilled = ({ sample }: Line): boolean => !isEmptyRow(sample);
  const labelled = findRowLabels(between.filter(isFilled), columns);
  if (labelled.rows.length >= Math.max(1, rows.filter(isFilled).length)) {
    const labels = { xs: columns.xs, ys: labelled.ys, ends: columns.ends };
    return { ...found, preview: startingAt(labelled.rows[0], inside), labels };
  }
  // Labels alone could be a row of letters or a title, so they must go up, touch the rows, and match their columns.
  if (rows.length === 0 || rows[0].start < firstRow.start || columns.xs.step !== 1) return undefined;
  if (!labelsEachColumn(columns, rows, text)) return undefined;
  return { ...found, preview: startingAt(rows[0], inside) };
}

function lineBefore(text: Text, offset: number): Line | undefined {
  const end = text.content.slice(0, offset).trimEnd().length;
  return end === 0 ? undefined : text.filledLine(text.content.lastIndexOf("\n", end - 1) + 1);
}

/** Column labels are consecutive letters or whole numbers, and unless a rule sets them apart, are not all marks. */
function readColumnLabels(text: Text, line: Line, isRuled: boolean, marks = ""): ColumnLabels | undefined {
  if (line.end - line.start > MAX_LINE_LENGTH) return undefined;
  const content = text.content.slice(line.start, line.end).replace(BARS, " ");
  const words = Array.from(content.matchAll(/[^\s,;"]+/g));
  const labels = words.length === 1 ? Array.from(content.matchAll(/[^\s,;"]/g)) : words;
  const values = labels.map(([label]) => valueOfLabel(label));
  const step = values[1] - values[0];
  if (Math.abs(step) !== 1 || values.some((value, i) => value !== values[0] + i * step)) return undefined;
  if (!isRuled && labels.every(([label]) => label.length === 1 && marks.includes(label))) return undefined;
  const areLetters = !/\d/.test(content) && !(/[a-z]/.test(content) && /[A-Z]/.test(content));
  const areNumbers = !/[a-z]/i.test(content) && (isRuled || (values[0] === 0 && values.length >= 3));
  if (!areLetters && !areNumbers) return undefined;
  const ends = labels.map(({ 0: label, index }) => index + label.length);
  return { line, xs: { first: values[0], step }, start: labels[0].index, ends };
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
