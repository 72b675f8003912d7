import { blankBoard } from "../board/model.js";
import type { BoardModel } from "../board/text.js";
import type { Puzzle } from "../puzzle.js";
import { asText } from "../words.js";

/** These are the usual puzzles, by the piece that moves from each number to the next. */
export const kinds = { king: "Hidato", wazir: "Numbrix", knight: "Knight's puzzle" };

export const numbers: Puzzle<BoardModel> = {
  name: "numbers",
  title: "Numbers",
  heading: "Can you number the squares, each one move from the last?",
  forms:
    "A grid of numbers as it is printed, with _ for a square that has none and * for no square. To set a puzzle, any board will do, such as 9x9.",
  examples: [
    {
      title: "An easy Hidato",
      piece: "king",
      text: asText([
        " _ 10  8  6  4  _",
        " _  _ 16  _  _  2",
        " _  _  _ 18 21  1",
        " _ 14 36  _ 20  _",
        "32 34  _ 27 26  _",
        " _ 30  _  _  _ 25",
      ]),
    },
    {
      title: "A medium Numbrix",
      piece: "wazir",
      text: asText([
        "15  _ 27  _ 29  _  _",
        " _  _  _  _  _  _  _",
        " _  _  _  _  _ 36 35",
        "12  _  _  _  _  _ 44",
        " 9 10  _  _  _  _  _",
        " _  _  _  _  _  _  _",
        " _  _  1  _ 49  _ 47",
      ]),
    },
    {
      title: "A hard knight's puzzle",
      piece: "knight",
      text: asText([
        " _  _  _ 23  _  _",
        " _  _  _  _  _  _",
        "10  _  _  _  6  _",
        " _  _  3  _  _ 36",
        " _  _  _  _  _  _",
        " _  _  1  8  _ 20",
      ]),
    },
    { title: "An empty board", piece: "king", text: "9x9\n" },
  ],
  blank: blankBoard,
};
