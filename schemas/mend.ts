import type { Static } from "typebox";
import * as Type from "typebox";
import { closed, count, envelope, nullable, Pair } from "./common.js";
import { boardOptions, BoardSummary, captures, includeBoard, PieceLeaps, PieceName, ReachOptions } from "./leaper.js";
import { searchOptions } from "./search.js";

export const MendOptions = Type.Object(
  {
    leap: ReachOptions.properties.leap,
    captures,
    effort: searchOptions.effort,
    include: includeBoard,
    ...boardOptions,
  },
  closed,
);

export const MendAnswer = Type.Object({
  added: nullable(
    Type.Array(Pair),
    "The squares to add, by y and then x. It is empty if the piece covers the board already, and null if no squares would do.",
  ),
  minimal: Type.Boolean({ description: "It is proved that no fewer squares will do." }),
  fen: Type.Optional(nullable(Type.String(), "With `include=fen`: the mended board, where there is one.")),
  regionCount: count("The piece's regions before the board is mended."),
  name: PieceName,
  leaps: PieceLeaps,
  board: BoardSummary,
  ...envelope,
});
export type MendAnswer = Static<typeof MendAnswer>;
