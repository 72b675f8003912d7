import type { Pair } from "../../../schemas/common.js";
import { type Grid, rotationCountOf } from "../shapes/grid.js";
import { compareShapes, listImages, type Shape } from "../shapes/shape.js";

/** A kind of piece, as the caller gave it. */
export interface PieceKind {
  name: string | null;
  grid: Grid;
  cells: readonly Pair[];
  /** This is Infinity if any number may be used. */
  copies: number;
  flips: boolean;
}

/**
 * The kinds that have one shape, up to reflection. Copies of a shape are not told apart, so a tiling only has to keep
 * within what the kinds allow together: for each chirality (the shape or its mirror image), and for both.
 */
export interface Family {
  grid: Grid;
  size: number;
  /** The distinct rotations of each chirality. A shape that is its own mirror image has only one chirality. */
  chiralities: Shape[][];
  /** A kind that may not be turned over has the index of its chirality. */
  kinds: { kind: PieceKind; chirality?: number }[];
  /** This family stands for the cells that stay empty in a tray, and not for real pieces. */
  isGap?: boolean;
}

export function listFamilies(kinds: readonly PieceKind[]): Family[] {
  const families = new Map<string, Family>();
  for (const kind of kinds) {
    const { grid, cells } = kind;
    const [images, turnCount] = [listImages(grid, cells), rotationCountOf(grid)];
    const [own, mirrored] = [images.slice(0, turnCount), images.slice(turnCount)].map((shapes) =>
      shapes.sort(compareShapes).filter((shape, i) => i === 0 || compareShapes(shape, shapes[i - 1]) !== 0),
    );
    const order = compareShapes(own[0], mirrored[0]);
    const chiralities = order === 0 ? [own] : order < 0 ? [own, mirrored] : [mirrored, own];
    const family = families.get(String(chiralities[0][0])) ?? { grid, size: cells.length, chiralities, kinds: [] };
    families.set(String(chiralities[0][0]), family);
    family.kinds.push({ kind, chirality: kind.flips || order === 0 ? undefined : chiralities.indexOf(own) });
  }
  return Array.from(families.values());
}

/** Counts the copies that must have this chirality or, if none is given, the copies that may have either. */
export function copiesOf({ kinds }: Family, chirality?: number): number {
  return kinds.reduce((sum, member) => sum + (member.chirality === chirality ? member.kind.copies : 0), 0);
}

export function totalOf({ kinds }: Family): number {
  return kinds.reduce((sum, { kind }) => sum + kind.copies, 0);
}

export function areaOf(families: readonly Family[]): number {
  return families.reduce((sum, family) => sum + family.size * totalOf(family), 0);
}
