import type { Pair } from "../../../../schemas/common.js";
import { compareShapes, IMAGE_COUNT, ROTATION_COUNT, type Shape, ShapeImages } from "../shapes/shape.js";

/** A kind of piece, as the caller gave it. */
export interface Kind {
  name: string | null;
  /** One piece, in which [0,0] would point up. */
  triangles: readonly Pair[];
  /** Infinity for any number. */
  copies: number;
  flips: boolean;
}

/**
 * The kinds that are one shape, turned over or not. Copies of a shape are not told apart, so a tiling only has to keep
 * within what they allow together: of each hand, and of both.
 */
export interface Family {
  size: number;
  /** The distinct rotations of each hand. A shape that is its own mirror image has one hand. */
  hands: Shape[][];
  /** With the hand that each is held to, if it is. */
  kinds: { kind: Kind; hand?: number }[];
}

export function listFamilies(kinds: readonly Kind[]): Family[] {
  const families = new Map<string, Family>();
  for (const kind of kinds) {
    const shapeImages = ShapeImages.of(kind.triangles);
    const images = Array.from({ length: IMAGE_COUNT }, (_, image) => shapeImages.draw(image));
    const [own, mirrored] = [images.slice(0, ROTATION_COUNT), images.slice(ROTATION_COUNT)].map((shapes) =>
      shapes.sort(compareShapes).filter((shape, i) => i === 0 || compareShapes(shape, shapes[i - 1]) !== 0),
    );
    const order = compareShapes(own[0], mirrored[0]);
    const hands = order === 0 ? [own] : order < 0 ? [own, mirrored] : [mirrored, own];
    const family = families.get(String(hands[0][0])) ?? { size: kind.triangles.length, hands, kinds: [] };
    families.set(String(hands[0][0]), family);
    family.kinds.push({ kind, hand: kind.flips || order === 0 ? undefined : hands.indexOf(own) });
  }
  return Array.from(families.values());
}

/** The copies that are held to this hand, or with none, those that are free. */
export function copiesOf({ kinds }: Family, hand?: number): number {
  return kinds.reduce((sum, held) => sum + (held.hand === hand ? held.kind.copies : 0), 0);
}

export function totalOf({ kinds }: Family): number {
  return kinds.reduce((sum, { kind }) => sum + kind.copies, 0);
}

export function isOwnMirrorImage(families: readonly Family[]): boolean {
  return families.every((family) => copiesOf(family, 0) === copiesOf(family, 1));
}
