// Where one piece can go: a breadth-first search from the start, and then from each square that is still unmet, which
// counts the regions. The queue is kept, so it is also the list of squares by region and by distance. Squares are
// looked up in the board's own packed words, so time and memory follow the squares and never the bounding box.
//
// A rider goes only where its single leaps could, so it has their regions, and matters only for distances. Its ray stops
// at a square that is no farther from the start than its own, since the ray from there goes at least as far. So each
// square is passed once in each direction, and the search stays linear.
import type { Pair } from "../../../../schemas/common.js";
import { lowestBit } from "../../bits.js";
import type { Board } from "../board/board.js";
import { ABSENT } from "../board/word-index.js";
import { directionsOn, type Piece } from "../piece.js";

/** A breadth-first search of a whole board, in local coordinates. */
export interface Traversal {
  /** Every square in the order it was met. The first `reachedCount` are the start's region, nearest first. */
  xs: Int32Array;
  ys: Int32Array;
  /** For each square, the place in that order of the one it was reached from; for a region's first, its own. */
  parents: Int32Array;
  /** The moves from the start to each square of its region. */
  distances: Int32Array;
  reachedCount: number;
  regionCount: number;
  /** Regions of one square. */
  deadCount: number;
}

export function traverseBoard(board: Board, piece: Piece, [startX, startY]: Pair): Traversal {
  const { index, bits } = board.squares;
  const directions = directionsOn(board, piece);
  const moves = Int32Array.from(directions.flatMap(({ dx, dy }) => [dx, dy]));
  const riders = directions.filter(({ range }) => range > 1);
  let deadCount = 0;
  const unmet = bits.slice();
  const xs = new Int32Array(board.size);
  const ys = new Int32Array(board.size);
  const parents = new Int32Array(board.size);

  /** The squares that are farther from the start than the level being walked. */
  const ahead = riders.length > 0 ? bits.slice() : bits;

  /** Makes the rides from the level of places `from` up to `to`, adding to the queue at `end`. Returns its new end. */
  function rideLevel(from: number, to: number, queueEnd: number): number {
    let end = queueEnd;
    for (let head = from; head < to; head++) ahead[index.find(xs[head] >> 5, ys[head])] ^= 1 << (xs[head] & 31);
    for (let head = from; head < to; head++) {
      for (const { dx, dy, range } of riders) {
        for (let x = xs[head], y = ys[head], steps = 0; steps < range; steps++) {
          x = (x + dx) | 0;
          y = (y + dy) | 0;
          const word = index.find(x >> 5, y);
          if (word === ABSENT || (ahead[word] & (1 << (x & 31))) === 0) break;
          if ((unmet[word] & (1 << (x & 31))) === 0) continue;
          unmet[word] ^= 1 << (x & 31);
          xs[end] = x;
          ys[end] = y;
          parents[end++] = head;
        }
      }
    }
    return end;
  }

  /** Walks the region of (x, y), writing it from place `first`, and returns the place after its last square. */
  function walkRegion(x: number, y: number, first: number): number {
    unmet[index.find(x >> 5, y)] ^= 1 << (x & 31);
    xs[first] = x;
    ys[first] = y;
    parents[first] = first;
    let end = first + 1;
    let levelEnd = first === 0 && riders.length > 0 ? 0 : -1;
    for (let head = first; head < end; head++) {
      if (head === levelEnd) end = rideLevel(head, (levelEnd = end), end);
      for (let move = 0; move < moves.length; move += 2) {
        const toX = (xs[head] + moves[move]) | 0;
        const toY = (ys[head] + moves[move + 1]) | 0;
        const word = index.find(toX >> 5, toY);
        if (word === ABSENT || (unmet[word] & (1 << (toX & 31))) === 0) continue;
        unmet[word] ^= 1 << (toX & 31);
        xs[end] = toX;
        ys[end] = toY;
        parents[end++] = head;
      }
    }
    if (end === first + 1) deadCount++;
    return end;
  }

  const reachedCount = walkRegion(startX, startY, 0);
  let regionCount = 1;
  for (let word = 0, metCount = reachedCount; metCount < board.size; word++) {
    for (; unmet[word] !== 0; regionCount++) {
      metCount = walkRegion(index.columns[word] * 32 + lowestBit(unmet[word]), index.rows[word], metCount);
    }
  }
  const distances = new Int32Array(reachedCount);
  for (let place = 1; place < reachedCount; place++) distances[place] = distances[parents[place]] + 1;
  return { xs, ys, parents, distances, reachedCount, regionCount, deadCount };
}

/** A shortest path from the start to a square, with both ends, if there is one. */
export function pathTo({ xs, ys, parents, reachedCount }: Traversal, [x, y]: Pair): Pair[] | undefined {
  let place = 0;
  while (place < reachedCount && (xs[place] !== x || ys[place] !== y)) place++;
  if (place === reachedCount) return undefined;
  const path: Pair[] = [[x, y]];
  while (place !== 0) {
    place = parents[place];
    path.push([xs[place], ys[place]]);
  }
  return path.reverse();
}
