import type { Pair } from "../../../schemas/common.js";
import type { TileAnswer, Tiling } from "../../../schemas/tiling.js";
import type { TilingQuestion } from "../../core/tiling/service.js";
import type { Pieces } from "../../notation/borders.js";
import type { Outline } from "../../notation/outlines.js";
import { plural } from "../../notation/words.js";
import { labelAll } from "../labels.js";
import { describeStop } from "../search.js";
import { drawInText } from "../shapes/borders-in-text.js";

/** The scene's cells have y growing downward. `convert` turns one into the caller's coordinates. */
export interface TilingScene extends TilingQuestion {
  tilings: Tiling[];
  convert: (cell: Pair) => Pair;
}

/** These fields are in the answers of both tile and challenge, or else are optional. */
export type TilingOutcome = Omit<TileAnswer, "triangleCount" | "tilings">;

export function convertTiling(tiling: Tiling, { convert }: Pick<TilingScene, "convert">): Tiling {
  return tiling.map((piece) => ({ ...piece, cells: piece.cells.map(convert) }));
}

export function describeVerdict(answer: TilingOutcome): string {
  const { exists, part } = answer;
  const where = part ? ` in share ${part.index} of ${part.count}` : "";
  if (exists === null) return `${describeStop(answer)} before a tiling was found or ruled out${where}`;
  return exists ? `The outline has a tiling${where}` : `The outline has no tiling${where}`;
}

function describeCounts(answer: TilingOutcome): string[] {
  const { tilingCount, distinctCount, part } = answer;
  if (tilingCount === undefined) return [];
  if (tilingCount === null) return [`${describeStop(answer)} before all were counted.`];
  const uncounted = part ? "" : "; the effort ran out before the distinct ones were counted";
  const distinct = distinctCount ? `, ${distinctCount} distinct` : uncounted;
  return [`${tilingCount} ${tilingCount === "1" ? "tiling" : "tilings"}${distinct}.`];
}

export function listNotes(answer: TilingOutcome): string[] {
  return [...(answer.reason ? [answer.reason.detail] : []), ...describeCounts(answer)];
}

export function listEmpty(tiling: Pieces, { optional = [] }: Outline): Pair[] {
  const covered = new Set(optional.length > 0 ? tiling.flatMap(({ cells }) => cells.map(String)) : []);
  return optional.filter((cell) => !covered.has(String(cell)));
}

/** Says what was laid and what is left empty, and how each is marked. */
export function describeGiven(question: TilingScene, laidMark: string): string[] {
  const { grid, tilings } = question;
  const laid = question.laid?.length ?? 0;
  const empty = tilings.length > 0 ? listEmpty(tilings[0], question).length : 0;
  const notes = [];
  if (laid > 0) notes.push(`${plural(laid, "piece")} ${laid === 1 ? "was" : "were"} laid, marked with ${laidMark}.`);
  if (empty > 0) notes.push(`${plural(empty, grid.name)} ${empty === 1 ? "stays" : "stay"} empty, marked with ?.`);
  return notes;
}

export function tilingText(answer: TilingOutcome, question: TilingScene): string[] {
  const { grid, cells, laid = [] } = question;
  const misfit = answer.reason?.piece ? ["", ...answer.reason.piece] : [];
  const drawings = question.tilings.flatMap((tiling) => {
    const empty = listEmpty(tiling, question);
    const marked = [...labelAll(laid.flat(), "#"), ...labelAll(empty, "?")];
    return ["", ...drawInText[grid.name]([...tiling, { cells: empty }], cells, marked)];
  });
  const given = drawings.length > 0 ? describeGiven(question, "#") : [];
  return [`${describeVerdict(answer)}.`, ...listNotes(answer), ...given, ...drawings, ...misfit];
}
