/** The integer combinations of some vectors. The basis is in echelon form: `basis[i]` is zero before coordinate i. */
export class IntegerLattice {
  readonly basis: (number[] | undefined)[] = [];
  /** This is set once a number exceeds `largestExact`. The basis may then be wrong, and proves nothing. */
  isInexact = false;

  constructor(private readonly largestExact: number) {}

  /** Adds a vector, which it may keep or change, and returns whether the vector was outside the lattice. */
  add(added: number[]): boolean {
    let vector = added;
    let isNew = false;
    if (vector.some((value) => Math.abs(value) > this.largestExact)) this.isInexact = true;
    for (let i = 0; i < vector.length; i++) {
      // Euclid's algorithm on the vector and `basis[i]` makes this coordinate zero in one of them.
      while (vector[i] !== 0) {
        const kept = this.basis[i];
        if (kept !== undefined) this.subtract(vector, Math.trunc(vector[i] / kept[i]), kept);
        if (vector[i] === 0) break;
        this.basis[i] = vector;
        if (kept === undefined || this.isInexact) return true;
        vector = kept;
        isNew = true;
      }
    }
    return isNew;
  }

  private subtract(vector: number[], times: number, other: number[]): void {
    for (let i = 0; i < vector.length; i++) {
      vector[i] -= times * other[i];
      if (Math.abs(vector[i]) > this.largestExact) this.isInexact = true;
    }
  }
}
