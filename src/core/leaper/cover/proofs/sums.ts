/** A vector within this can be multiplied by any move on a folded board, and summed, within 2⁵³. */
const LARGEST = 2 ** 32;

/** Every sum of whole multiples of some vectors. It keeps at most one vector that starts at each coordinate. */
export class Sums {
  readonly basis: (number[] | undefined)[] = [];
  /** A number has grown too large to be sure of, so nothing can be concluded. */
  isInexact = false;

  /** Takes over the vector, and says whether it was no such sum before. */
  add(added: number[]): boolean {
    let vector = added;
    let isNew = false;
    if (vector.some((value) => Math.abs(value) > LARGEST)) this.isInexact = true;
    for (let i = 0; i < vector.length; i++) {
      // Euclid's algorithm on this coordinate leaves a vector that starts later.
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
      if (Math.abs(vector[i]) > LARGEST) this.isInexact = true;
    }
  }
}
