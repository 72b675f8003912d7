/**
 * Calls `visit` once for each fixed polyiamond of `xs.length` triangles, with its triangles in `xs` and `ys`. This is
 * Redelmeier's algorithm ("Counting polyominoes: yet another attack", 1981).
 *
 * A shape grows from its first triangle in reading order. A triangle joins the untried list when it first borders the
 * shape. It is then either added, or left out for the rest of that branch, so no shape is generated twice.
 */
export function enumerateFixed(xs: Int32Array, ys: Int32Array, visit: () => void): void {
  const size = xs.length;
  // With an odd width, a cell's index has the parity of x + y, so the even cells point up.
  const width = 2 * size + 3;
  const isSeen = new Uint8Array(width * (size + 2));
  const untried = new Int32Array(3 * size + 1);
  /** For each depth, the range of `untried` that is still to be tried there. */
  const next = new Int32Array(size);
  const ends = new Int32Array(size);

  for (const root of [size, size + 1]) {
    isSeen.fill(0).fill(1, 0, root + 1);
    untried[0] = root;
    next[0] = 0;
    ends[0] = 1;
    for (let depth = 0; depth >= 0;) {
      if (next[depth] === ends[depth]) {
        if (depth > 0) for (let i = ends[depth - 1]; i < ends[depth]; i++) isSeen[untried[i]] = 0;
        depth--;
        continue;
      }
      const cell = untried[next[depth]++];
      xs[depth] = cell % width;
      ys[depth] = Math.floor(cell / width);
      if (depth === size - 1) {
        visit();
        continue;
      }
      let end = ends[depth];
      for (const neighbour of [cell + 1, cell - 1, cell % 2 === 0 ? cell + width : cell - width]) {
        if (neighbour < 0 || isSeen[neighbour] === 1) continue;
        isSeen[neighbour] = 1;
        untried[end++] = neighbour;
      }
      next[depth + 1] = next[depth];
      ends[++depth] = end;
    }
  }
}
