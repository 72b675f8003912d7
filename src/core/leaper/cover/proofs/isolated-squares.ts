import type { SquareSet } from "../../../board/square-set.js";
import type { Moves } from "../../../piece/moves.js";

/**
 * Looks for an isolated square, one from which the current leap has no move. A word that held one for an earlier leap,
 * at a corner or beside a gap, often holds one for the next, so such words are kept in a move-to-front list.
 */
export class IsolatedSquares {
  private readonly words: number[] = [];

  constructor(
    private readonly squares: SquareSet,
    private readonly moves: Moves,
    private readonly capacity: number,
  ) {}

  checkRemembered(): boolean {
    const { words } = this;
    const found = words.findIndex((word) => this.holdsIsolated(word));
    if (found > 0) words.unshift(words.splice(found, 1)[0]);
    return found !== -1;
  }

  /** Looks in the words from `first` up to `end`, and remembers the first that holds an isolated square. */
  search(first: number, end: number): boolean {
    const stop = Math.min(end, this.squares.bits.length);
    for (let word = first; word < stop; word++) {
      if (!this.holdsIsolated(word)) continue;
      if (this.words.unshift(word) > this.capacity) this.words.pop();
      return true;
    }
    return false;
  }

  private holdsIsolated(word: number): boolean {
    const { squares } = this;
    const { dx, dy, count } = this.moves;
    let stuck = squares.bits[word];
    for (let move = 0; move < count && stuck !== 0; move++) {
      stuck ^= squares.movable(word, stuck, dx[move], dy[move], squares.bits);
    }
    return stuck !== 0;
  }
}
