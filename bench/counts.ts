import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Pair, TourAnswer } from "../src/index.js";
import { ask, judge, median, printHeader, printRow, spread, timeInTurn, timeOnce, withServer } from "./harness.js";
import { watchMemory } from "./memory.js";

interface CountCase {
  leap: string;
  closed: boolean;
  tourCount: string;
  board: string[];
}

/** The geometric mean leaves out the cases that take TdZdd less time than this. */
const LEAST_PEER_MS = 200;

export async function benchCounts(): Promise<void> {
  const ddpaths = process.env.DDPATHS ?? "ddpaths";
  const file = readFileSync(new URL("../../test/cases/tour-counts.json", import.meta.url), "utf8");
  printHeader("Counting tours against TdZdd", "Tours", "Request, ms", "TdZdd, ms", "Ratio", "Target", "Peak MiB");
  const ratios: number[] = [];
  for (const { leap, closed, tourCount, board } of JSON.parse(file) as CountCase[]) {
    await withServer(async (server) => {
      const url = `${server.url}/leaper/tour?count=true&marks=%23&leap=${leap}&closed=${String(closed)}`;
      const count = (): Promise<TourAnswer> => ask(url, Buffer.from(board.join("\n")));
      const { peak } = await watchMemory(server, count);
      const answer = await count();
      const input = adjacencyLists(answer.tour ?? [], answer.leaps, closed);
      const countByPeer = (): string => {
        const { error, stderr } = spawnSync(ddpaths, "-t cycle -hamilton -count -nored -".split(" "), { input });
        if (error) throw new Error("Set DDPATHS to TdZdd's ddpaths program.", { cause: error });
        const cycleCount = /^ *#solution = (\d+)$/m.exec(stderr.toString())?.[1] ?? 0;
        return String(BigInt(cycleCount) * (closed ? 1n : 2n));
      };
      assert.deepEqual([answer.tourCount, countByPeer()], [tourCount, tourCount]);
      const [ours, theirs] = await timeInTurn(count, countByPeer);
      const ratio = median(ours) / median(theirs);
      if (median(theirs) > LEAST_PEER_MS) ratios.push(ratio);
      const pits = board.join("").includes(".") ? ", with pits" : "";
      const name = `${leap}, ${closed ? "closed" : "open"}, ${board.length} × ${board[0].length}${pits}`;
      const verdict = median(theirs) > LEAST_PEER_MS ? judge(ratio, "≤", 1) : [ratio.toFixed(2), ""];
      printRow(name, spread(ours), spread(theirs), ...verdict, peak.toFixed(0));
    });
  }
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  printRow(`Geometric mean of the ${ratios.length} over ${LEAST_PEER_MS} ms`, "", "", ...judge(mean, "≤", 0.33), "");
}

export async function benchChessboard(): Promise<void> {
  printHeader("Closed knight's tours, with the command", "Board", "Count", "Seconds", "Peak GB", "Target");
  const bin = fileURLToPath(new URL("../bin/gridwalk.js", import.meta.url));
  const printPeak = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  // The chessboard's count is in OEIS A001230.
  for (const [board, count] of [
    ["7x8", "34524432316"],
    ["8x8", "13267364410532"],
  ]) {
    const command = ["--import", printPeak, bin, "tour", board, "--closed", "--count", "--effort=100", "--format=json"];
    const [ms, { stdout, stderr }] = await timeOnce(() =>
      Promise.resolve(spawnSync(process.execPath, command, { encoding: "utf8" })),
    );
    assert.equal((JSON.parse(stdout) as TourAnswer).tourCount, count);
    const peak = (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e9;
    printRow(board.replace("x", " × "), count, (ms / 1000).toFixed(1), ...judge(peak, "≤", 8));
  }
}

/** TdZdd takes the edges in the order given, so the squares go by columns, which are the short side of every case. */
function adjacencyLists(tour: Pair[], leaps: TourAnswer["leaps"], closed: boolean): string {
  const squares = tour.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const lines = squares.map(([x, y], i) => {
    const later = squares.flatMap(([otherX, otherY], j) => {
      const [short, long] = [Math.abs(otherX - x), Math.abs(otherY - y)].sort((a, b) => a - b);
      return j > i && leaps.some(({ m, n }) => m === short && n === long) ? [j + 1] : [];
    });
    // An open tour is a cycle through one added vertex.
    return [...later, ...(closed ? [] : [squares.length + 1])].join(" ");
  });
  return `${lines.join("\n")}\n`;
}
