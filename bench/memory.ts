import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ask, judge, median, printHeader, printRow, send, type Server, timeInTurn, withServer } from "./harness.js";
import { mountain, noisyMap, rectangle, starMap } from "./inputs.js";

// Memory is the resident size that Linux reports for the server's whole process, on a fresh server each time.

function mebibytes({ process: { pid = 0 } }: Server, field: "VmRSS" | "VmHWM"): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/** Measures the size of a server once its workers have started, and then its peak during `work`. */
export async function watchMemory(
  server: Server,
  work: () => Promise<unknown>,
): Promise<{ idle: number; peak: number }> {
  await sleep(2000);
  writeFileSync(`/proc/${server.process.pid ?? 0}/clear_refs`, "5");
  const idle = mebibytes(server, "VmRSS");
  await work();
  return { idle, peak: mebibytes(server, "VmHWM") };
}

const board = (squares: unknown): Buffer => Buffer.from(JSON.stringify(squares));
const square = (count: number): Buffer => board(rectangle(Math.round(Math.sqrt(count)), Math.round(Math.sqrt(count))));

export async function benchScaling(): Promise<void> {
  printHeader("Ten times the input", "Route", "Bytes", "ms", "Ratio", "Target", "MiB above idle", "Ratio", "Target");
  const routes: [string, (scale: number) => Buffer][] = [
    ["/leaper", (scale) => square(196_000 * scale)],
    ["/leaper/reach?leap=N", (scale) => square(196_000 * scale)],
    // A compound weighs every pair of squares, so it is the pairs that grow tenfold.
    [
      "/leaper/compound",
      (scale) => board(rectangle(10, Math.round(Math.sqrt(1000 * scale))).map(([x, y]) => [x + (y > 5 ? 1000 : 0), y])),
    ],
    ["/polyiamond", (scale) => noisyMap(Math.round(1265 * Math.sqrt(scale)))],
    ["/polyiamond/identify", (scale) => starMap(100, 10 * scale, () => true)],
    ["/descent", (scale) => mountain(Math.round(700 * Math.sqrt(scale)))],
  ];
  for (const [path, make] of routes) {
    const measure = async (body: Buffer): Promise<number[]> => {
      const growths: number[] = [];
      let times: number[] = [];
      // Memory left free by start-up hides a varying amount of a small request's use, so this takes the median of five
      // servers.
      for (let round = 0; round < 5; round++) {
        await withServer(async (server) => {
          const { idle, peak } = await watchMemory(server, () => ask(server.url + path, body));
          growths.push(Math.max(1, peak - idle));
          if (round === 0) [times] = await timeInTurn(() => ask(server.url + path, body));
        });
      }
      return [body.length, median(times), median(growths)];
    };
    const small = await measure(make(1));
    const large = await measure(make(10));
    const both = (i: number): string => `${small[i].toFixed(0)} → ${large[i].toFixed(0)}`;
    printRow(
      path,
      both(0),
      both(1),
      ...judge(large[1] / small[1], "≤", 15),
      both(2),
      ...judge(large[2] / small[2], "≤", 12),
    );
  }
}

const FULL = 2 ** 25 - 64;
const filled = (head: string, item: string, tail: string, count = Math.floor(FULL / item.length)): Buffer =>
  Buffer.from(head + item.repeat(count) + tail);

const worstCases: [name: string, path: string, status: number, make: () => Buffer][] = [
  ["An L-shaped map, 300,000 each way", "/polyiamond", 200, () => filled("*".repeat(3e5), "\n*", "\n", 3e5)],
  ["Ten million empty rows", "/polyiamond", 200, () => filled("*", "\n", "*\n", 1e7)],
  ["32 MiB of empty rows", "/descent", 200, () => filled("/\\\n\\/", "\n", "")],
  ["One row of 16 million pieces", "/polyiamond", 200, () => filled("", "* ", "\n")],
  ["A diagonal of 1.9 million squares", "/leaper", 200, () => board(Array.from({ length: 1.9e6 }, (_, i) => [i, i]))],
  [
    "A path two million squares long",
    "/leaper/reach?leap=W&to=2000000,2",
    200,
    () => Buffer.from("2000000/" + "*".repeat(2e6)),
  ],
  ["Two million rows of CSV", "/leaper", 200, () => Buffer.from(rectangle(2000, 1000).join("\n"))],
  [
    "A picture of 100,000 squares",
    "/leaper?format=svg",
    200,
    () => board(rectangle(447, 447, (x, y) => (x + y) % 2 === 0)),
  ],
  [
    "A compound for 1,000 scattered squares",
    "/leaper/compound",
    200,
    () => board(rectangle(1000, 1).map(([x]) => [x ** 3 % 99_991, x ** 2 % 9973])),
  ],
  [
    "A count of tours by a piece with 24 moves, on 1.9 million squares",
    "/leaper/tour?leap=KNAD&count=true",
    200,
    () => board(rectangle(1400, 1400, (x, y) => (x * x + 7 * y) % 33 !== 0)),
  ],
  ["A million bad pairs", "/leaper", 400, () => filled("[", "[1,null],", "[1,1]]", 1e6)],
  ["A million pairs, the last bad", "/leaper", 400, () => filled("[", "[1,1],", "[1,0.5]]", 1e6)],
  ["Two million `{}`", "/leaper", 400, () => filled("[", "{},", "{}]", 2e6)],
  ["Eleven million `{}`", "/leaper", 413, () => filled("[", "{},", "{}]")],
  ["32 MiB of JSON, cut off", "/leaper", 400, () => filled("[", "[1000000,10000000],", "[1,")],
  ["32 MiB of commas", "/leaper", 413, () => filled("x,y\n", ",", "")],
];

export async function benchWorstCases(): Promise<void> {
  printHeader(
    "Awkward requests, each on a fresh server",
    "Request",
    "Status",
    "ms",
    "Peak MiB",
    "Fraction of 1 GiB",
    "Target",
  );
  for (const [name, path, expected, make] of worstCases) {
    const body = make();
    await withServer(async (server) => {
      let ms = 0;
      const { peak } = await watchMemory(server, async () => {
        const began = performance.now();
        const { status, text } = await send(server.url + path, body);
        ms = performance.now() - began;
        assert.equal(status, expected, `${name}: ${text.slice(0, 200)}`);
      });
      printRow(name, expected, ms.toFixed(0), peak.toFixed(0), ...judge(peak / 1024, "≤", 1));
    });
  }
}

/** Measures the memory of a replica with two workers when its memory budget and its queue are both full. */
export async function benchFullQueue(): Promise<void> {
  printHeader(
    "A full queue, with two workers",
    "Bodies",
    "Answered",
    "Busy",
    "Seconds to drain",
    "Idle MiB",
    "Peak MiB",
  );
  const loads: [string, number, string, Buffer][] = [
    ["80 boards of 4 MB", 80, "/leaper", square(4e5)],
    ["16 boards of 32 MB, as objects", 16, "/leaper", board(rectangle(1300, 1300).map(([x, y]) => ({ x, y })))],
    ["16 maps of 32 MB", 16, "/polyiamond", filled("", "* ", "\n")],
  ];
  for (const [name, count, path, body] of loads) {
    await withServer(
      async (server) => {
        const replies: Promise<{ status: number }>[] = [];
        let began = 0;
        const { idle, peak } = await watchMemory(server, async () => {
          began = performance.now();
          for (let i = 0; i < count; i++) {
            replies.push(send(server.url + path, body));
            await sleep(body.length / 1e6);
          }
          await Promise.all(replies);
        });
        const statuses = (await Promise.all(replies)).map(({ status }) => status);
        const tally = [200, 503].map((wanted) => statuses.filter((status) => status === wanted).length);
        assert.equal(tally[0] + tally[1], count);
        printRow(name, ...tally, ((performance.now() - began) / 1000).toFixed(1), idle.toFixed(0), peak.toFixed(0));
      },
      undefined,
      { GRIDWALK_WORKERS: "2" },
    );
  }
}
