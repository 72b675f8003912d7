import type { Puzzle } from "../puzzle.js";
import { examples } from "./examples.js";
import { type BoardSketch, LeaperView } from "./view.js";

export const leaper: Puzzle<BoardSketch> = {
  name: "leaper",
  title: "Leaper",
  question: "Which leapers can get from any square to every other?",
  forms: "A # diagram, FEN, algebraic squares, x,y pairs, CSV or JSON.",
  examples,
  blank: { text: "", sketch: { squares: [], form: "diagram", isDrawn: false } },
  createView: (edit) => new LeaperView(edit),
};
