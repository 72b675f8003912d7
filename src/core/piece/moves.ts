/**
 * The moves of one leap that fit in a board's bounding box. There are up to eight, and each is next to its opposite. A
 * search may try a million leaps, so it reuses one instance.
 */
export class Moves {
  readonly dx = new Int32Array(8);
  readonly dy = new Int32Array(8);
  count = 0;
  m = 0;
  n = 0;

  constructor(private readonly box: { width: number; height: number }) {}

  setLeap(m: number, n: number): this {
    this.count = 0;
    this.m = m;
    this.n = n;
    if (m < this.box.width && n < this.box.height) this.addAllSigns(m, n);
    if (m !== n && n < this.box.width && m < this.box.height) this.addAllSigns(n, m);
    return this;
  }

  private addAllSigns(across: number, down: number): void {
    // Along an axis, the last two would repeat the first two.
    const signCount = across === 0 || down === 0 ? 2 : 4;
    for (let i = 0; i < signCount; i++) {
      this.dx[this.count] = i === 0 || i === 2 ? across : -across;
      this.dy[this.count] = i === 0 || i === 3 ? down : -down;
      this.count++;
    }
  }
}
