import type { Pair } from "../../schemas/common.js";
import type { Leaper, ReachAnswer } from "../../schemas/leaper.js";
import { isChessForm, spellFile } from "../../src/notation/squares.js";
import { type Child, svg } from "../dom.js";
import { keyOf, range } from "../grid/cells.js";
import { type Lattice, SIDE } from "../grid/lattice.js";
import type { Form } from "./board-text.js";

/** More lines than this are a smear, and slow to paint. */
const MOST_LINES = 7000;

/** The squares, chequered as in chess, with the piece's moves and its distance to each. */
export function paintBoard(squares: Pair[], lattice: Lattice, form: Form, reach: ReachAnswer | undefined): Child[] {
  const shade = (name: string, parity: number): Child =>
    svg("path", {
      class: `square ${name}`,
      d: squares
        .filter(([x, y]) => Math.abs(x + y) % 2 === parity)
        .map(lattice.outline)
        .join(""),
    });
  return [
    svg("g", { class: "axis" }, ...labelAxes(lattice, form)),
    shade("dark", 0),
    shade("light", 1),
    svg("path", { class: "moves", d: traceMoves(squares, reach?.leaps ?? [], lattice) }),
    reach !== undefined && svg("g", {}, ...markDistances(squares, reach, lattice)),
  ];
}

function labelAxes({ frame, centre }: Lattice, form: Form): Child[] {
  const { minX, maxX, minY, maxY } = frame;
  const spell = isChessForm(form) ? spellFile : String;
  const every = Math.ceil(Math.max(spell(minX).length, spell(maxX).length) / 5);
  const below = (maxY - minY + 1) * SIDE + 11;
  return [
    ...range(minX, maxX)
      .filter((x) => (x - minX) % every === 0 && x + every - 1 <= maxX)
      .map((x) => svg("text", { x: centre([x, minY])[0], y: below }, spell(x))),
    ...range(minY, maxY).map((y) => svg("text", { class: "rank", x: -6, y: centre([minX, y])[1] }, String(y))),
  ];
}

function traceMoves(squares: Pair[], leaps: readonly Leaper[], { centre }: Lattice): string {
  const keys = new Set(squares.map(keyOf));
  // One of each two opposite directions, since a line serves both.
  const steps = leaps.flatMap(({ m, n }) => [
    [m, n],
    [n, m],
    [-m, n],
    [n, -m],
  ]);
  const lines: string[] = [];
  for (const [dx, dy] of new Map(steps.map((step) => [keyOf(step), step])).values()) {
    for (const [x, y] of squares) {
      const target: Pair = [x + dx, y + dy];
      if (keys.has(keyOf(target))) lines.push(`M${centre([x, y]).join(" ")}L${centre(target).join(" ")}`);
    }
    if (lines.length > MOST_LINES) return "";
  }
  return lines.join("");
}

function markDistances(squares: Pair[], { distances = [], board }: ReachAnswer, { centre }: Lattice): Child[] {
  const movesTo = new Map(distances.map((distance) => [keyOf(distance), distance[2]]));
  // A square drawn since the answer came has no mark yet.
  const known = new Set(board.squares?.map(keyOf));
  return squares
    .filter((square) => known.has(keyOf(square)))
    .map((square) => {
      const moves = movesTo.get(keyOf(square));
      const kind = moves === undefined ? "unreached" : moves === 0 ? "start" : "reached";
      return svg(
        "g",
        { class: `stop ${kind}`, transform: `translate(${centre(square).join(" ")})` },
        svg("circle", { r: moves === 0 ? 13 : 10.5 }),
        svg("text", {}, String(moves ?? "×")),
      );
    });
}
