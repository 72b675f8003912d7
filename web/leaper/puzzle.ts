import type { Puzzle } from "../puzzle.js";
import { examples } from "./examples.js";
import { type BoardModel, LeaperView } from "./view.js";

export const leaper: Puzzle<BoardModel> = {
  name: "leaper",
  title: "Leaper",
  heading: "Which leapers can get from any square to every other?",
  forms: "A size such as 8x8, a # diagram, FEN, algebraic squares, x,y pairs, CSV or JSON.",
  examples,
  blank: { text: "", model: { squares: [], form: "diagram", isDrawn: false } },
  createView: (edit) => new LeaperView(edit),
};
