import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import autocannon from "autocannon";
import type { CatalogAnswer, LeaperAnswer, PolyiamondAnswer, ReachAnswer } from "../src/index.js";
import { ask, judge, median, printHeader, printRow, startPython, spread, timeInTurn, withServer } from "./harness.js";
import { boards, rectangle, starMaps } from "./inputs.js";

async function compareWithParse(name: string, target: number, url: string, body: Buffer): Promise<void> {
  const text = body.toString();
  const [ours, parse] = await timeInTurn(
    () => ask(url, body),
    () => JSON.parse(text),
  );
  printRow(name, spread(ours), spread(parse), ...judge(median(ours) / median(parse), "≤", target));
}

/** The breadth-first search of /leaper/reach must agree on the last leaper listed, and on each named leaper before it. */
async function checkLeapers(url: string, body: Buffer): Promise<void> {
  const { leapers, limitReached } = await ask<LeaperAnswer>(`${url}/leaper`, body);
  const listed = leapers.map(({ m, n }) => `${m},${n}`);
  assert.equal(limitReached, listed.length === 20);
  for (const leap of new Set(["0,1", "1,1", "1,2", "1234,4567", ...listed.slice(-1)])) {
    if (leap === "1234,4567" && limitReached) continue;
    const { covers } = await ask<ReachAnswer>(`${url}/leaper/reach?leap=${leap}`, body);
    assert.equal(listed.includes(leap), covers, `/leaper and /leaper/reach disagree on ${leap}`);
  }
}

export async function benchLeaper(): Promise<void> {
  printHeader("/leaper on a million squares", "Board", "Request, ms", "`JSON.parse`, ms", "Ratio", "Target");
  await withServer(async ({ url }) => {
    for (const [name, target, make] of boards) {
      if (!new RegExp(process.env.BOARD ?? "").test(name)) continue;
      const body = Buffer.from(JSON.stringify(make()));
      await checkLeapers(url, body);
      await compareWithParse(name, target, `${url}/leaper`, body);
    }
    const body = Buffer.from(JSON.stringify(rectangle(1000, 1000)));
    const reach = `${url}/leaper/reach?leap=knight`;
    // The farthest square is 999 + 998 away, at three to a move, and needs an odd number of moves.
    assert.equal((await ask<ReachAnswer>(reach, body)).maxMoves, 667);
    await compareWithParse("full, to /leaper/reach", 2, reach, body);
  });
}

export async function benchAgainstSciPy(): Promise<void> {
  printHeader("Against SciPy", "Work", "Request, ms", "SciPy, ms", "Times as fast", "Target");
  await withServer(async ({ url }) => {
    const compare = async (
      name: string,
      target: number,
      path: string,
      body: Buffer,
      expected: object,
    ): Promise<void> => {
      const sciPy = startPython(path.split(/\W/)[1], body);
      try {
        assert.deepEqual(await sciPy.solve(), expected);
        const [ours, theirs] = await timeInTurn(() => ask(url + path, body), sciPy.solve);
        printRow(name, spread(ours), spread(theirs), ...judge(median(theirs) / median(ours), "≥", target));
      } finally {
        sciPy.stop();
      }
    };
    // A whole rectangle is answered by a theorem, so the search is timed on one with a square missing.
    for (const [name, squares] of [
      ["Every leaper of 100 × 100", rectangle(100, 100)],
      ["The same, less one square", rectangle(100, 100, (x, y) => x !== 40 || y !== 30)],
    ] as const) {
      const board = Buffer.from(JSON.stringify(squares));
      const { leapers } = await ask<LeaperAnswer>(`${url}/leaper?limit=10000`, board);
      await compare(name, 30, "/leaper?limit=10000", board, { leaperCount: leapers.length });
    }

    for (const [name, target, make] of starMaps) {
      const map = make();
      const { pieceCount, holeCount } = await ask<PolyiamondAnswer>(`${url}/polyiamond`, map);
      await compare(`/polyiamond, 4000 × 4000, ${name}`, target, "/polyiamond", map, { pieceCount, holeCount });
    }
  });
}

export async function benchThroughput(): Promise<void> {
  printHeader("Requests a second", "Work", "gridwalk", "Bare Fastify", "Ratio", "Target");
  const body = JSON.stringify(rectangle(8, 8));
  const load = async (url: string): Promise<number> => {
    const headers = { "content-type": "application/json" };
    const result = await autocannon({
      url: `${url}/leaper`,
      method: "POST",
      headers,
      body,
      connections: 32,
      duration: 3,
    });
    assert.equal(result.non2xx + result.errors, 0);
    return result.requests.total / result.duration;
  };
  await withServer((gridwalk) =>
    withServer(async (bare) => {
      assert.equal((await ask<LeaperAnswer>(`${gridwalk.url}/leaper`, Buffer.from(body))).leapers.length, 5);
      const rounds: number[][] = [];
      for (let round = 0; round < 6; round++) rounds.push([await load(gridwalk.url), await load(bare.url)]);
      const [ours, theirs] = [0, 1].map((side) => rounds.slice(1).map((round) => round[side]));
      printRow("/leaper on 8 × 8", spread(ours), spread(theirs), ...judge(median(ours) / median(theirs), "≥", 0.7));
    }, "bare-server.js"),
  );
}

export async function benchCatalog(): Promise<void> {
  printHeader("The catalog of 14 triangles", "Kind", "Shapes", "Request, ms", "Fraction of the default timeout");
  await withServer(async ({ url }) => {
    // OEIS A000577 and A001420.
    for (const [kind, count] of [
      ["free", 26_166],
      ["fixed", 311_751],
    ] as const) {
      const catalog = `${url}/polyiamond/catalog?triangles=14&kind=${kind}`;
      assert.equal((await ask<CatalogAnswer>(catalog)).shapeCount, count);
      const [times] = await timeInTurn(() => ask(catalog));
      printRow(kind, count, spread(times), `${(median(times) / 300).toFixed(1)}%`);
    }
  });
}

export async function benchStart(): Promise<void> {
  printHeader(
    "The command's start",
    "Two squares to `gridwalk leaper`",
    "gridwalk, ms",
    "Bare Node, ms",
    "Ratio",
    "Target",
  );
  const bin = fileURLToPath(new URL("../bin/gridwalk.js", import.meta.url));
  // Some variables, such as NODE_EXTRA_CA_CERTS, slow every start of Node, which flatters the ratio.
  for (const [name, env] of [
    ["In this shell's environment", process.env],
    ["In an empty one", {}],
  ] as const) {
    const node = (...args: string[]): string =>
      execFileSync(process.execPath, args, { input: "a1 b3", encoding: "utf8", env });
    assert.equal(node(bin, "leaper"), "(1,2) knight\n");
    const [ours, bare] = await timeInTurn(
      () => node(bin, "leaper"),
      () => node("-e", "0"),
    );
    printRow(name, spread(ours), spread(bare), ...judge(median(ours) / median(bare), "≤", 2.5));
  }
}
