import { armyPieces, namedPieces } from "../../src/notation/piece-names.js";

// prettier-ignore
const leapers = [
  "wazir", "ferz", "dabbaba", "knight", "alfil", "threeleaper", "camel",
  "zebra", "fourleaper", "giraffe", "tripper", "antelope", "commuter", "flamingo",
];
/** In Betza's notation a doubled letter means a rider. */
const isRider = (name: string): boolean => /([A-Z])\1/.test(namedPieces[name]);

/** The menu lists every piece that the service knows by name, grouped by kind. */
export const pieceMenu = {
  Leapers: leapers,
  Compounds: Object.keys(namedPieces).filter((name) => !isRider(name)),
  Riders: Object.keys(namedPieces).filter(isRider),
  "Chess, shogi, xiangqi and others": Object.keys(armyPieces),
};
