import type { Pair } from "../../../schemas/common.js";
import type { ChallengeAnswer } from "../../../schemas/tiling.js";
import { neighboursOf } from "../../core/shapes/grid.js";
import { boundsOf } from "../../core/shapes/shape.js";
import { Inventory } from "../../core/tiling/inventory.js";
import { listFamilies } from "../../core/tiling/pieces.js";
import { plural } from "../../notation/words.js";
import { type Picture, sideOf, type Style } from "../picture.js";
import { drawLoosePieces, tilingPicture } from "./picture.js";
import { type TilingScene, tilingText, tilingVerdict } from "./text.js";

const DIGITS = "123456789";

export function challengeVerdict(answer: ChallengeAnswer): string {
  return answer.placed ? `${plural(answer.placed.length, "piece")} laid` : tilingVerdict(answer);
}

/** Writes the outline with the laid pieces as digits, in the form that the tile operation reads. */
export function challengeText(answer: ChallengeAnswer, scene: TilingScene): string[] {
  if (answer.placed === null) return tilingText(answer, scene);
  const { grid, cells, optional = [], laid = [] } = scene;
  const bounds = boundsOf(cells);
  // A triangle keeps its direction only if it moves by an even number of columns and rows together.
  const left = bounds.left - (grid.hasDirections ? (bounds.left + bounds.top) & 1 : 0);
  const rows = Array.from({ length: bounds.height }, (): string[] => []);
  const write = (some: readonly Pair[], sign: string): void => {
    for (const [x, y] of some) rows[y - bounds.top][x - left] = sign;
  };
  write(cells, grid.sign);
  write(optional, "?");
  chooseDigits(scene).forEach((digit, piece) => {
    write(laid[piece], digit);
  });
  // Dots keep a row of squares from being taken for a list of numbers, and an empty row from being lost.
  return rows.map(
    (row) => Array.from(row, (sign?: string) => sign ?? (grid.hasDirections ? " " : ".")).join("") || ".",
  );
}

/**
 * Gives the laid pieces digits in turn, such that no two which touch have the same. A planar map always has a piece with
 * at most five neighbours, so the pieces can be put in an order in which each has a digit left.
 */
function chooseDigits({ grid, laid = [] }: TilingScene): string[] {
  const pieceAt = new Map(laid.flatMap((cells, piece) => cells.map((cell) => [String(cell), piece] as const)));
  const touching = laid.map((cells) => [
    ...new Set(cells.flatMap((cell) => neighboursOf(grid, cell).flatMap((other) => pieceAt.get(String(other)) ?? []))),
  ]);
  const waiting = new Set(laid.keys());
  const order: number[] = [];
  while (waiting.size > 0) {
    const last =
      [...waiting].findLast((piece) => touching[piece].filter((other) => waiting.has(other)).length < DIGITS.length) ??
      0;
    waiting.delete(last);
    order.unshift(last);
  }
  const digits = new Array<string>(laid.length);
  for (const piece of order) {
    const inTurn = Array.from(DIGITS.slice(piece % DIGITS.length) + DIGITS);
    [digits[piece]] = inTurn.filter((digit) => touching[piece].every((other) => digits[other] !== digit));
  }
  return digits;
}

export function challengePicture(answer: ChallengeAnswer, scene: TilingScene, style: Style): Picture {
  if (answer.placed === null && style.view !== "cut") {
    const picture = tilingPicture(answer, scene, { ...style, view: "answer" });
    const title = `No puzzle was set. ${picture.title}`;
    return { ...picture, title, verdict: title };
  }
  const picture = tilingPicture(answer, scene, style);
  if (style.view !== "puzzle") return { ...picture, title: "A tiling challenge: the solution" };
  const pieceSet = drawLoosePieces(new Inventory(listFamilies(scene.kinds)), sideOf(style), style);
  return { ...picture, title: "A tiling challenge", caption: `${picture.caption} There is one solution.`, pieceSet };
}
