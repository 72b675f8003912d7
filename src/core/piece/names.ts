import type { Leaper, PieceLeap } from "../../../schemas/leaper.js";
import type { Leap } from "./leap.js";
import type { Ride } from "./piece.js";

export const namedLeapers: readonly Leaper[] = [
  { m: 0, n: 1, name: "wazir", betza: "W" },
  { m: 1, n: 1, name: "ferz", betza: "F" },
  { m: 0, n: 2, name: "dabbaba", betza: "D" },
  { m: 1, n: 2, name: "knight", betza: "N" },
  { m: 2, n: 2, name: "alfil", betza: "A" },
  { m: 0, n: 3, name: "threeleaper", betza: "H" },
  { m: 1, n: 3, name: "camel", betza: "C" },
  { m: 2, n: 3, name: "zebra", betza: "Z" },
  { m: 0, n: 4, name: "fourleaper", betza: null },
  { m: 1, n: 4, name: "giraffe", betza: null },
  { m: 3, n: 3, name: "tripper", betza: "G" },
  { m: 3, n: 4, name: "antelope", betza: null },
  { m: 4, n: 4, name: "commuter", betza: null },
  { m: 1, n: 6, name: "flamingo", betza: null },
];

export function nameLeap({ m, n }: Leap): Leaper {
  const known = namedLeapers.find((leaper) => leaper.m === m && leaper.n === n);
  return { m, n, name: known?.name ?? null, betza: known?.betza ?? null };
}

export function nameRide({ m, n, range, ...modifiers }: Ride): PieceLeap {
  return { ...nameLeap({ m, n }), range: range === Infinity ? null : range, ...modifiers };
}
