import type { TileAnswer } from "../../../schemas/tiling.js";
import { drawMap, listImages } from "../../core/shapes/shape.js";
import type { Obstacle } from "../../core/tiling/obstacles.js";
import { listed, plural, quote } from "../../notation/words.js";
import type { TilingScene } from "./text.js";

type Question = Omit<TilingScene, "tilings">;

/** A triangle's direction and a square's colour are the same argument, in other words. */
const colourWords = {
  triangle: { code: "direction_imbalance", first: "pointing up", second: "down" },
  square: { code: "colour_imbalance", first: "of one colour, if it is chequered,", second: "of the other" },
} as const;
const MAX_LISTED_DIFFERENCES = 3;

/** Says why there is no tiling, in words that a puzzler can check. */
export function explainNoTiling(obstacle: Obstacle, question: Question): TileAnswer["reason"] {
  const { grid } = question;
  const piece = obstacle.code === "piece_does_not_fit" && drawMap(grid, listImages(grid, obstacle.kind.cells)[0]);
  const code = obstacle.code === "imbalance" ? colourWords[grid.name].code : obstacle.code.replace("cell", grid.name);
  const reason = { code, detail: describe(obstacle, question), ...(piece && { piece }) };
  return reason as TileAnswer["reason"];
}

function describe(obstacle: Obstacle, { grid, cells, optional = [], laid = [], part, convert }: Question): string {
  const { name } = grid;
  const smaller =
    laid.length > 0 ? "A part of the outline that the laid pieces leave" : "A separate part of the outline";
  const subject = (area: number): string => (area === cells.length ? "The outline" : smaller);
  const orGaps = optional.length > 0 ? `, with the ${name}s that stay empty,` : "";
  switch (obstacle.code) {
    case "too_few_cells":
      return `The pieces have ${plural(obstacle.available, name)}, and ${optional.length > 0 ? `${obstacle.required} must be covered` : `the outline has ${cells.length}`}.`;
    case "too_many_cells":
      return `Every piece must be used, but they have ${obstacle.available} ${name}s, and the tray has ${cells.length}.`;
    case "sizes_do_not_add_up": {
      const sizes = listed(obstacle.sizes.toSorted((a, b) => a - b).map(String), "or");
      return `${subject(obstacle.area)} has ${plural(obstacle.area, name)}, and no choice of the pieces, of ${sizes} each${orGaps || ","} adds up to that.`;
    }
    case "imbalance": {
      const [[first, second], words] = [obstacle.counts, colourWords[name]];
      const facts = `${subject(first + second)} has ${plural(first, name)} ${words.first} and ${second} ${words.second}`;
      return `${facts}, and the pieces${orGaps} can make up ${describeDifferences(obstacle.differences, Math.abs(first - second))}.`;
    }
    case "piece_does_not_fit": {
      const { kind } = obstacle;
      const piece = kind.name === null ? `one of ${plural(kind.cells.length, name)}` : quote(kind.name);
      return `Every piece is needed, and ${piece}${kind.flips ? "" : ", which may not be turned over,"} fits nowhere ${laid.length > 0 ? "beside the laid pieces" : "in the outline"}.`;
    }
    case "uncovered_cell":
      return `No piece fits over the ${name} at [${convert(cells[obstacle.cell]).join(",")}].`;
    case "exhausted":
      return `Every possibility${part ? " in this share" : ""} was searched, and none is a tiling.`;
  }
}

/** Lists the possible differences up to the first that is more than `needed`, and at least a few. */
function describeDifferences(differences: readonly number[], needed: number): string {
  const beyond = differences.findIndex((difference) => difference > needed);
  if (beyond === -1) return `a difference of ${Math.max(...differences)} at most`;
  const shown = differences.slice(0, Math.max(beyond + 1, MAX_LISTED_DIFFERENCES)).map(String);
  const list = shown.length < differences.length ? `${shown.join(", ")} or more` : listed(shown, "or");
  return `only a difference of ${list}, and not ${needed}`;
}
