import type { Position } from "../../../schemas/common.js";

export const SLASH = 0x2f;
export const BACKSLASH = 0x5c;
const LINE_FEED = 0x0a;

/** A drawing of slashes and blanks, stored as ASCII with a line feed between rows. x and y count from 0. */
export class Mountain {
  private readonly rowStarts: Int32Array;

  constructor(
    readonly cells: Uint8Array,
    /** The position of the top-left character in the text as it was sent. */
    private readonly origin: Position,
  ) {
    let rowCount = 1;
    for (let at = 0; at < cells.length; at++) if (cells[at] === LINE_FEED) rowCount++;
    this.rowStarts = new Int32Array(rowCount + 1);
    for (let at = 0, y = 1; at < cells.length; at++) if (cells[at] === LINE_FEED) this.rowStarts[y++] = at + 1;
    this.rowStarts[rowCount] = cells.length + 1;
  }

  /** Returns SLASH or BACKSLASH, or 0 for a blank or a position outside the drawing. */
  markAt(x: number, y: number): number {
    const { rowStarts, cells } = this;
    if (x < 0 || y < 0 || y + 1 >= rowStarts.length || rowStarts[y] + x + 1 >= rowStarts[y + 1]) return 0;
    const cell = cells[rowStarts[y] + x];
    return cell === SLASH || cell === BACKSLASH ? cell : 0;
  }

  /** Visits the marks in reading order. */
  forEachMark(visit: (x: number, y: number) => void): void {
    const { rowStarts, cells } = this;
    for (let y = 0; y + 1 < rowStarts.length; y++) {
      const end = rowStarts[y + 1] - 1;
      for (let at = rowStarts[y]; at < end; at++) {
        if (cells[at] === SLASH || cells[at] === BACKSLASH) visit(at - rowStarts[y], y);
      }
    }
  }

  positionOf(x: number, y: number): Position {
    return { line: this.origin.line + y, column: this.origin.column + x };
  }
}
