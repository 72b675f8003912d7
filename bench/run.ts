import { cpus } from "node:os";
import { benchBatch } from "./batch.js";
import { benchClues, benchPuzzles } from "./clues.js";
import { benchChessboard, benchCounts } from "./counts.js";
import { benchFullQueue, benchScaling, benchWorstCases } from "./memory.js";
import { benchArmy, benchCompare } from "./pieces.js";
import { benchAgainstSciPy, benchCatalog, benchLeaper, benchStart, benchThroughput } from "./speed.js";
import { benchGiven, benchHexagon, benchPolyominoes, benchTilings } from "./tilings.js";
import { benchCircuit, benchTours } from "./tours.js";

const parts: Record<string, (() => Promise<void>) | undefined> = {
  leaper: benchLeaper,
  scipy: benchAgainstSciPy,
  compare: benchCompare,
  army: benchArmy,
  tours: benchTours,
  circuit: benchCircuit,
  counts: benchCounts,
  chessboard: benchChessboard,
  clues: benchClues,
  puzzles: benchPuzzles,
  tilings: benchTilings,
  polyominoes: benchPolyominoes,
  given: benchGiven,
  hexagon: benchHexagon,
  batch: benchBatch,
  throughput: benchThroughput,
  start: benchStart,
  catalog: benchCatalog,
  scaling: benchScaling,
  awkward: benchWorstCases,
  queue: benchFullQueue,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
  const part = parts[name];
  if (part === undefined) throw new Error(`The parts are ${Object.keys(parts).join(", ")}, and not ${name}`);
  await part();
}
