import { GridwalkError, overLimit } from "../errors.js";

/** Trying this many moves takes a little under ten seconds. */
const MAX_TRIED_MOVES = 2_000_000_000;

/**
 * Counts the moves that a search tries, and refuses the request when they pass the limit. A step that is slower than
 * following one arc of a graph counts as several moves. No clock is read, so a request has one answer on any machine.
 */
export class MoveLimit {
  spent = 0;

  constructor(readonly most = MAX_TRIED_MOVES) {}

  spend(moves: number): void {
    this.expect(moves);
    this.spent += moves;
  }

  /** Refuses at once if this many more moves would pass the limit. */
  expect(moves: number): void {
    if (this.spent + moves <= this.most) return;
    const cause = `A search tries at most ${this.most} moves, and this one needs more.`;
    const remedy = ["Ask about fewer pieces or leaps at a time, or about a smaller board."];
    throw new GridwalkError("too_large", overLimit("moves", this.most, cause, remedy));
  }
}
