// Finds where one piece can go, by breadth-first search.
//
// The first search begins at the start square and gives the distances. Another begins at each square that is still
// unvisited. Where every move can be taken back, each search covers one region, so the queue lists the squares by region
// and by distance. No graph is built: squares are looked up in the board's bitboard, so time and memory depend on the
// number of squares and not on the bounding box. For any other piece, reach.ts finds the regions in its move graph.
//
// A rider, such as the rook, repeats a leap in a straight line. It has the same regions as its single leap, so riding
// matters only for distances. A ride stops at a square that is no farther from the start than the one it left, since a
// ride from there goes at least as far. That keeps the search linear.
import type { Pair } from "../../../../schemas/common.js";
import { lowestBit } from "../../bits.js";
import type { Board } from "../board/board.js";
import { ABSENT } from "../board/word-index.js";
import { type Direction, isBlocked } from "../directions.js";

/** A breadth-first search of a whole board, in local coordinates. */
export interface Traversal {
  /** The squares in the order visited. The first `reachedCount` are those reached from the start, nearest first. */
  xs: Int32Array;
  ys: Int32Array;
  /** For each square, the position in that order of its parent. A search's first square is its own parent. */
  parents: Int32Array;
  /** The number of moves from the start to each square that is reached. */
  distances: Int32Array;
  reachedCount: number;
  searchCount: number;
  /** The number of searches that found no square besides their first. */
  loneCount: number;
}

export function traverseBoard(board: Board, directions: readonly Direction[], [startX, startY]: Pair): Traversal {
  const { index, bits } = board.squares;
  const moves = Int32Array.from(directions.flatMap(({ dx, dy }) => [dx, dy]));
  const riders = directions.filter(({ range }) => range > 1);
  let loneCount = 0;
  const unvisited = bits.slice();
  const xs = new Int32Array(board.size);
  const ys = new Int32Array(board.size);
  const parents = new Int32Array(board.size);

  /** The squares that are farther from the start than the current level of the search. */
  const beyondLevel = riders.length > 0 ? bits.slice() : bits;

  /** Makes every ride from the level at queue positions `from` up to `to`, and returns the new end of the queue. */
  function rideLevel(from: number, to: number, queueEnd: number): number {
    let end = queueEnd;
    for (let head = from; head < to; head++) beyondLevel[index.find(xs[head] >> 5, ys[head])] ^= 1 << (xs[head] & 31);
    for (let head = from; head < to; head++) {
      for (const { dx, dy, range } of riders) {
        for (let x = xs[head], y = ys[head], steps = 0; steps < range; steps++) {
          x = (x + dx) | 0;
          y = (y + dy) | 0;
          const word = index.find(x >> 5, y);
          if (word === ABSENT || (beyondLevel[word] & (1 << (x & 31))) === 0) break;
          if ((unvisited[word] & (1 << (x & 31))) === 0) continue;
          unvisited[word] ^= 1 << (x & 31);
          xs[end] = x;
          ys[end] = y;
          parents[end++] = head;
        }
      }
    }
    return end;
  }

  /** Appends the unvisited squares that (x, y) leads to to the queue, from position `first`, and returns the new end of the queue. */
  function searchFrom(x: number, y: number, first: number): number {
    unvisited[index.find(x >> 5, y)] ^= 1 << (x & 31);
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
        if (word === ABSENT || (unvisited[word] & (1 << (toX & 31))) === 0) continue;
        if (isBlocked(board, xs[head], ys[head], directions[move >> 1])) continue;
        unvisited[word] ^= 1 << (toX & 31);
        xs[end] = toX;
        ys[end] = toY;
        parents[end++] = head;
      }
    }
    if (end === first + 1) loneCount++;
    return end;
  }

  const reachedCount = searchFrom(startX, startY, 0);
  let searchCount = 1;
  for (let word = 0, visitedCount = reachedCount; visitedCount < board.size; word++) {
    for (; unvisited[word] !== 0; searchCount++) {
      visitedCount = searchFrom(index.columns[word] * 32 + lowestBit(unvisited[word]), index.rows[word], visitedCount);
    }
  }
  const distances = new Int32Array(reachedCount);
  for (let position = 1; position < reachedCount; position++) distances[position] = distances[parents[position]] + 1;
  return { xs, ys, parents, distances, reachedCount, searchCount, loneCount };
}

/** Returns a shortest path from the start to a square, including both ends, if there is one. */
export function pathTo({ xs, ys, parents, reachedCount }: Traversal, [x, y]: Pair): Pair[] | undefined {
  let position = 0;
  while (position < reachedCount && (xs[position] !== x || ys[position] !== y)) position++;
  if (position === reachedCount) return undefined;
  const path: Pair[] = [];
  for (; position !== 0; position = parents[position]) path.push([xs[position], ys[position]]);
  return [[xs[0], ys[0]], ...path.reverse()];
}
