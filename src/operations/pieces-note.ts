import { pieceNames } from "../read/options/piece.js";

export const PIECE_NAMES = `The names are ${pieceNames.join(", ")}.`;

export const PIECES_NOTE =
  "A piece is m,n, a name, or Betza's notation such as FC, R4, fsW or nN, or several of those joined by +. Write hawk:BN to give it a name. " +
  PIECE_NAMES;
