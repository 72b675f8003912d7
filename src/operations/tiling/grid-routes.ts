// Tile, challenge and outline each serve both grids. The service has a route for each grid, and elsewhere the grid is an option.
import { badOption } from "../../core/errors.js";
import type { Grid } from "../../core/shapes/service.js";
import { tileBody } from "../../read/body.js";
import { setNames, shapeNames } from "../../read/options/tiles.js";
import type { AnyOperation } from "../operation.js";

const rows = ["*******", "*****"];
const squareRows = ["####", "##.."];

/** These fields are the same in tile and in challenge. */
export const aboutOutlines = {
  notes: `In the outline, ? is a cell that may stay empty, and a group of one digit is a piece that is laid already.\n\nThe sets are ${setNames.join(", ")}.\n\nThe shapes are ${shapeNames.join(", ")}.`,
  attachment: { flag: "piece-file", description: "A shape of your own, drawn as the outline is. Repeat it for each." },
  example: { options: { pieces: "triamond:4" }, json: { map: rows }, text: `${rows.join("\n")}\n` },
};

/** `ofSquares` replaces fields of the route for squares. */
export function withGridRoutes<Defined extends AnyOperation>(
  operation: Defined,
  ofSquares: Partial<AnyOperation> = {},
): Defined {
  const routeFor = (grid: Grid["name"], fields: Partial<AnyOperation>): AnyOperation => ({
    ...operation,
    ...fields,
    read: (body, options, context) => {
      if ("grid" in options && options.grid !== grid) {
        const remedy = [
          "Leave out ",
          { option: "grid" },
          ". Triangles are under /polyiamond, and squares under /polyomino.",
        ];
        throw badOption("grid", `The grid of this route is ${grid}.`, remedy);
      }
      return operation.read(body, Object.assign(options, { grid }), context);
    },
  });
  const { name, summary, example } = operation;
  const triangles = routeFor("triangle", { body: tileBody, summary: summary.replace(" or polyominoes", "") });
  const squares = routeFor("square", {
    name: `polyomino${name[0].toUpperCase()}${name.slice(1)}`,
    path: `/polyomino/${name}`,
    summary: summary.replace("polyiamonds or ", ""),
    example: {
      options: example.options && { pieces: "trominoes" },
      json: { map: squareRows },
      text: `${squareRows.join("\n")}\n`,
    },
    ...ofSquares,
  });
  return { ...operation, routes: [triangles, squares] };
}
