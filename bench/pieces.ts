import assert from "node:assert/strict";
import type { CompareAnswer, Pair } from "../src/index.js";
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

    printHeader("The default dozen on 10,000 squares", "Board", "Request, ms", "Fraction of the default timeout");
    for (const [name, squares] of Object.entries({ ...open, ...hard })) {
      const [ms] = await timeOnce(() => ask(`${url}/leaper/compare`, Buffer.from(JSON.stringify(squares))));
      printRow(name, ms.toFixed(0), `${(ms / 300).toFixed(0)}%`);
    }
  });
}
