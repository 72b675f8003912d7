import type { TileAnswer } from "../../../schemas/tiling.js";
import { drawStarMap, listImages } from "../../core/shapes/shape.js";
import type { Obstacle } from "../../core/tiling/obstacles.js";
import type { TilingQuestion } from "../../core/tiling/service.js";
import { listed, plural, quote } from "../../notation/words.js";

/** Says why there is no tiling, in words that a puzzler can check. */
export function explainNoTiling(obstacle: Obstacle, question: TilingQuestion): TileAnswer["reason"] {
  const piece = obstacle.code === "piece_does_not_fit" && drawStarMap(listImages(obstacle.kind.triangles)[0]);
  return { code: obstacle.code, detail: describe(obstacle, question), ...(piece && { piece }) };
}

function describe(obstacle: Obstacle, { cells, optional = [], laid = [], part }: TilingQuestion): string {
  const smaller =
    laid.length > 0 ? "A part of the outline that the laid pieces leave" : "A separate part of the outline";
  const subject = (area: number): string => (area === cells.length ? "The outline" : smaller);
  const orGaps = optional.length > 0 ? ", with the triangles that stay empty," : "";
  switch (obstacle.code) {
    case "too_few_triangles":
      return `The pieces have ${plural(obstacle.available, "triangle")}, and ${optional.length > 0 ? `${obstacle.required} must be covered` : `the outline has ${cells.length}`}.`;
    case "too_many_triangles":
      return `Every piece must be used, but they have ${obstacle.available} triangles, and the tray has ${cells.length}.`;
    case "sizes_do_not_add_up": {
      const sizes = listed(obstacle.sizes.toSorted((a, b) => a - b).map(String), "or");
      return `${subject(obstacle.area)} has ${plural(obstacle.area, "triangle")}, and no choice of the pieces, of ${sizes} each${orGaps || ","} adds up to that.`;
    }
    case "direction_imbalance": {
      const { up, down, mostExcess } = obstacle;
      return `${subject(up + down)} has ${plural(up, "triangle")} pointing up and ${down} down, and the pieces${orGaps} can make up a difference of ${mostExcess} at most.`;
    }
    case "piece_does_not_fit": {
      const { name, triangles, flips } = obstacle.kind;
      const piece = name === null ? `one of ${plural(triangles.length, "triangle")}` : quote(name);
      return `Every piece is needed, and ${piece}${flips ? "" : ", which may not be turned over,"} fits nowhere ${laid.length > 0 ? "beside the laid pieces" : "in the outline"}.`;
    }
    case "uncovered_triangle":
      return `No piece fits over the triangle at [${cells[obstacle.cell].join(",")}].`;
    case "exhausted":
      return `Every possibility${part ? " in this share" : ""} was searched, and none is a tiling.`;
  }
}
