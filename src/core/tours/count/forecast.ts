// Forecasts the numbers of frontiers at the levels to come, for the progress of a count and for the memory that it needs.
//
// The estimates of vertex-order.ts have the right shape, but are too high. The true number is a power of the estimate.
// That exponent rises over the first few rows of a board, and then settles. So the later estimates are scaled by how
// the present level compares with its own, and raised for as long as the exponent is still rising.

/** The exponent's rise over the last few levels is expected to go on, by this fraction of it, up to a measured limit. */
const EXPONENT = { levels: 10, furtherRise: 0.8, limit: 0.82 };

export class Forecast {
  /** For each level, these are the sum of the estimates after it, and the largest from it on. */
  private readonly later: Float64Array;
  private readonly largest: Float64Array;
  private readonly exponents: number[] = [];

  constructor(private readonly estimates: Float64Array) {
    this.later = new Float64Array(estimates.length);
    this.largest = estimates.slice();
    for (let i = estimates.length - 2; i >= 0; i--) {
      this.later[i] = this.later[i + 1] + estimates[i + 1];
      this.largest[i] = Math.max(estimates[i], this.largest[i + 1]);
    }
  }

  /** Takes the true number of frontiers at the next level. It returns how many are left with them, and the most at any level. */
  next(frontierCount: number): { leftCount: number; peakCount: number } {
    const { exponents } = this;
    const index = exponents.length;
    const [estimate, largest] = [this.estimates.at(index) ?? 1, this.largest.at(index) ?? 1];
    const exponent = estimate >= 2 && frontierCount > 0 ? Math.log(frontierCount) / Math.log(estimate) : 0;
    const rise = EXPONENT.furtherRise * (exponent - (exponents.at(-EXPONENT.levels) ?? 0));
    exponents.push(exponent);
    const scale = (frontierCount / estimate) * largest ** Math.max(0, Math.min(rise, EXPONENT.limit - exponent));
    return { leftCount: frontierCount + scale * (this.later.at(index) ?? 0), peakCount: scale * largest };
  }
}
