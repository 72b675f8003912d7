import { findTour } from "gridwalk";
import assert from "node:assert/strict";
import { findTour as solveProblem, prepareTour } from "../../dist/src/core/tours/find/tour.js";
import { pairsOf } from "./app.js";
import { leapsFrom } from "./twins.js";

export function findOnGraph(graph, ends, ...rest) {
  const problem = prepareTour(graph, ends);
  return "code" in problem ? { obstacle: problem, count: 0 } : solveProblem(problem, ...rest);
}

/** Finds a tour, and checks here, without the help of the solver, that it is one. */
export function tourOf(board, options = {}) {
  const answer = findTour(board, { ...options, include: "cells" });
  const { tour, exists, reason, leaps } = answer;
  assert.deepEqual([tour !== null, reason !== null], [exists === true, exists === false]);
  if (tour === null) return answer;
  assert.deepEqual(tour.map(String).sort(), answer.board.squares.map(String).sort());
  assert.deepEqual(
    [options.from ?? String(tour[0]), options.to ?? String(tour.at(-1))],
    [String(tour[0]), String(tour.at(-1))],
  );
  const movesOf = leapsFrom(tour, pairsOf(leaps));
  [...tour.slice(1), ...(options.closed ? [tour[0]] : [])].forEach((square, i) =>
    assert.ok(movesOf(tour[i]).map(String).includes(String(square))),
  );
  return answer;
}
