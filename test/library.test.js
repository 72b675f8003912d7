import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { solveLeaper, solvePolyiamond, solveReach } from "gridwalk";
import t from "tap";
import { cleanEnv } from "./support/process.js";

t.test("neither the command nor the library loads a server", async (t) => {
  const report =
    "process.on('exit', () => console.log(Object.keys(require.cache).filter((path) => /fastify|piscina|pino/.test(path)).length))";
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
    t.throws(() => solveLeaper(board), { code: "invalid_request", place: { pointer } }, pointer);
  }
  t.throws(() => solvePolyiamond(holed("**")), { code: "invalid_request" });
  t.throws(() => solveReach("a1", { leap: holed("N") }), { code: "invalid_request", message: /"leap"/ });
});

t.test("the library works in a user's bundle", async (t) => {
  const contents = `import { solveLeaper } from "gridwalk";
    console.log(solveLeaper("x,y\\n1,1\\n2,3").leaper.name);
    try { solveLeaper("[1,") } catch ({ code }) { console.log(code) }`;
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  for (const [format, type] of [
    [undefined, "commonjs"],
    ["esm", "module"],
  ]) {
    const [{ text }] = buildSync({ stdin, bundle: true, platform: "node", format, write: false }).outputFiles;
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
