// Says what each square of a board is to a piece that starts on one of them. The text, the picture and the playground share it.
import type { Pair } from "../../schemas/common.js";
import { formatFile, holds, LAST_FILE } from "./squares.js";

/** From a square of no return the piece can move on, but never back to the start. On one where it is stuck, it has no move. */
export type Fate = "noReturn" | "stuck";
export const FATE_SIGNS: Record<Fate, string> = { noReturn: "*", stuck: "!" };

export interface Reach {
  from: Pair;
  oneWay: boolean;
  distances: readonly (readonly [x: number, y: number, moves: number])[];
  regions: readonly (readonly Pair[])[];
  /** These squares have no move. */
  dead: readonly Pair[];
}

export interface ReachMarks {
  reached: { square: Pair; moves: number; fate?: Fate }[];
  /** The rest are out of reach. */
  regions: NamedRegion[];
  dead: Pair[];
}

export interface NamedRegion {
  name: string;
  squares: readonly Pair[];
}

/** Gives letters to the regions that have more than one square. */
export function nameRegions(regions: Reach["regions"]): NamedRegion[] {
  const nameOf = (index: number): string => (index < LAST_FILE ? formatFile(index + 1).toUpperCase() : `R${index + 1}`);
  return regions.filter(({ length }) => length > 1).map((squares, index) => ({ name: nameOf(index), squares }));
}

export function markReach({ from, oneWay, distances, regions, dead }: Reach): ReachMarks {
  const home = new Set(oneWay ? regions.find((squares) => holds(squares, from))?.map(String) : []);
  const stuck = new Set(dead.map(String));
  const reached = distances.map(([x, y, moves]): ReachMarks["reached"][number] => {
    const square: Pair = [x, y];
    if (!oneWay || moves === 0 || home.has(String(square))) return { square, moves };
    return { square, moves, fate: stuck.has(String(square)) ? "stuck" : "noReturn" };
  });
  const leftBehind = new Set(reached.flatMap(({ square, fate }) => (fate ? String(square) : [])));
  return {
    reached,
    regions: nameRegions(regions).filter(({ squares }) => !holds(squares, from) && !leftBehind.has(String(squares[0]))),
    dead: dead.filter((square) => !leftBehind.has(String(square))),
  };
}
