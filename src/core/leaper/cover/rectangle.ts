import { compareLeaps, type Leap } from "../../piece/leap.js";
import { gcd } from "../../gcd.js";

/**
 * A fast path for a full rectangle, which needs no search. By Knuth's theorem ("Leaper graphs", 1994), a leap covers a
 * rectangle of two or more squares exactly when m + n and n − m have no common factor, the longer side is at least 2n,
 * and the shorter is at least m + n.
 */
export function searchRectangle(width: number, height: number, limit: number): Leap[] {
  const shorter = Math.min(width, height);
  const leaps: Leap[] = [];
  let lastN = Math.min(shorter, Math.max(width, height) >> 1);
  for (let n = 1; n <= lastN; n++) {
    for (let m = 0; m < n && m + n <= shorter; m++) if (gcd(m + n, n - m) === 1) leaps.push({ m, n });
    // The leaps found so far are all shorter than n√2, so none with a greater n can displace them.
    if (leaps.length >= limit) lastN = Math.min(lastN, n * Math.SQRT2);
  }
  return leaps.sort(compareLeaps).slice(0, limit);
}
