/** A leap of m squares along one axis and n along the other, with 0 ≤ m ≤ n and n > 0. */
export interface Leap {
  m: number;
  n: number;
}

export function leapOf(dx: number, dy: number): Leap {
  const a = Math.abs(dx);
  const b = Math.abs(dy);
  return a < b ? { m: a, n: b } : { m: b, n: a };
}

/** Converts a leap in a board's local coordinates to the caller's scale, given the board's step. */
export function scaleLeap({ m, n }: Leap, step: number): Leap {
  return { m: m * step, n: n * step };
}

/** Lists a leap's four or eight directions as [right, forward], in the order of reading a picture of them. */
export function allDirections({ m, n }: Leap): [right: number, forward: number][] {
  return [...new Set([n, m, -m | 0, -n])].flatMap((forward) => {
    const right = m + n - Math.abs(forward);
    return [...new Set([-right | 0, right])].map((x): [number, number] => [x, forward]);
  });
}

/** Orders by m² + n², then by m. Lengths past 2⁵³ are not exact as doubles, so those are compared as BigInts. */
export function compareLeaps(a: Leap, b: Leap): number {
  const lengthA = a.m * a.m + a.n * a.n;
  const lengthB = b.m * b.m + b.n * b.n;
  const roundingMatters = lengthA > Number.MAX_SAFE_INTEGER - 4096 && Math.abs(lengthA - lengthB) < 4096;
  return (roundingMatters ? Number(exactLength(a) - exactLength(b)) : lengthA - lengthB) || a.m - b.m;
}

function exactLength({ m, n }: Leap): bigint {
  return BigInt(m) ** 2n + BigInt(n) ** 2n;
}

/** Sorts in place, and returns the list without its repeats. */
export function distinctLeaps(leaps: Leap[]): Leap[] {
  return leaps.sort(compareLeaps).filter(({ m, n }, i) => i === 0 || m !== leaps[i - 1].m || n !== leaps[i - 1].n);
}

/** Lists the `count` shortest of all leaps. */
export function shortestLeaps(count: number): Leap[] {
  // An eighth of a disc of radius r holds over πr²/8 leaps, so this radius takes in the shortest `count`.
  return leapsUpTo(Math.ceil(Math.sqrt((8 * count) / Math.PI))).slice(0, count);
}

/** Lists every leap whose n is at most `longestSide`, shortest first. */
export function leapsUpTo(longestSide: number): Leap[] {
  const leaps: Leap[] = [];
  for (let n = 1; n <= longestSide; n++) for (let m = 0; m <= n; m++) leaps.push({ m, n });
  return leaps.sort(compareLeaps);
}
