import type { Pair } from "../../../../schemas/common.js";
import { IMAGE_COUNT, ROTATION_COUNT, turn } from "../shapes/shape.js";

/** A rotation or reflection that leaves an outline as it is. */
export interface Symmetry {
  /** Where each cell goes. */
  images: Uint16Array;
  reflects: boolean;
}

/** The triangles to fill, numbered in reading order. They may be far apart. */
export class Outline {
  /** Three to a cell: the one to its left, to its right, and across its base, or -1. */
  readonly neighbours: Int16Array;
  private readonly numbers: Map<string, number>;

  /** [1,1] points up. */
  constructor(readonly cells: readonly Pair[]) {
    this.numbers = new Map(cells.map((cell, number) => [String(cell), number]));
    this.neighbours = Int16Array.from(cells.flatMap(sidesOf), (cell) => this.numbers.get(String(cell)) ?? -1);
  }

  /** The first is the identity. */
  listSymmetries(): Symmetry[] {
    const [firstX, firstY] = this.cells[0];
    return Array.from({ length: IMAGE_COUNT }, (_, image) => {
      const turned = this.turned(image);
      const [x, y] = turned.reduce((first, cell) => ((cell[1] - first[1] || cell[0] - first[0]) < 0 ? cell : first));
      const images = turned.map((cell) => this.numbers.get(`${cell[0] - x + firstX},${cell[1] - y + firstY}`) ?? -1);
      const fits = pointsUp([x, y]) === pointsUp([firstX, firstY]) && !images.includes(-1);
      return fits ? [{ images: Uint16Array.from(images), reflects: image >= ROTATION_COUNT }] : [];
    }).flat();
  }

  /**
   * The order of the cells that keeps a sweep's frontier shortest, of those along rows and along columns in each image.
   * `width` is the most edges that it then cuts.
   */
  chooseSweep(): { ranks: Int32Array; width: number } {
    const sweeps = Array.from({ length: 2 * IMAGE_COUNT }, (_, choice) => {
      const turned = this.turned(choice >> 1);
      const [major, minor] = choice % 2 === 0 ? [1, 0] : [0, 1];
      const order = Array.from(turned.keys()).sort(
        (a, b) => turned[a][major] - turned[b][major] || turned[a][minor] - turned[b][minor],
      );
      const ranks = new Int32Array(order.length);
      order.forEach((cell, rank) => (ranks[cell] = rank));
      let [cut, width, cost] = [0, 0, 0];
      for (const cell of order) {
        for (let side = 3 * cell; side < 3 * cell + 3; side++) {
          if (this.neighbours[side] >= 0) cut += ranks[this.neighbours[side]] > ranks[cell] ? 1 : -1;
        }
        width = Math.max(width, cut);
        cost += 2 ** Math.min(cut, 1000);
      }
      return { ranks, width, cost };
    });
    return sweeps.reduce((best, sweep) => (sweep.cost < best.cost ? sweep : best));
  }

  private turned(image: number): Pair[] {
    return this.cells.map((cell) => turn(cell, image));
  }
}

export function pointsUp([x, y]: Pair): boolean {
  return (x + y) % 2 === 0;
}

export function sidesOf([x, y]: Pair): Pair[] {
  return [
    [x - 1, y],
    [x + 1, y],
    [x, pointsUp([x, y]) ? y + 1 : y - 1],
  ];
}
