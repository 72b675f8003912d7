import type { Pair } from "../../schemas/common.js";
import type { Puzzle } from "../puzzle.js";
import { asText } from "../words.js";

export const polyiamond: Puzzle<readonly Pair[]> = {
  name: "polyiamond",
  title: "Polyiamond",
  heading: "Do the triangles make one piece, with no hole?",
  forms: "A star map, as text or JSON: * is a triangle, and a space or a dot is none. The top-left one points up.",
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
    { title: "The smallest hole", text: asText(["** **", "*****"]) },
    { title: "Touching at a corner", text: asText([".........", ".........", "......*.*"]) },
  ],
  blank: { text: "", model: [] },
};
