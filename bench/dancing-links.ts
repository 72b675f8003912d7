// The peer for tilings, in a thread of its own so that it can be stopped. It is given the plain matrix, with no symmetry.
import { parentPort, workerData } from "node:worker_threads";
import { DancingLinks } from "dancing-links";
import { Budget } from "../src/core/budget.js";
import { itemsOf } from "../src/core/tiling/matrix.js";
import { Outline } from "../src/core/tiling/outline.js";
import { listFamilies } from "../src/core/tiling/pieces.js";
import { placePieces } from "../src/core/tiling/placements.js";
import { readTileBody } from "../src/read/map/tile-body.js";
import { Warnings } from "../src/read/warnings.js";

const solvers = (workerData as { map: string[] }[]).map((value) => {
  const context = { maxSquares: Infinity, warnings: new Warnings() };
  const { grid, cells, kinds } = readTileBody({ kind: "json", value }, {}, context);
  const { matrix } = placePieces(new Outline(grid, cells), listFamilies(kinds), true, new Budget(Infinity));
  const solver = new DancingLinks<number>().createSolver({ columns: matrix.capacities.length });
  for (const option of matrix.weights.keys()) solver.addSparseConstraint(option, Array.from(itemsOf(matrix, option)));
  return solver;
});

// Each message asks for at most so many solutions of each body, and is answered with their total.
parentPort?.on("message", (most: number) => {
  parentPort?.postMessage(solvers.reduce((sum, solver) => sum + solver.find(most).length, 0));
});
parentPort?.postMessage("ready");
