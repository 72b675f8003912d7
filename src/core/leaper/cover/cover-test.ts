import { seededRandom } from "../../random.js";
import type { Board } from "../../board/board.js";
import { gcd } from "../../gcd.js";
import { Moves } from "../../piece/moves.js";
import { type FloodFill, WordFill } from "./flood-fill.js";
import { ArithmeticRules } from "./proofs/arithmetic.js";
import { measureGap } from "./proofs/gap.js";
import { IsolatedSquares } from "./proofs/isolated-squares.js";
import { findPeriod } from "./proofs/period.js";
import { QuotientGraph } from "./proofs/quotient-graph.js";
import { RowScan } from "./row-scan.js";
import type { Tuning } from "./tuning.js";

/**
 * Tests whether leaps cover one board, trying the cheapest proofs of failure first. Every "no" rests on a proof and
 * every "yes" on a complete flood fill, so what it remembers from earlier leaps affects only the time.
 */
export class CoverTest {
  /** The number of times that each method has rejected a leap. */
  readonly rejections = { arithmetic: 0, isolated: 0, gap: 0, factor: 0, quotient: 0, smallRegion: 0, floodFill: 0 };
  readonly arithmetic: ArithmeticRules;
  readonly fill: FloodFill;

  private readonly moves: Moves;
  private readonly isolated: IsolatedSquares;
  private readonly random = seededRandom(1);
  /** This is undefined until a period has been sought, and null if none was found. */
  private quotient: QuotientGraph | null | undefined;
  private visitsPerWord: number;
  /** Flood fills start on the smaller side of the last failure, where a leap that fails is likely to fail quickly. */
  private start: [word: number, among: number];
  private lastFailureVisits = 0;
  private allFailureVisits = 0;
  /** No leap with a smaller squared length covers the board. */
  private squaredGap = 0;
  private visitsAtLastGap = 0;

  constructor(
    readonly board: Board,
    readonly tuning: Tuning,
  ) {
    const { squares } = board;
    this.arithmetic = new ArithmeticRules(board);
    this.moves = new Moves(squares);
    this.isolated = new IsolatedSquares(squares, this.moves, tuning.mostIsolatedWords);
    this.visitsPerWord = tuning.visitsPerWord.atFirst;
    this.start = [0, squares.bits[0]];
    const isCompact = squares.index.isDense && squares.width <= tuning.rowScan.mostWidth;
    this.fill = isCompact ? new RowScan(squares, this.moves) : new WordFill(squares, this.moves);
  }

  /** Tries the proofs that need no flood fill, cheapest first, and returns false if one shows that the leap fails. */
  mayCover(m: number, n: number, wordsToSearch = this.tuning.firstWords): boolean {
    const { rejections, moves } = this;
    if (!this.arithmetic.allows(m, n)) {
      rejections.arithmetic++;
      return false;
    }
    moves.setLeap(m, n);
    if (this.isolated.checkRemembered()) rejections.isolated++;
    else if (m * m + n * n < this.squaredGap) rejections.gap++;
    // In local coordinates the board's distances have no common factor, so a leap that has one misses squares.
    else if (gcd(m, n) !== 1) rejections.factor++;
    else if (this.quotient?.rejects(moves, this.lastFailureVisits)) rejections.quotient++;
    else if (this.isolated.search(0, wordsToSearch)) rejections.isolated++;
    else return true;
    return false;
  }

  /** Decides a leap that has passed `mayCover`. The proofs are tried again, as they may have learnt more since. */
  covers(m: number, n: number): boolean {
    if (!this.mayCover(m, n, 0)) return false;
    const { rejections } = this;
    if (this.findsSmallRegion()) rejections.smallRegion++;
    else if (this.fillUnlessIsolated() === "isolated") rejections.isolated++;
    else if (this.fill.covered) return true;
    else this.learnFromFailedFill();
    return false;
  }

  /** Runs a short flood fill from a random word. If that exhausts a region, later flood fills start there. */
  private findsSmallRegion(): boolean {
    const { fill } = this;
    const { bits } = this.board.squares;
    const mostVisits = Math.floor(this.tuning.smallRegionFraction * this.lastFailureVisits);
    if (mostVisits === 0) return false;
    const word = this.random(bits.length);
    fill.start(word, bits[word]);
    fill.advance(mostVisits);
    if (!fill.finished || fill.covered) return false;
    this.start = [word, bits[word]];
    this.lastFailureVisits = fill.visits;
    this.isolated.search(word, word + 1);
    return true;
  }

  /** Alternates the flood fill with a search for an isolated square, in turns that double, until one has an answer. */
  private fillUnlessIsolated(): "filled" | "isolated" {
    const { fill, tuning } = this;
    fill.start(...this.start);
    for (let searched = tuning.firstWords; ; searched *= 2) {
      fill.advance(Math.ceil(this.visitsPerWord * searched));
      if (fill.finished) return "filled";
      if (this.isolated.search(searched, 2 * searched)) {
        this.visitsPerWord = tuning.visitsPerWord.afterIsolated;
        return "isolated";
      }
    }
  }

  /** A gap and the quotient graph are costly to find, so they are sought only once failures have cost as much. */
  private learnFromFailedFill(): void {
    const { fill, board, tuning } = this;
    this.rejections.floodFill++;
    this.visitsPerWord = tuning.visitsPerWord.afterFloodFill;
    this.lastFailureVisits = fill.visits;
    this.allFailureVisits += fill.visits;
    if (fill.touchedMost) {
      const unreached = fill.listUnreached();
      const word = unreached.findIndex((bits) => bits !== 0);
      this.start = [word, unreached[word]];
    }
    this.isolated.search(this.start[0], this.start[0] + 1);
    if (this.allFailureVisits >= 2 * this.visitsAtLastGap + tuning.gap.visitsPerWord * board.squares.bits.length) {
      this.visitsAtLastGap = this.allFailureVisits;
      const mostPairs = tuning.gap.pairsPerVisit * this.allFailureVisits;
      this.squaredGap = measureGap(board.squares, fill.listUnreached(), this.squaredGap, mostPairs);
    }
    const { fixed, perSquare } = tuning.visitsBeforePeriod;
    if (this.quotient === undefined && this.allFailureVisits >= fixed + perSquare * board.size) {
      const torus = findPeriod(board);
      this.quotient = torus === undefined ? null : new QuotientGraph(board, torus, tuning.quotient);
    }
  }
}
