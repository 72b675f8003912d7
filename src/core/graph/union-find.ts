// Union-find with path halving, on a flat array of parents. A set's root is always its least member.

export function findRoot(parents: Int32Array, member: number): number {
  let at = member;
  while (parents[at] !== at) {
    parents[at] = parents[parents[at]];
    at = parents[at];
  }
  return at;
}

/** Joins the sets of two members, and returns whether they were separate. */
export function unite(parents: Int32Array, first: number, second: number): boolean {
  const a = findRoot(parents, first);
  const b = findRoot(parents, second);
  if (a === b) return false;
  if (a < b) parents[b] = a;
  else parents[a] = b;
  return true;
}
