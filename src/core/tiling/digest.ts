// The parts of a count add up only if they split one search in one way. A digest of all that decides the split lets the
// caller check that. It guards against mistakes and not against forgery, so a simple hash will do.
import type { Pair } from "../../../schemas/common.js";
import { type Given, NOT_LAID } from "./given.js";
import { listFamilies, type PieceKind } from "./pieces.js";

/**
 * Raise this with any change that moves a tiling from one part to another, such as a new order of options or a new rule
 * for branching. test/tiling/schedule.test.js holds some parts' counts beside their digests, and so fails after such a change.
 */
const SPLIT_VERSION = 1;

/** The order of the pieces is digested, since it changes the split. Their names and the order of laid pieces do not. */
export function digestQuestion(
  cells: readonly Pair[],
  given: Given,
  kinds: readonly PieceKind[],
  parts: number,
): string {
  const { laidOn, isOptional } = given;
  const laidInReadingOrder = [...new Set(laidOn)];
  const outline = cells.map((cell, i) => [
    cell,
    isOptional[i],
    laidOn[i] !== NOT_LAID && laidInReadingOrder.indexOf(laidOn[i]),
  ]);
  const pieces = listFamilies(kinds).map((family) => [
    String(family.chiralities[0][0]),
    family.kinds.map(({ kind, chirality }) => [String(kind.copies), chirality]),
  ]);
  return fnv1a(JSON.stringify([SPLIT_VERSION, kinds[0].grid.name, parts, outline, pieces]));
}

/** The 64-bit FNV-1a hash of an ASCII text, as 16 hexadecimal digits. */
function fnv1a(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let i = 0; i < text.length; i++) hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(i))) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
