import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { seededRandom } from "../src/core/random.js";
import { colourOf } from "../src/core/shapes/grid.js";
import { cellsOfMap } from "../src/core/shapes/shape.js";
import type { ChallengeAnswer, TileAnswer } from "../src/index.js";
import { ask, judge, median, printHeader, printRow, spread, timeInTurn, timeOnce, withServer } from "./harness.js";
import { thinOutline } from "./thin-outlines.js";

interface Known {
  what: string;
  map: string[];
  pieces?: string;
  exists?: boolean;
  tilingCount?: string;
  distinctCount?: string;
}

const SECONDS_FOR_FIRST = 5;
const HEPTIAMOND_AREA = 168;
const SEEDED_OUTLINES = 10;
/** The restarts were tuned on the thin outlines of seeds 1 to 100 and 301 to 400, so these are others. */
const THIN_SEEDS = Array.from({ length: 200 }, (_, i) => 101 + i);

const load = (file: string | URL): Known[] => JSON.parse(readFileSync(file, "utf8")) as Known[];
const known = load(new URL("../../test/cases/tilings.json", import.meta.url));
const bodyOf = (map: string[]): Buffer => Buffer.from(JSON.stringify(map));

/**
 * Draws an outline for the heptiamonds, as 6, 7 or 12 equal rows that each start within two columns of the one above.
 * It may have no tiling, which then counts against both programs alike.
 */
function seededOutline(seed: number): string[] {
  const random = seededRandom(seed);
  const height = [6, 7, 12][random(3)];
  let indent = 2 * height;
  return Array.from(
    { length: height },
    () => " ".repeat((indent += random(5) - 2)) + "*".repeat(HEPTIAMOND_AREA / height),
  );
}

async function withPeer<T>(
  bodies: object[],
  work: (find: (most: number) => Promise<unknown>) => Promise<T>,
): Promise<T> {
  const peer = new Worker(new URL("dancing-links.js", import.meta.url), { workerData: bodies });
  await once(peer, "message");
  const find = async (most: number): Promise<unknown> => {
    peer.postMessage(most);
    return (await once(peer, "message"))[0];
  };
  return work(find).finally(() => peer.terminate());
}

async function compareCounts(url: string, set: string, outlines: readonly Known[]): Promise<void> {
  printHeader(`Counting ${set} tilings`, "Outline", "Request, ms", "dancing-links, ms", "Times as fast", "Target");
  const ratios: number[] = [];
  for (const { what, map, tilingCount } of outlines) {
    const count = (): Promise<TileAnswer> => ask(`${url}/tile?count=true`, bodyOf(map));
    assert.equal((await count()).tilingCount, tilingCount);
    const [ours] = await timeInTurn(count);
    const [theirs, found] = await withPeer([{ map }], async (find) => {
      await find(3);
      return timeOnce(() => find(Infinity));
    });
    assert.equal(String(found), tilingCount);
    ratios.push(theirs / median(ours));
    printRow(what, spread(ours), theirs.toFixed(1), (theirs / median(ours)).toFixed(2), "");
  }
  printRow("Geometric mean", "", "", ...judge(ratios.reduce((a, b) => a * b) ** (1 / ratios.length), "≥", 25));
}

/** The months fill two rows of six, and the days follow in rows of seven. */
function calendarBodies(): object[] {
  const shapes = ["###/###", "#/#/###", "##/.#/.##", "#.#/###", "###/..##", "####/#", "####/.#", "###/##"];
  const pieces = shapes.map((shape) => ({ map: shape.split("/") }));
  return Array.from({ length: 372 }, (_, date) => {
    const [month, day] = [Math.floor(date / 31), date % 31];
    const signs = Array.from("#".repeat(43))
      .with(month, ".")
      .with(12 + day, ".")
      .join("");
    return { map: [signs.slice(0, 6), signs.slice(6, 12), ...(signs.slice(12).match(/.{1,7}/g) ?? [])], pieces };
  });
}

/** Draws 210 squares in rows of seeded widths, with a difference of colours that the hexominoes can make. */
function hexominoOutline(seed: number): string[] {
  const random = seededRandom(seed);
  for (;;) {
    const width = [10, 14, 15, 21][random(4)];
    const rows = Array.from({ length: 210 / width }, () => ".".repeat(random(2)) + "#".repeat(width));
    // The last square moves to the top, since rows of an even width have as many squares of each colour.
    const map = [`${".".repeat(2 + random(5))}#`, ...rows.with(-1, rows[rows.length - 1].slice(0, -1))];
    if (Math.abs(cellsOfMap(map).reduce((sum, cell) => sum + 1 - 2 * colourOf(cell), 0)) % 4 === 2) return map;
  }
}

export async function benchPolyominoes(): Promise<void> {
  await withServer(async ({ url }) => {
    const rectangle = (width: number, tilingCount: string): Known => {
      const map = new Array<string>(60 / width).fill("#".repeat(width));
      return { what: `${width} × ${map.length}`, map, tilingCount };
    };
    const scott = Array.from({ length: 8 }, (_, y) => (y === 3 || y === 4 ? "###..###" : "########"));
    await compareCounts(`${url}/polyomino`, "pentomino", [
      ...[rectangle(10, "9356"), rectangle(12, "4040"), rectangle(15, "1472"), rectangle(20, "8")],
      { what: "8 × 8 with no centre", map: scott, tilingCount: "520" },
    ]);

    printHeader("The calendar's 372 dates", "Tilings", "One batch, ms", "dancing-links, ms", "Times as fast", "Target");
    const bodies = calendarBodies();
    const body = bodies
      .map((line) => JSON.stringify({ operation: "tile", body: line, options: { count: true } }))
      .join("\n");
    const [ours, text] = await timeOnce(async () => (await fetch(`${url}/batch`, { method: "POST", body })).text());
    const total = Array.from(text.matchAll(/"tilingCount":"(\d+)"/g)).reduce((sum, match) => sum + Number(match[1]), 0);
    const [theirs, found] = await withPeer(bodies, (find) => timeOnce(() => find(Infinity)));
    assert.deepEqual([total, found], [25_061, 25_061]);
    printRow(total, ours.toFixed(0), theirs.toFixed(0), ...judge(theirs / ours, "≥", 10));

    printHeader("At effort 1, for 20 seeds", "Request", "Median, ms", "Successes", "Target");
    const rhombus = known[0].map;
    const requests: [string, (seed: number) => Promise<ChallengeAnswer>, "exists" | "minimal"][] = [
      [
        "A first tiling by the hexominoes",
        (seed) => ask(`${url}/polyomino/tile`, bodyOf(hexominoOutline(seed))),
        "exists",
      ],
      [
        "A minimal challenge, 10 × 6",
        (seed) => ask(`${url}/polyomino/challenge?seed=${seed}`, Buffer.from("10x6")),
        "minimal",
      ],
      [
        "A minimal challenge, the rhombus",
        (seed) => ask(`${url}/polyiamond/challenge?seed=${seed}`, bodyOf(rhombus)),
        "minimal",
      ],
    ];
    for (const [name, request, field] of requests) {
      const results = [];
      for (let seed = 1; seed <= 20; seed++) results.push(await timeOnce(() => request(seed)));
      const successes = results.filter(([, answer]) => answer[field]).length;
      printRow(name, median(results.map(([ms]) => ms)).toFixed(0), ...judge(successes, "≥", 20));
    }
  });
}

export async function benchTilings(): Promise<void> {
  await withServer(async ({ url }) => {
    await compareCounts(
      `${url}/polyiamond`,
      "hexiamond",
      known.filter(({ pieces }) => pieces === "hexiamonds"),
    );

    printHeader(
      `A first heptiamond tiling within ${SECONDS_FOR_FIRST} s`,
      "Outlines",
      "gridwalk",
      "dancing-links",
      "Target",
    );
    const more = process.env.OUTLINES === undefined ? [] : load(process.env.OUTLINES);
    const maps = [...known, ...more]
      .filter(({ map, exists }) => exists !== false && map.join("").split("*").length - 1 === HEPTIAMOND_AREA)
      .map(({ map }) => map)
      .concat(Array.from({ length: SEEDED_OUTLINES }, (_, i) => seededOutline(i + 1)));
    const inTime = async (found: Promise<unknown>): Promise<number> =>
      Number(await Promise.race([found, sleep(1000 * SECONDS_FOR_FIRST, 0)]));
    let [ours, theirs] = [0, 0];
    for (const map of maps) {
      const asked = ask<TileAnswer>(`${url}/polyiamond/tile`, bodyOf(map));
      ours += await inTime(asked.then(({ tilings }) => tilings.length));
      await asked;
      theirs += await withPeer([{ map }], (find) => inTime(find(1)));
    }
    printRow(maps.length, ours, theirs, `at least as many${ours < theirs ? " **missed**" : ""}`);
  });
}

export async function benchGiven(): Promise<void> {
  await withServer(async ({ url }) => {
    printHeader(
      "A first tiling of thin outlines at effort 1",
      "Outlines",
      "Count",
      "Median, ms",
      "Fraction found",
      "Target",
    );
    const tileAll = async (name: string, maps: string[][], target: number): Promise<void> => {
      const results = [];
      for (const map of maps)
        results.push(await timeOnce(() => ask<TileAnswer>(`${url}/polyiamond/tile`, bodyOf(map))));
      const fraction = results.filter(([, { exists }]) => exists).length / maps.length;
      printRow(name, maps.length, median(results.map(([ms]) => ms)).toFixed(0), ...judge(fraction, "≥", target));
    };
    await tileAll("Heptiamonds joined into rings and lattices", THIN_SEEDS.map(thinOutline), 0.98);
    if (process.env.OUTLINES !== undefined)
      await tileAll(
        "From `OUTLINES`",
        load(process.env.OUTLINES).map(({ map }) => map),
        1,
      );

    printHeader(
      "The hexiamonds with one gap anywhere",
      "Count",
      "As a tray, ms",
      "With a moniamond, ms",
      "Ratio",
      "Target",
    );
    const rows = [6, 5, 4, 3, 2, 1].map((indent) => " ".repeat(indent) + "?".repeat(indent === 1 ? 13 : 12));
    const count = (query: string, map: string[]): Promise<[number, TileAnswer]> =>
      timeOnce(() => ask<TileAnswer>(`${url}/polyiamond/tile?count=true&effort=5${query}`, bodyOf(map)));
    const [tray, answer] = await count("", rows);
    const [plain, { tilingCount }] = await count(
      "&pieces=hexiamonds&pieces=moniamond",
      rows.map((row) => row.replaceAll("?", "*")),
    );
    assert.equal(answer.tilingCount, tilingCount);
    printRow(tilingCount ?? "", tray.toFixed(0), plain.toFixed(0), (tray / plain).toFixed(2), "about 1");
  });
}

export async function benchHexagon(): Promise<void> {
  printHeader("O'Beirne's hexagon, by the command", "Distinct tilings", "Seconds", "Target");
  const [{ map, distinctCount }] = known.filter(({ what }) => what.includes("Beirne"));
  const args = [
    fileURLToPath(new URL("../bin/gridwalk.js", import.meta.url)),
    "tile",
    "--count",
    "--effort",
    "1000",
    "--format",
    "json",
  ];
  const [ms, output] = await timeOnce(() =>
    Promise.resolve(execFileSync(process.execPath, args, { input: bodyOf(map), encoding: "utf8" })),
  );
  assert.equal((JSON.parse(output) as TileAnswer).distinctCount, distinctCount);
  printRow(distinctCount ?? "", ...judge(ms / 1000, "≤", 45));
}
