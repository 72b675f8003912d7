const MAX_BREAKS = 24;
/** An axis with room for more labels than this is too long to print, and is refused once it has been drawn. */
const MAX_TICKS = 2000;
/** A gap narrower than this is always drawn to scale. */
const MIN_BROKEN_GAP = 40;
/** A break is this many units wide. One unit is the distance between consecutive integers. */
const BREAK_WIDTH = 2;

interface Segment {
  first: number;
  last: number;
  /** This is the number of units on the axis before the segment's first value. */
  offset: number;
}

/** A broken axis: integers lie along it one unit apart, but huge gaps are cut out and shown as breaks. */
export class Axis {
  readonly segments: Segment[] = [];
  readonly length: number;

  /** An axis that `isToScale` has no breaks. */
  constructor(values: readonly number[], isToScale: boolean) {
    const sorted = [...new Set(values)].sort((a, b) => a - b);
    const minBroken = isToScale ? Infinity : minBrokenGap(sorted);
    let segment = { first: sorted[0], last: sorted[0], offset: 0 };
    this.segments.push(segment);
    for (const value of sorted) {
      if (value - segment.last >= minBroken) {
        segment = { first: value, last: value, offset: endOf(segment) + BREAK_WIDTH };
        this.segments.push(segment);
      }
      segment.last = value;
    }
    this.length = endOf(segment);
  }

  /** Returns the position of a value's centre on the axis, in units. The value may also be that of a cell's corner. */
  position(value: number): number {
    const { first, offset } = this.segments.find(({ last }) => value <= last + 1) ?? this.segments[0];
    return offset + value - first + 0.5;
  }

  /** Returns the position of each break's centre, in units. */
  breaks(): number[] {
    return this.segments.slice(1).map(({ offset }) => offset - BREAK_WIDTH / 2);
  }

  /** Chooses values to label, at least `spacing` units apart: the start of each segment, then round numbers. */
  ticks(leastSpacing: number): number[] {
    const spacing = Math.max(leastSpacing, this.length / MAX_TICKS);
    const power = 10 ** Math.max(0, Math.floor(Math.log10(spacing)));
    const step = ([1, 2, 5].find((factor) => factor * power >= spacing) ?? 10) * power;
    const hasRoom = (value: number, others: readonly number[]): boolean =>
      others.every((other) => Math.abs(this.position(other) - this.position(value)) >= spacing);
    const starts: number[] = [];
    for (const { first } of this.segments) if (hasRoom(first, starts)) starts.push(first);
    const round: number[] = [];
    for (const { first, last } of this.segments) {
      for (let value = Math.ceil(first / step) * step; value <= last; value += step) {
        if (hasRoom(value, [...starts, ...round.slice(-1)])) round.push(value);
      }
    }
    return [...starts, ...round];
  }
}

function endOf({ first, last, offset }: Segment): number {
  return offset + last - first + 1;
}

/**
 * Returns the narrowest gap to cut out. A gap is cut if it is longer than the axis left without it and all wider ones.
 */
function minBrokenGap(sorted: number[]): number {
  const gaps = sorted.slice(1).map((value, i) => value - sorted[i]);
  gaps.sort((a, b) => b - a);
  let rest = sorted[sorted.length - 1] - sorted[0];
  let min = Infinity;
  gaps.slice(0, MAX_BREAKS).forEach((gap, i) => {
    rest -= gap;
    if (gap > Math.max(rest, MIN_BROKEN_GAP) && gap !== gaps.at(i + 1)) min = gap;
  });
  return min;
}
