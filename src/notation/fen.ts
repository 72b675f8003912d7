/** Writes rows of `#` and `.`, from the top down, as the ranks of an empty board. */
export function formatFen(rows: readonly string[]): string {
  return rows
    .join("/")
    .replace(/#+/g, (run) => String(run.length))
    .replaceAll(".", "*");
}
