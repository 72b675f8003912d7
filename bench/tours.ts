import assert from "node:assert/strict";
import type { Pair, TourAnswer } from "../src/index.js";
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
import { seededRandom } from "../src/core/random.js";
import { frame, rectangle, seeded } from "./inputs.js";
import { watchMemory } from "./memory.js";

/** The pits are dominoes, so that the colours stay equal, and keep off the edge, so that no corner is cut off. */
function pitted(fraction: number): Pair[] {
  const random = seeded();
  const pits = new Set<number>();
  while (pits.size < fraction * 1e6) {
    const place = 1000 * Math.floor(5 + 990 * random()) + 2 * Math.floor(3 + 494 * random());
    pits.add(place).add(place + 1);
  }
  return rectangle(1000, 1000, (x, y) => !pits.has(1000 * y + x));
}

const full = (): Pair[] => rectangle(1000, 1000);

const tours: [name: string, query: string, target: number, make: () => Pair[], exists?: boolean][] = [
  ["knight, closed", "closed=true", 4, full],
  ["zebra, closed", "closed=true&leap=Z", 10, full],
  ["knight, closed, 1% pits", "closed=true", 10, () => pitted(0.01)],
  ["knight, open", "", 15, full],
  ["king, closed", "closed=true&leap=K", 15, full],
  ["antelope, closed", "closed=true&leap=antelope", 15, full],
  ["(7,8)-leaper, closed", "closed=true&leap=7,8", 15, full],
  ["camel, closed, one colour", "closed=true&leap=C", 15, () => rectangle(1414, 1414, (x, y) => (x + y) % 2 === 0)],
  ["knight, closed, frame 50 thick", "closed=true", 15, () => frame(50)],
  ["knight, closed, 3 high", "closed=true", 15, () => rectangle(333_334, 3)],
  ["knight, closed, 4 high: none", "closed=true", 15, () => rectangle(250_000, 4), false],
];

export async function benchTours(): Promise<void> {
  printHeader("Tours of a million squares", "Tour", "Request, ms", "`JSON.parse`, ms", "Ratio", "Target", "Peak MiB");
  for (const [name, query, target, make, exists = true] of tours) {
    if (!name.includes(process.env.BOARD ?? "")) continue;
    const text = JSON.stringify(make());
    const body = Buffer.from(text);
    await withServer(async (server) => {
      const url = `${server.url}/leaper/tour?${query}`;
      const { peak } = await watchMemory(server, async () => {
        assert.equal((await ask<TourAnswer>(url, body)).exists, exists);
      });
      const [ours, parse] = await timeInTurn(
        () => send(url, body),
        () => JSON.parse(text),
      );
      printRow(name, spread(ours), spread(parse), ...judge(median(ours) / median(parse), "≤", target), peak.toFixed(0));
    });
  }
  await benchHardTours();
}

/** Makes a square board that lacks about `percent` of its squares, except within `margin` of its edge. */
function noisy(side: number, percent: number, seed: number, margin = 0): Pair[] {
  const random = seededRandom(seed);
  return rectangle(
    side,
    side,
    (x, y) => Math.min(x, y, side + 1 - x, side + 1 - y) <= margin || random(100) >= percent,
  );
}

/** Each of these is clearly slower, or undecided, without the short cut that its row names. */
const hardTours: [name: string, shortCut: string, query: string, squares: Pair[], exists: boolean][] = [
  ["(4,5)-leaper, closed, 100 × 100", "perturbation", "closed=true&leap=4,5", rectangle(100, 100), true],
  ["ferz and knight, 100 × 100, 5% pits", "random walks", "leap=FN", noisy(100, 5, 4, 2), true],
  ["zebra, 12 × 12: none", "flow filtering, restarts", "leap=Z", rectangle(12, 12), false],
  ["king, 24 × 24, 25% pits: none", "articulation points, dom/wdeg", "leap=K", noisy(24, 25, 8), false],
  ["zebra, closed, 10 × 10: count", "few tests in a count", "closed=true&leap=Z&count=true", rectangle(10, 10), true],
  ["king, 8 × 8, 42% pits: count", "some tests in a count", "leap=K&count=true", noisy(8, 42, 14), true],
];

async function benchHardTours(): Promise<void> {
  printHeader("Tours of hard boards", "Tour", "Depends on", "Request, ms");
  await withServer(async ({ url }) => {
    for (const [name, shortCut, query, squares, exists] of hardTours) {
      if (!name.includes(process.env.BOARD ?? "")) continue;
      const body = Buffer.from(JSON.stringify(squares));
      const tour = (): Promise<TourAnswer> => ask(`${url}/leaper/tour?${query}`, body);
      const answer = await tour();
      assert.equal(answer.exists, exists);
      assert.notEqual(answer.tourCount, null);
      const [ours] = await timeInTurn(tour);
      printRow(name, shortCut, spread(ours));
    }
  });
}

export async function benchCircuit(): Promise<void> {
  printHeader("Against CP-SAT", "Tour", "Request, ms", "CP-SAT, ms", "Times as fast", "Target");
  await withServer(async ({ url }) => {
    const body = Buffer.from(JSON.stringify(rectangle(50, 50)));
    const tour = (): Promise<TourAnswer> => ask(`${url}/leaper/tour?closed=true`, body);
    const [ours] = await timeInTurn(tour);
    const solver = startPython("tour", body);
    // The first call also pays for the imports.
    assert.deepEqual(await solver.solve(), { exists: (await tour()).exists });
    const [theirs] = await timeOnce(solver.solve).finally(solver.stop);
    printRow("knight, closed, 50 × 50", spread(ours), theirs.toFixed(0), ...judge(theirs / median(ours), "≥", 100));
  });
}
