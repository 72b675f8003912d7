/**
 * Redelmeier's method: calls `visit` once for each fixed polyiamond of `xs.length` triangles, with its triangles in
 * `xs` and `ys`.
 *
 * A shape grows from its first triangle in reading order. Each triangle that has ever bordered it is offered once, in
 * turn: it is either taken, or passed over for the rest of that branch. So no shape is met twice and none is stored.
 */
export function enumerateFixed(xs: Int32Array, ys: Int32Array, visit: () => void): void {
  const size = xs.length;
  // An odd width makes a cell's own parity that of x + y: even cells point up.
  const width = 2 * size + 3;
  const offered = new Uint8Array(width * (size + 2));
  const offers = new Int32Array(3 * size + 1);
  /** At each depth, the next offer to take, and the end of the offers made before that depth's triangle. */
  const next = new Int32Array(size);
  const ends = new Int32Array(size);

  for (const root of [size, size + 1]) {
    offered.fill(0).fill(1, 0, root + 1);
    offers[0] = root;
    next[0] = 0;
    ends[0] = 1;
    for (let depth = 0; depth >= 0;) {
      if (next[depth] === ends[depth]) {
        if (depth > 0) for (let i = ends[depth - 1]; i < ends[depth]; i++) offered[offers[i]] = 0;
        depth--;
        continue;
      }
      const cell = offers[next[depth]++];
      xs[depth] = cell % width;
      ys[depth] = Math.floor(cell / width);
      if (depth === size - 1) {
        visit();
        continue;
      }
      let end = ends[depth];
      for (const neighbour of [cell + 1, cell - 1, cell % 2 === 0 ? cell + width : cell - width]) {
        if (neighbour < 0 || offered[neighbour] === 1) continue;
        offered[neighbour] = 1;
        offers[end++] = neighbour;
      }
      next[depth + 1] = next[depth];
      ends[++depth] = end;
    }
  }
}
