// Finds the tours that put each clue on its square. Clues are kept as the square of each number from 0, or ABSENT.
//
// 1. A board with every number needs only a look at each move.
// 2. Where the clues are only runs of moves at the start and the finish, the rest is a tour with fixed ends, which goes to
//    the solver in ../find. That is much the stronger where little is given.
// 3. Anything else goes to constraint propagation over bit sets (candidates.ts) with backtracking (clue-search.ts).
import { seededRandom } from "../../random.js";
import type { Numbering } from "../../board/numbering.js";
import { ABSENT } from "../../board/word-index.js";
import { buildMoveGraph, type MoveGraph } from "../../piece/move-graph.js";
import { type Graph, graphOf, neighboursOf } from "../../graph/graph.js";
import type { Piece } from "../../piece/piece.js";
import { makeMoveTest } from "../find/check.js";
import { collectTours, listTours, type TourList, type TourRequest } from "../find/list.js";
import { colourGraph, type Colouring, findObstacle, type Obstacle } from "../search/obstacles.js";
import { startAt } from "../find/shuffle.js";
import { prepareTour } from "../find/tour.js";
import { Candidates } from "./candidates.js";
import { ClueSearch } from "./clue-search.js";

export function countClues(clues: Int32Array | undefined): number {
  let count = 0;
  for (let number = 0; clues && number < clues.length; number++) if (clues[number] !== ABSENT) count++;
  return count;
}

export function solveClues(
  numbering: Numbering,
  piece: Piece,
  clues: Int32Array,
  closed: boolean,
  request: TourRequest,
): TourList {
  const none = (obstacle: Obstacle): TourList => ({ tours: [], obstacle, count: 0 });
  if (closed && clues.length < 3) return none({ code: "too_few_squares", squares: [] });
  if (!clues.includes(ABSENT)) {
    const fault = findFarClues(clues, closed, makeMoveTest(numbering, piece));
    return fault ? none(fault) : { tours: [clues], count: 1 };
  }

  const graph = buildMoveGraph(numbering, piece);
  const [from, to] = [clues[0], clues[clues.length - 1]].map((square) => (square === ABSENT ? undefined : square));
  const colouring = colourGraph(graph);
  const obstacle =
    findFarClues(clues, closed, (start, goal, moves) => isWithin(graph, start, goal, moves)) ??
    findObstacle(graph, closed ? { closed } : { closed, from, to }, colouring) ??
    findMiscolouredClue(clues, colouring);
  if (obstacle !== undefined) return none(obstacle);

  // A closed tour is renumbered to start at a clue. Then it is an open one that must finish one move from there.
  const shift = closed ? clues.findIndex((square) => square !== ABSENT) : 0;
  const shifted = startAt(clues, shift);
  const list = joinRuns(graph, shifted, closed, request) ?? search(graph, shifted, closed, request);
  if (list.tours.length === 0 && list.stopReason === undefined) return none({ code: "exhausted", squares: [] });
  return { ...list, tours: list.tours.map((tour) => startAt(tour, tour.length - shift)) };
}

/** Finds the first two successive clues that are too far apart. In a closed tour, the first clue follows the last. */
function findFarClues(
  clues: Int32Array,
  closed: boolean,
  isNear: (from: number, to: number, moves: number) => boolean,
): Obstacle | undefined {
  const { length } = clues;
  let previous = clues.findIndex((square) => square !== ABSENT);
  const end = closed ? previous + length + 1 : length;
  for (let next = previous + 1; next < end; next++) {
    const number = next < length ? next : next - length;
    if (clues[number] === ABSENT) continue;
    const moves = next - previous;
    if (!isNear(clues[previous], clues[number], moves)) {
      const squares = [clues[previous], clues[number]];
      return { code: "clues_too_far", squares, numbers: [previous + 1, number + 1], moves };
    }
    previous = number;
  }
  return undefined;
}

/** Where every move changes colour and one colour has more squares, the numbers 1, 3, 5 and so on must stand on it. */
function findMiscolouredClue(clues: Int32Array, { colours, sizes }: Colouring): Obstacle | undefined {
  if (colours === undefined || sizes[0] === sizes[1]) return undefined;
  const larger = Number(sizes[1] > sizes[0]);
  const wrong = clues.findIndex((square, i) => square !== ABSENT && (colours[square] === larger) !== (i % 2 === 0));
  return wrong === -1 ? undefined : { code: "colour_imbalance", sizes, clue: wrong + 1, squares: [clues[wrong]] };
}

/** A breadth-first search, which stops after this many moves. */
function isWithin(graph: Graph, start: number, goal: number, moves: number): boolean {
  const distances = new Map([[start, 0]]);
  for (const [square, distance] of distances) {
    if (distance === moves || distances.has(goal)) break;
    for (const next of neighboursOf(graph, square)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances.has(goal);
}

/** Tours the free squares between a first and a last run of clues. It returns undefined if there are other clues. */
function joinRuns(graph: MoveGraph, clues: Int32Array, closed: boolean, request: TourRequest): TourList | undefined {
  const [head, tail] = [clues.subarray(0, clues.indexOf(ABSENT)), clues.subarray(clues.lastIndexOf(ABSENT) + 1)];
  if (head.length + tail.length < countClues(clues)) return undefined;
  const given = new Set(clues);
  const free = Array.from(clues.keys()).filter((square) => !given.has(square));
  // The two ends are vertices of their own after the free squares. In a closed tour they can be one and the same square.
  const [start, finish] = [head.at(-1), tail.at(0) ?? (closed ? clues[0] : undefined)];
  const squares = [...free, ...[start, finish].filter((end) => end !== undefined)];
  const verticesAt = Array.from(clues, (): number[] => []);
  squares.forEach((square, vertex) => verticesAt[square].push(vertex));
  const neighbours = squares.map((square, vertex) =>
    Array.from(neighboursOf(graph, square), (next) => verticesAt[next])
      .flat()
      .filter((other) => Math.min(vertex, other) < free.length),
  );
  const from = start === undefined ? undefined : free.length;
  const to = finish === undefined ? undefined : squares.length - 1;
  const [xs, ys] = [graph.xs, graph.ys].map((all) => Int32Array.from(squares, (square) => all[square]));
  const list = listTours(prepareTour({ ...graphOf(neighbours), xs, ys }, { closed: false, from, to }), request);
  const complete = (part: Int32Array): Int32Array =>
    Int32Array.of(...head, ...part.filter((vertex) => vertex < free.length).map((vertex) => free[vertex]), ...tail);
  return { ...list, tours: list.tours.map(complete) };
}

function search(graph: Graph, clues: Int32Array, closed: boolean, request: TourRequest): TourList {
  const budget = request.makeBudget(graph.targets.length);
  const begin = (): ClueSearch =>
    new ClueSearch(graph, new Candidates(graph, clues, budget, closed), seededRandom(request.seed ?? 1), budget);
  const finder = begin();
  const tours = collectTours(finder.tours(true), request.limit);
  if (finder.isFinished) return { tours, count: tours.length };
  if (tours.length < request.limit) return { tours, stopReason: "effort" };
  if (!request.count) return { tours };
  const counter = begin();
  let count = 0;
  for (const found = counter.tours(false); !found.next().done;) count++;
  return counter.isFinished ? { tours, count } : { tours, stopReason: "effort" };
}
