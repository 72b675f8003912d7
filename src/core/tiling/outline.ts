import type { Pair } from "../../../schemas/common.js";
import { colourOf, type Grid, neighboursOf, rotationCountOf } from "../shapes/grid.js";
import { turn } from "../shapes/shape.js";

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

/** The cells to fill, which are numbered in reading order. They may be far apart. */
export class Outline {
  readonly sideCount: number;
  /** Each cell has an entry for each of its sides: the cell beyond it, or -1 for none. */
  readonly neighbours: Int16Array;
  /** This has 1 for each cell of the first colour, and -1 for each of the second. */
  readonly signs: Int8Array;
  private images: Image[] | undefined;

  constructor(
    readonly grid: Grid,
    readonly cells: readonly Pair[],
  ) {
    const numbers = new Map(cells.map((cell, number) => [String(cell), number]));
    this.sideCount = grid.corners[0].length;
    const beyond = cells.flatMap((cell) => neighboursOf(grid, cell));
    this.neighbours = Int16Array.from(beyond, (cell) => numbers.get(String(cell)) ?? -1);
    this.signs = Int8Array.from(cells, (cell) => 1 - 2 * colourOf(cell));
  }

  /** An image gives a symmetry if it is a translation of the outline. The identity comes first. */
  listSymmetries(): Symmetry[] {
    const { grid, cells } = this;
    return this.listImages().flatMap(({ xs, ys, byRows }, image) => {
      const [dx, dy] = [xs[byRows[0]] - cells[0][0], ys[byRows[0]] - cells[0][1]];
      const fits = byRows.every((cell, rank) => xs[cell] - dx === cells[rank][0] && ys[cell] - dy === cells[rank][1]);
      const isAllowed = !grid.hasDirections || (dx + dy) % 2 === 0;
      return fits && isAllowed ? [{ images: ranksOf(byRows), reflects: image >= rotationCountOf(grid) }] : [];
    });
  }

  /** Lists the cells along the rows, and along the columns, of each image. */
  listOrders(): Uint16Array[] {
    return this.listImages().flatMap(({ byRows, byColumns }) => [byRows, byColumns]);
  }

  private listImages(): Image[] {
    this.images ??= this.grid.images.map((_matrix, image) => {
      const turned = this.cells.map((cell) => turn(this.grid, cell, image));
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
