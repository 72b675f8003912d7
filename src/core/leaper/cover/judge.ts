import type { Board } from "../board/board.js";
import { gcd } from "../leap.js";
import { Moves } from "../moves.js";
import { Flood } from "./flood.js";
import { Cut } from "./proofs/cut.js";
import { Lattice } from "./proofs/lattice.js";
import { Witnesses } from "./proofs/witnesses.js";
import type { Tuning } from "./tuning.js";

type Proof = "lattice" | "witness" | "cut" | "factor" | "stranding" | "flood";

/**
 * Decides whether leaps cover one board, trying the cheapest proofs of failure first and learning from each.
 * Every "no" rests on a proof and every "yes" on a full flood, so what is remembered affects the time alone.
 */
export class Judge {
  /** How many leaps each proof has rejected. */
  readonly rejections: Record<Proof, number> = { lattice: 0, witness: 0, cut: 0, factor: 0, stranding: 0, flood: 0 };

  private readonly lattice: Lattice;
  private readonly moves: Moves;
  private readonly witnesses: Witnesses;
  private readonly flood: Flood;
  /** One question to a cut may cost what its flood did. It is dropped on spending its credit without stopping a leap. */
  private cuts: { cut: Cut; floodCost: number; credit: number }[] = [];
  /** Words flooded for each word searched for a stranded square. It favours whichever found the last failure. */
  private floodShare: number;
  /** Floods start on the smaller side of the last failure, where the next failure will show soonest. */
  private start: { word: number; bit: number };
  /** Visits by failed floods since the last cut was made. */
  private wastedVisits = 0;
  /** Cuts made since one last stopped a leap. */
  private idleCutCount = 0;

  constructor(
    readonly board: Board,
    readonly tuning: Tuning,
  ) {
    const { squares } = board;
    this.lattice = new Lattice(board);
    this.moves = new Moves(squares);
    this.witnesses = new Witnesses(squares, this.moves, tuning.mostWitnesses);
    this.floodShare = tuning.floodShare.atFirst;
    this.flood = new Flood(squares, this.moves);
    this.start = { word: 0, bit: squares.bits[0] & -squares.bits[0] };
  }

  /** False only for a leap that fails. It never floods. */
  mayCover(m: number, n: number): boolean {
    if (!this.lattice.allows(m, n)) return this.reject("lattice");
    this.moves.aim(m, n);
    if (this.witnesses.recall()) return this.reject("witness");
    if (this.fallsShortOfACut()) return this.reject("cut");
    // The board's distances have no common factor, so a leap with one skips squares.
    if (gcd(m, n) !== 1) return this.reject("factor");
    return this.witnesses.search(0, this.tuning.firstLook) ? this.reject("stranding") : true;
  }

  /** Takes turns, each twice as long as the last, at the flood and at the search for a stranded square. */
  covers(m: number, n: number): boolean {
    if (!this.mayCover(m, n)) return false;
    const { flood } = this;
    flood.start(this.start.word, this.start.bit);
    for (let searched = this.tuning.firstLook; ; searched *= 2) {
      flood.advance(Math.ceil(this.floodShare * searched));
      if (flood.finished) break;
      if (this.witnesses.search(searched, 2 * searched)) {
        this.floodShare = this.tuning.floodShare.afterStranding;
        return this.reject("stranding");
      }
    }
    if (flood.covered) return true;
    this.learnFromFlood();
    return this.reject("flood");
  }

  private reject(proof: Proof): false {
    this.rejections[proof]++;
    return false;
  }

  private fallsShortOfACut(): boolean {
    for (let i = this.cuts.length - 1; i >= 0; i--) {
      const entry = this.cuts[i];
      if (entry.cut.stops(this.moves, entry.floodCost)) {
        entry.credit = this.tuning.cutCredit * entry.floodCost;
        this.idleCutCount = 0;
        return true;
      }
      entry.credit -= entry.cut.steps;
      if (entry.credit <= 0) this.cuts.splice(i, 1);
    }
    return false;
  }

  private learnFromFlood(): void {
    const { unreached, visits, touchedCount } = this.flood;
    const wordCount = unreached.length;
    const { floodShare, cutPrice, cutCredit, mostCuts } = this.tuning;
    this.floodShare = floodShare.afterFlood;
    if (touchedCount * 2 > wordCount) {
      const word = unreached.findIndex((bits) => bits !== 0);
      this.start = { word, bit: unreached[word] & -unreached[word] };
    }
    this.witnesses.search(this.start.word, this.start.word + 1);
    // A cut costs a few passes over the words, so one is made only when failures have cost more than that, and ever
    // more rarely while they do not help.
    this.wastedVisits += visits;
    if (this.wastedVisits < (cutPrice.perWord * wordCount + cutPrice.fixed) * 2 ** this.idleCutCount) return;
    this.idleCutCount++;
    this.wastedVisits = 0;
    const cut = new Cut(this.board.squares, unreached);
    this.cuts = [...this.cuts, { cut, floodCost: visits, credit: cutCredit * visits }].slice(-mostCuts);
  }
}
