import type { SquareSet } from "../../board/square-set.js";
import type { Moves } from "../../moves.js";

/**
 * Looks for a square from which a leap has no move at all: the cheapest proof that it fails. A word that held such a
 * square for one leap, at a corner or beside a gap, tends to hold one for the next, so those words are asked first.
 */
export class Witnesses {
  /** Word numbers, the most recently useful first. */
  private readonly words: number[] = [];

  constructor(
    private readonly squares: SquareSet,
    private readonly moves: Moves,
    private readonly capacity: number,
  ) {}

  /** Whether a remembered word holds a stranded square. */
  recall(): boolean {
    const { words } = this;
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      if (!this.strands(word)) continue;
      for (let j = i; j > 0; j--) words[j] = words[j - 1];
      words[0] = word;
      return true;
    }
    return false;
  }

  /** Whether any word from `first` up to `end` holds a stranded square. One that does is remembered. */
  search(first: number, end: number): boolean {
    const stop = Math.min(end, this.squares.bits.length);
    for (let word = first; word < stop; word++) {
      if (!this.strands(word)) continue;
      if (this.words.unshift(word) > this.capacity) this.words.pop();
      return true;
    }
    return false;
  }

  private strands(word: number): boolean {
    const { squares } = this;
    const { dx, dy, count } = this.moves;
    let stuck = squares.bits[word];
    for (let move = 0; move < count && stuck !== 0; move++) {
      stuck ^= squares.landing(word, stuck, dx[move], dy[move], squares.bits);
    }
    return stuck !== 0;
  }
}
