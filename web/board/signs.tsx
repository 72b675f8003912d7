import type { VNode } from "preact";
import type { Pair } from "../../schemas/common.js";
import { keyOf } from "../grid/cells.js";
import { EditButton } from "../page/controls.js";
import type { TabReading } from "../page/use-reading.js";
import { asText } from "../words.js";
import type { BoardModel } from "./text.js";

const MAX_SIGNS = 12;
const WALLS = "#X+-|█";

/** Lists the characters that could mean a square, commonest first. The separators of CSV and JSON are left out. */
function listSigns(text: string): string[] {
  const counts = new Map<string, number>();
  for (const sign of text.replace(/[\s\p{M}\p{C},;"[\]]/gu, "")) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  const signs = [...counts].sort((a, b) => b[1] - a[1]).map(([sign]) => sign);
  // The paths of a maze are often spaces, which then stand side by side.
  return /\S {2,}\S/.test(text) || /[^\s,;]{2} [^\s,;]/.test(text) ? [...signs, " "] : signs;
}

/** Makes a toggle button for each sign of a diagram, if some are chosen, the service asks for them, or it `mayBeMisread`. */
export function Signs({
  reading,
  mayBeMisread,
}: {
  reading: TabReading<BoardModel>;
  mayBeMisread?: boolean;
}): VNode | null {
  const { text, marks } = reading.tab.state;
  if (marks === undefined && !mayBeMisread && reading.problem?.option !== "marks") return null;
  const all = listSigns(text);
  const isRead = reading.known !== undefined;
  if (isRead && marks === undefined && all.length < 2) return null;
  const implied = isRead ? [["#", "1"].find((sign) => all.includes(sign)) ?? all[0]] : [];
  const chosen = marks === undefined ? implied : Array.from(marks);
  const signs = [...new Set([...all.slice(0, MAX_SIGNS), ...chosen])];
  const toggle = (sign: string): VNode => {
    const isOn = chosen.includes(sign);
    const others = chosen.filter((other) => other !== sign);
    // If there are two signs, turning off the only chosen one chooses the other.
    const rest = others.length === 0 && signs.length === 2 ? signs.filter((other) => other !== sign) : others;
    const next = isOn ? rest : [...chosen, sign];
    return (
      <EditButton change={{ marks: next.join("") || undefined }} class="chip sign" aria-pressed={isOn}>
        {sign === " " ? "space" : sign}
      </EditButton>
    );
  };
  // One press chooses the paths of a maze, with its start and its goal.
  const paths = all.filter((sign) => !WALLS.includes(sign));
  const walls = all.filter((sign) => WALLS.includes(sign)).join(" ");
  const isMaze = all.length > 2 && all.length <= MAX_SIGNS && walls !== "" && paths.length > 0;
  const label = "Signs that are squares";
  return signs.length === 0 ? null : (
    <div class="signs row" role="group" aria-label={label}>
      <span>{label}</span>
      {signs.map(toggle)}
      {isMaze && (
        <EditButton change={{ marks: paths.join("") }} class="chip">
          All but {walls}
        </EditButton>
      )}
    </div>
  );
}

/**
 * Changes only the characters of the squares that were turned on or off, so that a maze keeps its own signs. It returns
 * nothing unless each character of the text is one cell, and the new squares lie to the right of and below its corner.
 */
export function redrawInSigns(
  text: string,
  marks: string,
  before: readonly Pair[],
  after: readonly Pair[],
): string | undefined {
  const rows = text
    .replace(/\n$/, "")
    .split("\n")
    .map((row) => Array.from(row));
  const marked = new Set(
    rows.flatMap((row, y) => row.flatMap((sign, x) => (marks.includes(sign) ? keyOf([x + 1, y + 1]) : []))),
  );
  const signs = listSigns(text);
  const [on, off] = [true, false].map((isMark) => signs.find((sign) => marks.includes(sign) === isMark));
  const isPlain = marked.size === before.length && before.every((square) => marked.has(keyOf(square)));
  if (!isPlain || on === undefined || off === undefined || after.some(([x, y]) => x < 1 || y < 1)) return undefined;
  const kept = new Set(after.map(keyOf));
  for (const [x, y] of before) if (!kept.has(keyOf([x, y]))) rows[y - 1][x - 1] = off;
  for (const [x, y] of after.filter((square) => !marked.has(keyOf(square)))) {
    rows[y - 1] ??= [];
    rows[y - 1][x - 1] = marks.includes(" ") ? " " : on;
  }
  // A square beyond the old text leaves gaps before it, in its row and among the rows.
  const fill = (row: (string | undefined)[] = [off]): string => Array.from(row, (sign) => sign ?? off).join("");
  return asText(Array.from(rows, fill));
}
