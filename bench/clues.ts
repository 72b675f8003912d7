import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Level } from "../schemas/tours.js";
import { seededRandom } from "../src/core/random.js";
import { levels } from "../src/core/tours/grade/rules.js";
import { clues } from "../src/operations/tours/clues.js";
import { run } from "../src/operations/run.js";
import { chooseClues, type Clue, type CluesAnswer, findTour, type TourAnswer } from "../src/index.js";
import {
  ask,
  judge,
  median,
  printHeader,
  printRow,
  send,
  spread,
  startPython,
  timeInTurn,
  timeOnce,
  withServer,
} from "./harness.js";

const HIDDEN_TOURS = 1000;
const SEEDS = 20;

export async function benchPuzzles(): Promise<void> {
  const file = readFileSync(new URL("../../test/cases/puzzles.json", import.meta.url));
  const puzzles = JSON.parse(file.toString()) as { leap: string; board: string[] }[];
  printHeader("Numbered boards against CP-SAT", "Work", "Requests, ms", "CP-SAT, ms", "Times as fast", "Target");
  await withServer(async ({ url }) => {
    const solveAll = async (): Promise<unknown[]> => {
      const counts = [];
      for (const { leap, board } of puzzles) {
        const body = Buffer.from(board.join("\n"));
        counts.push((await ask<TourAnswer>(`${url}/leaper/tour?limit=2&leap=${leap}`, body)).tours?.length);
      }
      return counts;
    };
    const [ours] = await timeInTurn(solveAll);
    const solver = startPython("puzzles", file);
    // The first call also pays for the imports.
    assert.deepEqual(await solver.solve(), await solveAll());
    const [theirs] = await timeOnce(solver.solve).finally(solver.stop);
    const name = `\`limit=2\` on ${puzzles.length} puzzles`;
    printRow(name, spread(ours), theirs.toFixed(0), ...judge(theirs / median(ours), "≥", 50));
  });
}

export async function benchClues(): Promise<void> {
  await withServer(async ({ url }) => {
    printHeader("Numbered boards at effort 1", "Work", "Tries", "Slowest, ms", "Fraction done", "Target");
    const tryAll = async (
      name: string,
      tries: number,
      target: number,
      work: (seed: number) => Promise<boolean>,
    ): Promise<void> => {
      const results = [];
      for (let seed = 1; seed <= tries; seed++) results.push(await timeOnce(() => work(seed)));
      const fraction = results.filter(([, isDone]) => isDone).length / tries;
      printRow(name, tries, Math.max(...results.map(([ms]) => ms)).toFixed(0), ...judge(fraction, "≥", target));
    };
    await tryAll("Solve a knight's 8 × 8 with 2 to 63 clues", HIDDEN_TOURS, 1, async (seed) => {
      const body = Buffer.from(JSON.stringify({ board: "8x8", clues: hideNumbers(seed) }));
      return (await ask<TourAnswer>(`${url}/leaper/tour`, body)).exists === true;
    });
    const set = (leap: string, size: string, level: Level, symmetric: boolean): Promise<void> =>
      tryAll(`Set ${level}: ${leap}, ${size}${symmetric ? ", symmetric" : ""}`, SEEDS, 0.95, async (seed) => {
        const query = `leap=${leap}&level=${level}&seed=${seed}&symmetric=${symmetric}`;
        return (await ask<CluesAnswer>(`${url}/leaper/clues?${query}`, Buffer.from(size))).grade === level;
      });
    for (const leap of ["wazir", "king", "knight"]) {
      for (const level of levels) for (const symmetric of [false, true]) await set(leap, "9 × 9", level, symmetric);
      for (const level of levels.slice(0, 2)) await set(leap, "20 × 20", level, false);
    }

    printHeader("Setting a knight's puzzle", "Board", "Level", "Most of the budget spent", "Target");
    for (const side of [9, 12]) {
      for (const level of levels.slice(0, 3)) {
        const fractions = Array.from({ length: SEEDS }, (_, seed) => fractionSpent(side, level, seed + 1));
        printRow(`${side} × ${side}`, level, ...judge(Math.max(...fractions), "≤", 0.1));
      }
    }

    printHeader("Checking a tour", "Squares", "Request, ms", "`JSON.parse`, ms", "Ratio", "Target");
    const text = JSON.stringify({ tour: findTour("1000x1000", { closed: true }).tour });
    const body = Buffer.from(text);
    assert.equal((await ask<TourAnswer>(`${url}/leaper/tour`, body)).exists, true);
    const [ours, parse] = await timeInTurn(
      () => send(`${url}/leaper/tour`, body),
      () => JSON.parse(text),
    );
    printRow("1,000,000", spread(ours), spread(parse), ...judge(median(ours) / median(parse), "≤", 2));
  });
}

/** Keeps from 2 to 63 of the numbers of a random knight's tour. */
function hideNumbers(seed: number): Clue[] {
  const random = seededRandom(seed);
  const kept = chooseClues("8x8", { seed, atLeast: 64 }).clues ?? [];
  while (kept.length > 2 + (seed % 62)) kept.splice(random(kept.length), 1);
  return kept;
}

/** Progress is the fraction of a budget that is spent, and is reported every third of a percent. */
function fractionSpent(side: number, level: Level, seed: number): number {
  let most = 0;
  const onProgress = (fraction: number): void => {
    most = Math.max(most, fraction);
  };
  run(clues, {
    body: { kind: "unchecked", value: `${side}x${side}` },
    options: { level, seed },
    maxSquares: Infinity,
    onProgress,
  });
  return most;
}
