import assert from "node:assert/strict";
import { seededRandom } from "../src/core/random.js";
import type { CompareAnswer, MendAnswer, Pair } from "../src/index.js";
import {
  ask,
  judge,
  median,
  printHeader,
  printRow,
  spread,
  startPython,
  timeInTurn,
  timeOnce,
  withServer,
} from "./harness.js";
import { frame, rectangle, seeded } from "./inputs.js";

const SHOGI_PIECES = ["shogi-pawn", "lance", "shogi-knight", "silver", "gold", "king"];
const MENDED_BOARDS = 200;

/** Makes a spiral corridor that is one square wide. */
function spiral(length: number): Pair[] {
  const squares: Pair[] = [[0, 0]];
  for (let turn = 0; squares.length < length; turn++) {
    for (let step = 0; step < 2 + 2 * (turn >> 1); step++) {
      const [x, y] = squares[squares.length - 1];
      squares.push([x + [1, 0, -1, 0][turn % 4], y + [0, 1, 0, -1][turn % 4]]);
    }
  }
  return squares.slice(0, length);
}

export async function benchCompare(): Promise<void> {
  const random = seeded();
  const open = { full: rectangle(100, 100), "2% pits": rectangle(100, 100, () => random() > 0.02) };
  const ring = rectangle(1600, 1600, (x, y) => Math.abs(Math.hypot(x - 800, y - 800) - 790) < 1);
  const hard = {
    spiral: spiral(10_000),
    line: rectangle(10_000, 1),
    "frame 1 thick": frame(1, 10_000),
    "round ring 2 thick": ring,
  };

  await withServer(async ({ url }) => {
    printHeader("The knight's diameter on 100 × 100", "Board", "Request, ms", "SciPy, ms", "Times as fast", "Target");
    for (const [name, squares] of Object.entries(open)) {
      const body = Buffer.from(JSON.stringify(squares));
      const compare = (): Promise<CompareAnswer> => ask(`${url}/leaper/compare?piece=knight`, body);
      const sciPy = startPython("compare", body);
      const { diameter } = (await compare()).pieces[0];
      const [ours] = await timeInTurn(compare);
      const [theirs, expected] = await timeOnce(sciPy.solve).finally(sciPy.stop);
      assert.deepEqual({ diameter }, expected);
      printRow(name, spread(ours), theirs.toFixed(0), ...judge(theirs / median(ours), "≥", 30));
    }

    printHeader("Six shogi pieces on 100 × 100", "Board", "Request, ms", "SciPy, ms", "Times as fast", "Target");
    for (const [name, squares] of Object.entries(open)) {
      const query = SHOGI_PIECES.map((piece) => `piece=${piece}`).join("&");
      const body = Buffer.from(JSON.stringify(squares));
      const compare = (): Promise<CompareAnswer> => ask(`${url}/leaper/compare?${query}`, body);
      const sciPy = startPython("shogi", body);
      const measures = (await compare()).pieces.map(({ regionCount, diameter }) => [regionCount, diameter]);
      const [ours] = await timeInTurn(compare);
      const [theirs, expected] = await timeOnce(sciPy.solve).finally(sciPy.stop);
      assert.deepEqual(measures, expected);
      printRow(name, spread(ours), theirs.toFixed(0), ...judge(theirs / median(ours), "≥", 20));
    }

    printHeader("The default dozen on 10,000 squares", "Board", "Request, ms", "Fraction of the default timeout");
    for (const [name, squares] of Object.entries({ ...open, ...hard })) {
      const [ms] = await timeOnce(() => ask(`${url}/leaper/compare`, Buffer.from(JSON.stringify(squares))));
      printRow(name, ms.toFixed(0), `${(ms / 300).toFixed(0)}%`);
    }
  });
}

export async function benchArmy(): Promise<void> {
  await withServer(async ({ url }) => {
    printHeader("Reach on a million squares", "Board", "Gold, ms", "Rook, ms", "Ratio", "Target");
    const body = Buffer.from(JSON.stringify(rectangle(1000, 1000)));
    const [gold, rook] = await timeInTurn(
      ...["gold", "rook"].map((leap) => () => ask(`${url}/leaper/reach?leap=${leap}`, body)),
    );
    printRow("full", spread(gold), spread(rook), ...judge(median(gold) / median(rook), "≤", 3));

    printHeader(
      "Mending 12 × 12 with a quarter missing",
      "Piece",
      "Boards",
      "Most regions",
      "Slowest, ms",
      "Fraction `minimal`",
      "Target",
    );
    for (const leap of ["knight", "zebra"]) {
      const results: [ms: number, answer: MendAnswer][] = [];
      for (let seed = 1; seed <= MENDED_BOARDS; seed++) {
        const [random, squares] = [seededRandom(seed), rectangle(12, 12)];
        while (squares.length > 108) squares.splice(random(squares.length), 1);
        results.push(
          await timeOnce(() =>
            ask<MendAnswer>(`${url}/leaper/mend?leap=${leap}`, Buffer.from(JSON.stringify(squares))),
          ),
        );
      }
      const mostRegions = Math.max(...results.map(([, { regionCount }]) => regionCount));
      const fraction = results.filter(([, { minimal }]) => minimal).length / MENDED_BOARDS;
      printRow(
        leap,
        MENDED_BOARDS,
        mostRegions,
        Math.max(...results.map(([ms]) => ms)).toFixed(0),
        ...judge(fraction, "≥", 0.9),
      );
    }
  });
}
