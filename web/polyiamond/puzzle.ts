import type { Puzzle } from "../puzzle.js";
import { asText } from "../words.js";
import type { OutlineModel } from "./outline-text.js";
import { PolyiamondView } from "./view.js";

export const polyiamond: Puzzle<OutlineModel> = {
  name: "polyiamond",
  title: "Polyiamond",
  heading: "Do the triangles make one piece, with no hole?",
  forms:
    "A star map, as text or JSON: * is a triangle, and a space or a dot is none. The top-left one points up. For a tiling, ? may stay empty, and a group of one digit is a pinned piece.",
  examples: [
    {
      title: "Star with a hole",
      text: asText([
        "...............",
        ".........*.....",
        "........***....",
        "....***********",
        ".....***...***.",
        ".....***...***.",
        "....***********",
        "........***....",
        ".........*.....",
      ]),
    },
    { title: "Sphinx", text: asText(["...........", "...........", "...........", ".......*...", "......*****"]) },
    {
      title: "Three pieces",
      text: asText(["..............", "...*......***.", "..***.....***.", "..............", ".....******..."]),
    },
    {
      title: "A rhombus to tile",
      text: asText([
        "......************",
        ".....************.",
        "....************..",
        "...************...",
        "..************....",
        ".************.....",
      ]),
    },
    { title: "The smallest hole", text: asText(["** **", "*****"]) },
    { title: "Touching at a corner", text: asText([".........", ".........", "......*.*"]) },
  ],
  blank: { text: "", model: { cells: [], signs: new Map() } },
  createView: (edit) => new PolyiamondView(edit),
};
