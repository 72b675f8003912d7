import { blankBoard } from "../board/model.js";
import type { BoardModel } from "../board/text.js";
import type { Puzzle } from "../puzzle.js";
import { asText } from "../words.js";

const lend = (piece: string): { piece: string; isPieceLent: true } => ({ piece, isPieceLent: true });

export const leaper: Puzzle<BoardModel> = {
  name: "leaper",
  title: "Leaper",
  heading: "Which leapers can get from any square to every other?",
  forms: "A size such as 8x8, a # diagram, FEN, algebraic squares, x,y pairs, CSV or JSON.",
  examples: [
    {
      title: "A ring",
      text: asText(["........", "...###..", "..#####.", ".###.###", ".##...##", ".###.###", "..#####.", "...###.."]),
      ...lend("knight"),
    },
    {
      title: "Islands, and no leaper",
      text: asText(["........", ".###.###", ".###.###", ".##...##", "........", ".##...##", ".###.###", ".###.###"]),
    },
    { title: "Chessboard (FEN)", text: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w\n", ...lend("knight") },
    {
      title: "Ferz and camel (pairs)",
      text: asText(["(1,1) (5,1)", "(2,2) (4,2) (6,2)", "(3,3) (5,3) (7,3)", "(2,4) (4,4)", "(5,5)"]),
    },
    { title: "A stranded knight", text: "3/3/3\n", ...lend("knight") },
    { title: "A staircase (algebraic)", text: "b2 c3 d3 e4 f4 g5\n" },
    { title: "A gold general among lakes", text: "6/6/2**2/6/6\n", ...lend("gold") },
    { title: "Far apart (JSON)", text: "[[0,0],[110,340],[450,230],[560,570]]\n" },
  ],
  blank: blankBoard,
};
