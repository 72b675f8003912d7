import { buildSync } from "esbuild";
import {
  comparePieces,
  findTour,
  identifyPolyiamond,
  listPolyiamonds,
  renderSvg,
  renderText,
  solveLeaper,
  solvePolyiamond,
  solveReach,
  tileOutline,
} from "gridwalk";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import t from "tap";
import { cleanEnv, gridwalk } from "../support/process.js";
import { failureOf } from "../support/reading.js";

t.test("neither the command nor the library loads a server", async (t) => {
  const report =
    "process.on('exit', () => console.log(Object.keys(require.cache).filter((path) => /fastify|piscina|pino|resvg/.test(path)).length))";
  const loaded = (code) =>
    spawnSync(process.execPath, ["-e", `${report}; ${code}`], { encoding: "utf8", env: cleanEnv() })
      .stdout.trim()
      .split("\n")
      .at(-1);
  t.equal(loaded("import('gridwalk')"), "0");
  t.equal(loaded("process.argv = ['node', 'catalog', '--triangles', '1']; import('./dist/bin/gridwalk.js')"), "0");
  t.not(loaded("import('gridwalk/server')"), "0", "as the same check shows of the server");
});

t.test("a hole in an array is refused, at any depth", async (t) => {
  const holed = (...items) => Object.assign(new Array(items.length + 1), items);
  for (const [board, pointer] of [
    [[[1, 1], new Array(2)], "/1/0"],
    [holed([1, 1]), "/1"],
    [holed(1, 1, 2), "/3"],
    [{ squares: [holed(1)] }, "/squares/0/1"],
    [{ board: holed("##") }, "/board/1"],
  ]) {
    const failure = failureOf(() => solveLeaper(board));
    t.strictSame([failure.code, failure.pointer], ["invalid_request", pointer]);
  }
  t.throws(() => solvePolyiamond(holed("**")), { code: "invalid_request" });
  t.throws(() => solveReach("a1", { leap: holed("N") }), { code: "invalid_request", message: /"leap"/ });
});

t.test("the library works in a user's bundle", async (t) => {
  const contents = `import { solveLeaper } from "gridwalk";
    console.log(solveLeaper("x,y\\n1,1\\n2,3").leaper.name);
    try { solveLeaper("[1,") } catch ({ code }) { console.log(code) }`;
  const stdin = { contents, resolveDir: fileURLToPath(new URL("../..", import.meta.url)) };
  for (const [format, type] of [
    [undefined, "commonjs"],
    ["esm", "module"],
  ]) {
    const [{ text }] = buildSync({
      stdin,
      bundle: true,
      platform: "node",
      format,
      write: false,
      logLevel: "error",
    }).outputFiles;
    const { stdout } = spawnSync(process.execPath, [`--input-type=${type}`], {
      input: text,
      encoding: "utf8",
      env: cleanEnv(),
    });
    t.equal(stdout, "knight\ninvalid_json\n", type);
  }
});

t.test("the package exports its OpenAPI document", async (t) => {
  t.match(readFileSync(new URL(import.meta.resolve("gridwalk/openapi.yaml")), "utf8"), /^openapi: 3\.1/);
});

t.test("what the library returns, it takes", async (t) => {
  const board = "5/5/5/5/5";
  const { leapers } = solveLeaper(board);
  const reach = solveReach(board, { leap: [leapers[1]], from: "b2", to: "e5" });
  t.match(solveReach(board, { leap: reach.leaps, from: reach.from, to: reach.path.at(-1) }), { path: reach.path });
  t.strictSame(findTour(board, { leap: leapers[1], from: [3, 3] }).tour[0], [3, 3]);

  const { pieces } = comparePieces(board, { piece: ["R2+nightrider", "giraffe+queen", "wizard"] });
  t.strictSame(comparePieces(board, { piece: pieces }).pieces, pieces, "riders keep their ranges");
  t.strictSame(comparePieces(board, { piece: pieces.map(({ leaps }) => leaps) }).pieces, pieces);
  t.strictSame(
    comparePieces(board, { piece: leapers }).pieces.map(({ name }) => name),
    ["wazir", "knight"],
  );
  t.strictSame(solveReach(board, { leap: pieces[0] }).leaps, pieces[0].leaps);

  const { shapes } = listPolyiamonds({ triangles: 7 });
  t.strictSame(identifyPolyiamond(shapes[3]).canonical, identifyPolyiamond(shapes[3].map).canonical);
  t.equal(solvePolyiamond(shapes[3]).triangleCount, 7);
  const [[piece]] = tileOutline(shapes[3], { pieces: shapes }).tilings;
  t.strictSame(identifyPolyiamond(piece).canonical, identifyPolyiamond(shapes[3]).canonical);
  t.equal(tileOutline({ map: shapes[3].map, pieces: shapes }).exists, true);

  for (const include of ["cells", ["cells"]]) {
    t.equal(solveLeaper(board, { include }).board.squares.length, 25);
    t.equal(solveReach(board, { leap: "N", include }).board.squares.length, 25);
  }
  for (const [options, message] of [
    [{ leap: null }, /A piece is a string.*"leap"/],
    [{ leap: [1, 2] }, /a leap with "m", "n"/],
    [{ leap: { m: 1.5, n: 2 } }, /cannot be "1.5,2"/],
    [{ leap: { m: 1, n: 2, rnage: 2 } }, /perhaps "range"/],
    [{ leap: { m: 1, n: 2, range: 0 } }, /"range" of a leap must be/],
    [{ leap: { m: 1, n: 4, range: null } }, /cannot ride \(1,4\)/],
    [{ leap: "N", from: [1, 2, 3] }, /"from"/],
    [{ leap: "N", from: { x: 1, y: 2 } }, /or \[2, 3\]/],
    [{ leap: "N", from: ["1", "2"] }, /A square must be.*"from"/],
  ]) {
    t.throws(() => solveReach(board, options), { code: "invalid_request", message }, JSON.stringify(options));
  }
});

t.test("the library's text and pictures are the command's", async (t) => {
  const printed = (...flags) => gridwalk(["reach", "--leap", "camel", ...flags], { input: "4/4/4" }).stdout;
  t.equal(renderText("reach", "4/4/4", { leap: "camel" }), printed());
  t.equal(renderSvg("reach", "4/4/4", { leap: "camel" }), printed("--format", "svg"));
  t.throws(() => renderText("serve", ""), { code: "invalid_request", message: /must be leaper/ });
});

t.test("identify draws the outline as it was read", async (t) => {
  const outline = (map) => renderText("identify", map).split("\n\n").at(-1);
  t.equal(outline(["*"]), " /\\\n/__\\\n");
  t.equal(outline([" *"]), "____\n\\  /\n \\/\n");
  const stairs = Array.from({ length: 400 }, (_, y) => `${" ".repeat(y + 1)}**`);
  t.match(outline(stairs), /too large/);
});
