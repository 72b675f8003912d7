/** The moves of one leap that fit inside a board's bounding box: up to eight. Made once and aimed anew for each leap. */
export class Moves {
  readonly dx = new Int32Array(8);
  readonly dy = new Int32Array(8);
  count = 0;

  constructor(private readonly box: { width: number; height: number }) {}

  aim(m: number, n: number): this {
    this.count = 0;
    this.addAllSigns(m, n);
    if (m !== n) this.addAllSigns(n, m);
    return this;
  }

  private addAllSigns(across: number, down: number): void {
    if (across >= this.box.width || down >= this.box.height) return;
    this.add(across, down);
    if (across !== 0) this.add(-across, down);
    if (down !== 0) this.add(across, -down);
    if (across !== 0 && down !== 0) this.add(-across, -down);
  }

  private add(dx: number, dy: number): void {
    this.dx[this.count] = dx;
    this.dy[this.count++] = dy;
  }
}
