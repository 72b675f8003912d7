import type { Puzzle } from "../puzzle.js";
import type { BoardModel } from "./board-text.js";
import { examples } from "./examples.js";
import { LeaperView } from "./view.js";

export const leaper: Puzzle<BoardModel> = {
  name: "leaper",
  title: "Leaper",
  heading: "Which leapers can get from any square to every other?",
  forms:
    "A size such as 8x8, a # diagram, FEN, algebraic squares, x,y pairs, CSV or JSON, or a grid of numbers with _ for a square that has none.",
  examples,
  blank: { text: "", model: { squares: [], clues: [], form: "diagram", isDrawn: false } },
  createView: (edit) => new LeaperView(edit),
};
