import type { Pair } from "../../../schemas/common.js";
import { IMAGE_COUNT, ROTATION_COUNT, turn } from "../shapes/shape.js";

/** A rotation or reflection that leaves an outline as it is. */
export interface Symmetry {
  /** The cell that each cell is moved to. */
  images: Uint16Array;
  reflects: boolean;
}

/** A rotation or reflection of an outline, with the coordinates of each cell in it and the cells in two orders. */
interface Image {
  xs: number[];
  ys: number[];
  byRows: Uint16Array;
  byColumns: Uint16Array;
}

/** The triangles to fill, called cells, which are numbered in reading order. They may be far apart. */
export class Outline {
  /** Each cell has three entries: the cells to its left, to its right and across its base, with -1 for none. */
  readonly neighbours: Int16Array;
  readonly upCells: number[] = [];
  readonly downCells: number[] = [];
  private images: Image[] | undefined;

  constructor(readonly cells: readonly Pair[]) {
    const numbers = new Map(cells.map((cell, number) => [String(cell), number]));
    this.neighbours = Int16Array.from(cells.flatMap(sidesOf), (cell) => numbers.get(String(cell)) ?? -1);
    cells.forEach((cell, number) => (pointsUp(cell) ? this.upCells : this.downCells).push(number));
  }

  /** An image gives a symmetry if it is a translation of the outline. The identity comes first. */
  listSymmetries(): Symmetry[] {
    const { cells } = this;
    return this.listImages().flatMap(({ xs, ys, byRows }, image) => {
      const [dx, dy] = [xs[byRows[0]] - cells[0][0], ys[byRows[0]] - cells[0][1]];
      const fits = byRows.every((cell, rank) => xs[cell] - dx === cells[rank][0] && ys[cell] - dy === cells[rank][1]);
      return fits && (dx + dy) % 2 === 0 ? [{ images: ranksOf(byRows), reflects: image >= ROTATION_COUNT }] : [];
    });
  }

  /** Lists the cells along the rows, and along the columns, of each image. */
  listOrders(): Uint16Array[] {
    return this.listImages().flatMap(({ byRows, byColumns }) => [byRows, byColumns]);
  }

  private listImages(): Image[] {
    this.images ??= Array.from({ length: IMAGE_COUNT }, (_, image) => {
      const turned = this.cells.map((cell) => turn(cell, image));
      const [xs, ys] = [turned.map((cell) => cell[0]), turned.map((cell) => cell[1])];
      const byRows = turned.map((_, cell) => cell).sort((a, b) => ys[a] - ys[b] || xs[a] - xs[b]);
      const byColumns = byRows.toSorted((a, b) => xs[a] - xs[b]);
      return { xs, ys, byRows: new Uint16Array(byRows), byColumns: new Uint16Array(byColumns) };
    });
    return this.images;
  }
}

/** Gives each cell's place in an order of the cells. */
export function ranksOf(order: Uint16Array): Uint16Array {
  const ranks = new Uint16Array(order.length);
  for (let rank = 0; rank < order.length; rank++) ranks[order[rank]] = rank;
  return ranks;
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
