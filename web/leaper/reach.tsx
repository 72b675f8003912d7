// Says and draws where the chosen piece can go.
import type { VNode } from "preact";
import type { Pair } from "../../schemas/common.js";
import type { ReachAnswer } from "../../schemas/leaper.js";
import { FATE_SIGNS, markReach } from "../../src/notation/reach-marks.js";
import type { Marker } from "../board/draw.js";
import { labelOf } from "../board/model.js";
import { formOf, writeSquare } from "../board/text.js";
import { colours, keyOf } from "../grid/cells.js";
import type { GridGeometry } from "../grid/geometry.js";
import { plural } from "../words.js";

/** Moves are not drawn if there are more than this, because they would be illegible and slow to paint. */
const MAX_LINES = 7000;
const FATES = { noReturn: ", no way back", stuck: ", stuck" };

export function markersOf({ from, oneWay, covers, distances = [], regions = [], moves = [] }: ReachAnswer): Marker[] {
  const canLeave = new Set(moves.map(([square]) => keyOf(square)));
  const dead = covers
    ? []
    : regions.flatMap((region) => (region.length > 1 || canLeave.has(keyOf(region[0])) ? [] : region));
  const marks = markReach({ from, oneWay, distances, regions, dead });
  return [
    ...marks.regions.flatMap(({ name, squares }, i) =>
      squares.map((square) => ({
        square,
        kind: "unreached",
        label: name,
        color: colours[(i + 1) % colours.length],
        said: `region ${name}`,
      })),
    ),
    ...marks.dead.map((square) => ({ square, kind: "unreached dead", label: "×", said: "no move" })),
    ...marks.reached.map(({ square, moves: count, fate }) => ({
      square,
      kind: fate ?? (count === 0 ? "start" : "reached"),
      label: `${fate ? FATE_SIGNS[fate] : ""}${count}`,
      said: plural(count, "move") + (fate ? FATES[fate] : ""),
    })),
  ];
}

export function describeReach(answer: ReachAnswer, markers: readonly Marker[]): string {
  const { covers, oneWay, from, board, maxMoves, reachedCount, regionCount } = answer;
  const start = `From ${writeSquare(from, formOf(board))}, the ${labelOf(answer)} reaches`;
  const keys = {
    unreached: "Each other region has its own letter.",
    "unreached dead": "A square with × has no move.",
    noReturn: `From a square with ${FATE_SIGNS.noReturn} it can move on, but never return.`,
    stuck: `On a square with ${FATE_SIGNS.stuck} it is stuck.`,
  };
  return [
    covers
      ? `${start} every square within ${plural(maxMoves, "move")}.`
      : `${start} ${reachedCount.toLocaleString("en")} of ${plural(board.squareCount, "square")}. It splits the board into ${plural(regionCount, "region")}.`,
    ...Object.entries(keys).flatMap(([kind, key]) => (markers.some((marker) => marker.kind === kind) ? key : [])),
    ...(oneWay && markers.length > 0 ? ["An arrow is a move that it cannot take straight back."] : []),
  ].join(" ");
}

/** Draws the moves between these squares: a line where the piece goes both ways, and otherwise an arrow. */
export function drawMoves(
  squares: readonly Pair[],
  { moves = [] }: ReachAnswer,
  { centre }: GridGeometry,
  name = "moves",
): VNode | null {
  if (moves.length > 2 * MAX_LINES) return null;
  const [keys, all] = [new Set(squares.map(keyOf)), new Set(moves.map(String))];
  const [lines, arrows]: string[][] = [[], []];
  for (const [from, to] of moves.filter((move) => move.every((square) => keys.has(keyOf(square))))) {
    const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
    const angle = Math.atan2(y2 - y1, x2 - x1);
    const before = (length: number, turn = 0): string =>
      `${(x2 - length * Math.cos(angle + turn)).toFixed(1)} ${(y2 - length * Math.sin(angle + turn)).toFixed(1)}`;
    if (!all.has(String([to, from])))
      arrows.push(`M${x1} ${y1}L${before(12)}M${before(18, 0.17)}L${before(12)}L${before(18, -0.17)}`);
    else if (keyOf(from) < keyOf(to)) lines.push(`M${x1} ${y1}L${x2} ${y2}`);
  }
  return (
    <>
      <path class={name} d={lines.join("")} />
      <path class="arrows" d={arrows.join("")} />
    </>
  );
}
