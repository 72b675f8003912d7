import fc from "fast-check";
import { GridwalkError, solveLeaper } from "gridwalk";

export const read = (text, input, marks) => solveLeaper(text, { include: "cells", limit: 1, input, marks });

export function failureOf(solve) {
  try {
    return { answered: solve() };
  } catch (error) {
    if (!(error instanceof GridwalkError)) throw error;
    return { code: error.code, detail: error.message, ...error.place };
  }
}

/** Checks a failure's detail against a pattern, and its other fields exactly. tap's `match` would take "/12" for "/1". */
export function assertFailure(t, failure, { detail, ...exact }, message) {
  t.hasStrict(failure, exact, message);
  if (detail) t.match(failure.detail, detail, message);
}

export const scraps = fc.constantFrom(
  ...'01 \n\r\t,;.-*#/\\[](){}":|`xye9',
  "```",
  "\u00a0",
  "\ufeff",
  "\0",
  "😀",
  "Title\n",
  "1) ",
  "1000000000",
);

export const mutated = (samples) =>
  fc
    .tuple(samples, fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.oneof(scraps, fc.constant(""))), { maxLength: 3 }))
    .map(([sample, edits]) =>
      edits.reduce(
        (text, [place, cut, scrap]) =>
          text.slice(0, place % (text.length + 1)) + scrap + text.slice((place % (text.length + 1)) + cut),
        sample,
      ),
    );
