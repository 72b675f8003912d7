import { pieceNames } from "../read/options/piece.js";

export const PIECES_NOTE =
  "A piece is m,n, a name, or Betza's notation such as FC, NN or R4, or several of those joined by +. " +
  `The names are ${pieceNames.join(", ")}.`;
