import { seededRandom } from "../../random.js";
import type { Board } from "../board/board.js";
import { gcd } from "../leap.js";
import { Moves } from "../moves.js";
import { Flood, type Spread } from "./flood.js";
import { Cuts } from "./proofs/cut.js";
import { Fold } from "./proofs/fold.js";
import { Lattice } from "./proofs/lattice.js";
import { findPeriod } from "./proofs/period.js";
import { Witnesses } from "./proofs/witnesses.js";
import { Sweep } from "./sweep.js";
import type { Tuning } from "./tuning.js";

/**
 * Decides whether leaps cover one board, trying the cheapest proofs of failure first and learning from each.
 * Every "no" rests on a proof and every "yes" on a full flood, so what is remembered affects the time alone.
 */
export class Judge {
  /** How many leaps each proof has rejected. */
  readonly rejections = { lattice: 0, witness: 0, cut: 0, factor: 0, stranding: 0, fold: 0, scout: 0, flood: 0 };
  readonly lattice: Lattice;
  readonly flood: Spread;

  private readonly moves: Moves;
  private readonly witnesses: Witnesses;
  private readonly cuts: Cuts;
  private readonly random = seededRandom(1);
  /** Null once the board is known to repeat no pattern. */
  private fold: Fold | null | undefined;
  /** Words flooded for each word searched for a stranded square. It favours whichever found the last failure. */
  private floodShare: number;
  /** Floods start in this word, on the smaller side of the last failure, where the next failure will show soonest. */
  private start: { word: number; bit: number };
  /** Visits by the last failed flood, and by all of them. */
  private failureCost = 0;
  private wastedVisits = 0;

  constructor(
    readonly board: Board,
    readonly tuning: Tuning,
  ) {
    const { squares } = board;
    this.lattice = new Lattice(board);
    this.moves = new Moves(squares);
    this.witnesses = new Witnesses(squares, this.moves, tuning.mostWitnesses);
    this.cuts = new Cuts(squares, tuning);
    this.floodShare = tuning.floodShare.atFirst;
    const isCompact = squares.index.isDense && squares.width <= tuning.widestSweep;
    this.flood = isCompact ? new Sweep(squares, this.moves) : new Flood(squares, this.moves);
    this.start = { word: 0, bit: squares.bits[0] & -squares.bits[0] };
  }

  /** False only for a leap that fails. It never floods. */
  mayCover(m: number, n: number, look = this.tuning.firstLook): boolean {
    const { rejections } = this;
    if (!this.lattice.allows(m, n)) {
      rejections.lattice++;
      return false;
    }
    this.moves.aim(m, n);
    if (this.witnesses.recall()) rejections.witness++;
    else if (this.cuts.stop(this.moves)) rejections.cut++;
    // The board's distances have no common factor, so a leap with one skips squares.
    else if (gcd(m, n) !== 1) rejections.factor++;
    else if (this.fold?.stops(this.moves, this.tuning.placesPerVisit * this.failureCost)) rejections.fold++;
    else if (this.witnesses.search(0, look)) rejections.stranding++;
    else return true;
    return false;
  }

  /** For a leap that `mayCover` has passed. What has been learnt since is asked first. */
  covers(m: number, n: number): boolean {
    if (!this.mayCover(m, n, 0)) return false;
    const { rejections } = this;
    if (this.scoutIsTrapped()) rejections.scout++;
    else if (this.floodMeetsStranding()) rejections.stranding++;
    else if (this.flood.covered) return true;
    else this.learnFromFlood();
    return false;
  }

  /** A short flood from a random square. If it ends in a small region, floods start there from now on. */
  private scoutIsTrapped(): boolean {
    const budget = Math.floor(this.tuning.scoutShare * this.failureCost);
    if (budget === 0) return false;
    const { flood } = this;
    const { bits } = this.board.squares;
    const word = this.random(bits.length);
    const start = { word, bit: bits[word] & -bits[word] };
    flood.start(word, start.bit);
    flood.advance(budget);
    if (!flood.finished || flood.covered) return false;
    this.start = start;
    this.failureCost = flood.visits;
    this.witnesses.search(word, word + 1);
    return true;
  }

  /** Takes turns, each twice as long as the last, at the flood and at the search for a stranded square. */
  private floodMeetsStranding(): boolean {
    const { flood } = this;
    flood.start(this.start.word, this.start.bit);
    for (let searched = this.tuning.firstLook; ; searched *= 2) {
      flood.advance(Math.ceil(this.floodShare * searched));
      if (flood.finished) return false;
      if (this.witnesses.search(searched, 2 * searched)) {
        this.floodShare = this.tuning.floodShare.afterStranding;
        return true;
      }
    }
  }

  private learnFromFlood(): void {
    const { flood, board, tuning } = this;
    this.rejections.flood++;
    this.floodShare = tuning.floodShare.afterFlood;
    this.failureCost = flood.visits;
    if (flood.isWide) {
      const unreached = flood.listUnreached();
      const word = unreached.findIndex((bits) => bits !== 0);
      this.start = { word, bit: unreached[word] & -unreached[word] };
    }
    this.witnesses.search(this.start.word, this.start.word + 1);
    this.cuts.learnFrom(flood);
    this.wastedVisits += flood.visits;
    if (
      this.fold === undefined &&
      this.wastedVisits >= tuning.foldPrice.fixed + tuning.foldPrice.perSquare * board.size
    ) {
      const torus = findPeriod(board);
      this.fold = torus === undefined ? null : new Fold(board, torus);
    }
  }
}
