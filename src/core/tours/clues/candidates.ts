import { lowestBit } from "../../bits.js";
import type { Budget } from "../../budget.js";
import { ABSENT } from "../../board/word-index.js";
import { type Graph, neighboursOf } from "../../graph/graph.js";
import { COSTS } from "../costs.js";

/**
 * The numbers that may still stand on each square, as a bit set for each square. Numbers count from 0 here.
 *
 * `propagate` repeats three things. Arc consistency between successive numbers treats 32 numbers at once, by shifting the
 * neighbours' sets. A square with only two possible moves uses both. The third is Sudoku's hidden and naked singles.
 */
export class Candidates {
  /** These say what is settled, or hold ABSENT. They are current after `propagate` has returned true. */
  readonly numberOn: Int32Array;
  readonly squareOf: Int32Array;
  settledCount = 0;
  /** After a conflict, one of these names the square that has no number, or the number that has no square. */
  conflictSquare = ABSENT;
  conflictNumber = ABSENT;

  /** A word of zeros stands before and after each set, so that a shift needs no test for its ends. */
  private readonly words: Int32Array;
  private readonly width: number;
  private readonly all: Int32Array;
  private readonly once: Int32Array;
  private readonly twice: Int32Array;
  private readonly taken: Int32Array;
  /** This has two numbers for each change: the word's index and its old value. */
  private readonly trail: number[] = [];
  /** A square is stale if its set or a neighbour's has changed since it was last revised. */
  private readonly isStale: Uint8Array;
  private hasChanged = true;

  /** This is asked before the two moves of a square are forced, and may refuse. */
  mayForce?: (square: number, first: number, second: number) => boolean;

  /** `clues` holds the square of each number, or ABSENT. In a closed tour, number 0 must be among them. */
  constructor(
    private readonly graph: Graph,
    clues: Int32Array,
    private readonly budget: Budget,
    closed: boolean,
  ) {
    const { size } = graph;
    this.width = (size + 31) >> 5;
    this.words = new Int32Array(size * (this.width + 1) + 1);
    this.all = new Int32Array(this.width).map((_, word) => -1 >>> Math.max(0, 32 * (word + 1) - size));
    [this.once, this.twice, this.taken] = [this.all.slice(), this.all.slice(), this.all.slice()];
    [this.numberOn, this.squareOf] = [new Int32Array(size), new Int32Array(size)];
    this.isStale = new Uint8Array(size).fill(1);
    for (let square = 0; square < size; square++) this.words.set(this.all, this.startOf(square));
    clues.forEach((square, number) => {
      if (square !== ABSENT) this.place(number, square);
    });
    const lastSquares = closed ? neighboursOf(graph, clues[0]) : undefined;
    for (let square = 0; lastSquares && square < size; square++)
      if (!lastSquares.includes(square)) this.forbid(size - 1, square);
    budget.spend(COSTS.candidateSetUpPerWord * this.words.length);
  }

  get trailLength(): number {
    return this.trail.length;
  }

  has(number: number, square: number): boolean {
    return (this.words[this.startOf(square) + (number >> 5)] & (1 << number)) !== 0;
  }

  place(number: number, square: number): void {
    for (let word = 0; word < this.width; word++) this.keep(square, word, word === number >> 5 ? 1 << number : 0);
  }

  forbid(number: number, square: number): void {
    this.keep(square, number >> 5, ~(1 << number));
  }

  /** Keeps only the numbers from `first` to `last` on a square. */
  restrict(square: number, first: number, last: number): void {
    for (let word = 0; word < this.width; word++) this.keep(square, word, rangeIn(word, first, last));
  }

  /** Says whether a square has no numbers left but some from `first` to `last`. */
  isWithin(square: number, first: number, last: number): boolean {
    for (let word = 0; word < this.width; word++)
      if ((this.words[this.startOf(square) + word] & ~rangeIn(word, first, last)) !== 0) return false;
    return true;
  }

  /** Goes back to an earlier length of the trail, at which `propagate` had returned true. */
  undoTo(length: number): void {
    const { trail, words } = this;
    for (let at = trail.length - 2; at >= length; at -= 2) words[trail[at]] = trail[at + 1];
    trail.length = length;
    this.isStale.fill(0);
  }

  /** Narrows the sets until nothing changes, or until more than `mostSettled` are settled. It returns false on a conflict. */
  propagate(mostSettled = Infinity): boolean {
    const { isStale } = this;
    this.conflictSquare = ABSENT;
    this.conflictNumber = ABSENT;
    do {
      this.hasChanged = false;
      if (!this.takeSingles(mostSettled)) return false;
      if (mostSettled < Infinity && !this.findSingles()) return false;
      if (this.settledCount > mostSettled) return true;
      for (let square = 0; square < isStale.length; square++) {
        if (isStale[square] === 0) continue;
        isStale[square] = 0;
        if (!this.revise(square)) return this.fail(square);
        this.forceMoves(square);
      }
    } while (this.hasChanged as boolean);
    return true;
  }

  private startOf(square: number): number {
    return square * (this.width + 1) + 1;
  }

  private fail(square: number): false {
    this.conflictSquare = square;
    return false;
  }

  private keep(square: number, word: number, mask: number): void {
    const { words, isStale } = this;
    const index = this.startOf(square) + word;
    if ((words[index] & ~mask) === 0) return;
    this.trail.push(index, words[index]);
    words[index] &= mask;
    this.hasChanged = true;
    const { starts, targets } = this.graph;
    for (let arc = starts[square]; arc < starts[square + 1]; arc++) isStale[targets[arc]] = 1;
  }

  /** The numbers that follow those in the word at this index. */
  private successors(index: number): number {
    return (this.words[index] << 1) | (this.words[index - 1] >>> 31);
  }

  private predecessors(index: number): number {
    return (this.words[index] >>> 1) | (this.words[index + 1] << 31);
  }

  /**
   * Keeps the numbers whose predecessor and successor can each stand one move away, and returns whether any is left.
   * Those two must be able to stand on different squares.
   */
  private revise(square: number): boolean {
    const { words, width } = this;
    const { starts, targets, size } = this.graph;
    const start = this.startOf(square);
    let left = 0;
    let visits = 0;
    for (let word = 0; word < width; word++) {
      if (words[start + word] === 0) continue;
      // The first number needs no predecessor, and the last no successor.
      let withPredecessor = word === 0 ? 1 : 0;
      let withSuccessor = word === width - 1 ? 1 << (size - 1) : 0;
      let withBoth = withPredecessor & withSuccessor;
      for (let arc = starts[square]; arc < starts[square + 1]; arc++, visits++) {
        const index = this.startOf(targets[arc]) + word;
        const later = this.successors(index);
        const earlier = this.predecessors(index);
        withBoth |= (later & withSuccessor) | (earlier & withPredecessor);
        withPredecessor |= later;
        withSuccessor |= earlier;
      }
      this.keep(square, word, withBoth);
      left |= words[start + word];
    }
    this.budget.spend(COSTS.revisePerSquare + COSTS.candidatePerWord * (width + 2 * visits));
    return left !== 0;
  }

  /** A square that is no end and has only two possible moves uses both, so its number is next to both neighbours'. */
  private forceMoves(square: number): void {
    const { words, width } = this;
    const { starts, targets, size } = this.graph;
    if (this.numberOn[square] !== ABSENT || this.has(0, square) || this.has(size - 1, square)) return;
    const start = this.startOf(square);
    let first = ABSENT;
    let second = ABSENT;
    for (let arc = starts[square]; arc < starts[square + 1]; arc++) {
      const other = this.startOf(targets[arc]);
      let shared = 0;
      for (let word = 0; word < width && shared === 0; word++) {
        if (words[other + word] !== 0) shared = words[other + word] & this.nextTo(start + word);
      }
      if (shared === 0) continue;
      if (second !== ABSENT) return;
      if (first === ABSENT) first = targets[arc];
      else second = targets[arc];
    }
    if (second === ABSENT || this.mayForce?.(square, first, second) === false) return;
    for (let word = 0; word < width; word++) {
      this.keep(first, word, this.nextTo(start + word));
      this.keep(second, word, this.nextTo(start + word));
    }
  }

  private nextTo(index: number): number {
    return this.successors(index) | this.predecessors(index);
  }

  /** A square with one number left takes it from all others, and a number with one square left takes that square. */
  private takeSingles(mostSettled: number): boolean {
    const { words, width, once, twice, taken, numberOn, all } = this;
    this.budget.spend(COSTS.candidatePerWord * 2 * words.length);
    if (!this.findSingles()) return false;
    if (this.settledCount > mostSettled) return true;
    const lacking = all.findIndex((numbers, word) => numbers !== once[word]);
    if (lacking !== -1) {
      this.conflictNumber = 32 * lacking + lowestBit(all[lacking] & ~once[lacking]);
      return false;
    }
    for (let square = 0; square < numberOn.length; square++) {
      for (let word = 0; word < width && numberOn[square] === ABSENT; word++) {
        const onlyHere = words[this.startOf(square) + word] & ~twice[word];
        if (onlyHere === 0) this.keep(square, word, ~taken[word]);
        else this.place(32 * word + lowestBit(onlyHere), square);
      }
    }
    return true;
  }

  /** Finds the settled squares, and the numbers that have at least one square and at least two. */
  private findSingles(): boolean {
    const { words, width, once, twice, taken, numberOn, squareOf } = this;
    for (let word = 0; word < width; word++) {
      once[word] = 0;
      twice[word] = 0;
      taken[word] = 0;
    }
    squareOf.fill(ABSENT);
    this.settledCount = 0;
    for (let square = 0; square < numberOn.length; square++) {
      let number = ABSENT;
      let count = 0;
      for (let word = 0; word < width; word++) {
        const numbers = words[this.startOf(square) + word];
        if (numbers === 0) continue;
        twice[word] |= once[word] & numbers;
        once[word] |= numbers;
        count += (numbers & (numbers - 1)) === 0 ? 1 : 2;
        number = 32 * word + lowestBit(numbers);
      }
      numberOn[square] = count === 1 ? number : ABSENT;
      if (count > 1) continue;
      if (count === 0 || squareOf[number] !== ABSENT) return this.fail(square);
      squareOf[number] = square;
      taken[number >> 5] |= 1 << number;
      this.settledCount++;
    }
    return true;
  }
}

/** Gives the bits of one word that stand for the numbers from `first` to `last`. */
function rangeIn(word: number, first: number, last: number): number {
  const [low, high] = [Math.max(0, first - 32 * word), Math.min(31, last - 32 * word)];
  return low > high ? 0 : (-1 << low) & (-1 >>> (31 - high));
}
