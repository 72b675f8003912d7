import type { Puzzle } from "../puzzle.js";
import { asText } from "../words.js";
import { type OutlineModel, writeJson } from "./model.js";

const calendar = writeJson({
  map: [".#####.", "######.", "#######", "#######", "#######", "###.###", "###...."],
  pieces: [{ name: "rectangle", map: ["###", "###"] }],
});
const calendarShapes = Array.from("LNPUVYZ", (letter) => ({ name: `${letter}-pentomino`, copies: 1 }));

export const tiling: Puzzle<OutlineModel> = {
  name: "tiling",
  title: "Tiling",
  heading: "How can the pieces fill this outline?",
  forms:
    "Triangles are a star map. Squares are drawn in #, or are any board, such as 10x6. A ? may stay empty, and a group of one digit is a pinned piece. In JSON, pieces of your own stand beside the map.",
  examples: [
    {
      title: "The hexiamonds' rhombus",
      text: asText([6, 5, 4, 3, 2, 1].map((indent) => ".".repeat(indent) + "*".repeat(12))),
    },
    { title: "The pentominoes", grid: "square", text: asText(Array<string>(6).fill("#".repeat(10))) },
    { title: "A calendar, open at 25 January", grid: "square", text: calendar, pieces: "none", shapes: calendarShapes },
    {
      title: "A tray with room to spare",
      grid: "square",
      text: asText(Array<string>(3).fill("?".repeat(7))),
      pieces: "tetrominoes",
    },
  ],
  blank: { text: "", model: { cells: [], optional: [], laid: [] } },
};
