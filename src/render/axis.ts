const MOST_BREAKS = 24;
/** A narrower gap is always drawn to scale. */
const LEAST_BROKEN_GAP = 40;
/** In units. */
const BREAK_WIDTH = 2;

interface Stretch {
  first: number;
  last: number;
  /** Units before its first value. */
  offset: number;
}

/** Lays whole numbers along a line, one unit each. Gaps that would dwarf the rest are cut out, and shown as breaks. */
export class Axis {
  readonly stretches: Stretch[] = [];
  /** In units. */
  readonly length: number;

  constructor(values: readonly number[]) {
    const sorted = [...new Set(values)].sort((a, b) => a - b);
    const leastBroken = leastBrokenGap(sorted);
    let stretch = { first: sorted[0], last: sorted[0], offset: 0 };
    this.stretches.push(stretch);
    for (const value of sorted) {
      if (value - stretch.last >= leastBroken) {
        stretch = { first: value, last: value, offset: endOf(stretch) + BREAK_WIDTH };
        this.stretches.push(stretch);
      }
      stretch.last = value;
    }
    this.length = endOf(stretch);
  }

  /** The middle of a value's unit. */
  place(value: number): number {
    const { first, offset } = this.stretches.find(({ last }) => value <= last) ?? this.stretches[0];
    return offset + value - first + 0.5;
  }

  /** The middle of each break. */
  breaks(): number[] {
    return this.stretches.slice(1).map(({ offset }) => offset - BREAK_WIDTH / 2);
  }

  /** Values to label, at least `spacing` units apart: the start of each stretch, and round numbers. */
  ticks(spacing: number): number[] {
    const power = 10 ** Math.max(0, Math.floor(Math.log10(spacing)));
    const step = ([1, 2, 5].find((factor) => factor * power >= spacing) ?? 10) * power;
    const ticks: number[] = [];
    const offer = (value: number): void => {
      const hasRoom = (tick: number): boolean => Math.abs(this.place(tick) - this.place(value)) >= spacing;
      if (ticks.every(hasRoom)) ticks.push(value);
    };
    for (const { first } of this.stretches) offer(first);
    for (const { first, last } of this.stretches) {
      for (let value = Math.ceil(first / step) * step; value <= last; value += step) offer(value);
    }
    return ticks;
  }
}

function endOf({ first, last, offset }: Stretch): number {
  return offset + last - first + 1;
}

/** The widest gaps are broken, as many as are each longer than all that is then left. */
function leastBrokenGap(sorted: number[]): number {
  const gaps = sorted.slice(1).map((value, i) => value - sorted[i]);
  gaps.sort((a, b) => b - a);
  let rest = sorted[sorted.length - 1] - sorted[0];
  let least = Infinity;
  gaps.slice(0, MOST_BREAKS).forEach((gap, i) => {
    rest -= gap;
    if (gap > Math.max(rest, LEAST_BROKEN_GAP) && gap !== gaps.at(i + 1)) least = gap;
  });
  return least;
}
