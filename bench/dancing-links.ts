// The peer for tilings, in a thread of its own so that it can be stopped. It is given the plain matrix, with no symmetry.
import { parentPort, workerData } from "node:worker_threads";
import { DancingLinks } from "dancing-links";
import { Budget } from "../src/core/budget.js";
import { trianglesOf } from "../src/core/shapes/shape.js";
import { itemsOf } from "../src/core/tiling/matrix.js";
import { Outline } from "../src/core/tiling/outline.js";
import { listFamilies } from "../src/core/tiling/pieces.js";
import { placePieces } from "../src/core/tiling/placements.js";
import { chooseKinds } from "../src/read/options/tiles.js";

const cells = trianglesOf(workerData as string[]);
const { matrix } = placePieces(
  new Outline(cells),
  listFamilies(chooseKinds([], cells.length, cells.length)),
  true,
  new Budget(Infinity),
);
const solver = new DancingLinks<number>().createSolver({ columns: matrix.capacities.length });
for (const option of matrix.weights.keys()) solver.addSparseConstraint(option, Array.from(itemsOf(matrix, option)));

// Each message asks for at most so many solutions.
parentPort?.on("message", (most: number) => {
  parentPort?.postMessage(solver.find(most).length);
});
parentPort?.postMessage("ready");
