import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import t from "tap";
import { bin, cleanEnv, startServer } from "../support/process.js";

const server = await startServer(t);
const pages = [
  "README.md",
  "CHANGELOG.md",
  "bench/RESULTS.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** Gives a shell in a folder of the test's own, so that no page's examples lean on the files of another's. */
function openShell(t) {
  const cwd = t.testdir({
    gridwalk: `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`,
    "openapi.yaml": readFileSync("openapi.yaml"),
  });
  chmodSync(join(cwd, "gridwalk"), 0o755);
  const env = cleanEnv({ HOME: cwd, PATH: `${cwd}:${resolve("node_modules/.bin")}:${process.env.PATH}` });
  // curl shows no progress meter, and npx runs the installed program without asking a registry.
  const setUp = 'exec 2>&1\ncurl() { command curl --silent --show-error "$@"; }\nnpx() { "$@"; }\n';
  const run = (command) => {
    const script = setUp + command.replaceAll("localhost:3000", new URL(server.base).host);
    return spawnSync("bash", ["-c", script], { cwd, encoding: "utf8", env }).stdout;
  };
  return { cwd, run };
}

/** A heading's anchor, as GitHub makes it. */
const anchorsOf = (page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const withoutWhatVaries = (text) =>
  text
    .replace(/Ms":[\d.]+/g, "")
    .replace(/"requestId":"[^"]*"/g, "")
    .trimEnd();

for (const page of pages) {
  t.test(page, async (t) => {
    const { cwd, run } = openShell(t);
    const text = readFileSync(page, "utf8");
    for (const [, block] of text.matchAll(/^```console\n(.*?)^```/gms)) {
      for (const exchange of block.split(/^\$ /m).slice(1)) {
        const [, command, output] = /^([^\n]*<<'EOF'\n.*?\nEOF|[^\n]*)\n(.*)$/s.exec(exchange);
        t.equal(withoutWhatVaries(run(command)), withoutWhatVaries(output), command.split("\n")[0]);
      }
    }
    for (const [, program] of text.matchAll(/^```ts\n(.*?)^```/gms)) {
      writeFileSync(join(cwd, "example.mts"), program);
      const printed = Array.from(program.matchAll(/console\.log.* \/\/ (.*\n)/g), ([, line]) => line).join("");
      const output = run("tsc --strict --skipLibCheck --module nodenext --rootDir . example.mts && node example.mjs");
      t.equal(output, printed, "its program compiles, and prints what its comments say");
    }
    const deadLinks = Array.from(text.matchAll(/(?:\]\(|src=")(?!http)([^)"]+)/g), ([, link]) => link).filter(
      (link) => {
        const [path, anchor] = link.split("#");
        const file = path ? join(dirname(page), path) : page;
        return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
      },
    );
    t.strictSame(deadLinks, [], "its links lead somewhere");
  });
}

t.test("the lines of GET / work when pasted", async (t) => {
  const { run } = openShell(t);
  const commands = (await server.send("/")).text.split("\n").filter((line) => line.startsWith("curl"));
  t.equal(commands.length, 20);
  for (const command of commands) t.match(run(`${command} --fail -o /dev/null -w '%{http_code}'`), /^200$/, command);
});

t.test("a client generated from openapi.yaml can call every kind of route", async (t) => {
  const { cwd, run } = openShell(t);
  writeFileSync(
    join(cwd, "client.mts"),
    `import createClient from "openapi-fetch";
import type { paths } from "./gridwalk.js";

const client = createClient<paths, \`application/\${string}json\`>({ baseUrl: "${server.base}" });
// A batch takes a list, and its reply is JSON Lines.
const batch = await client.POST("/batch", { body: [{ operation: "identify", body: "***", format: "text" }], parseAs: "text" });
console.log(JSON.parse(batch.data ?? "").output.split("\\n")[0]);

const [board, map] = [{ body: { board: "4/4/4" } }, { body: { map: ["***", "***"] } }];
const others = await Promise.all([
  client.POST("/leaper", board),
  client.POST("/leaper/compare", board),
  client.POST("/leaper/compound", board),
  client.POST("/leaper/mend", { ...board, params: { query: { leap: ["knight"] } } }),
  client.POST("/leaper/tour", board),
  client.POST("/leaper/clues", board),
  client.POST("/polyiamond", map),
  client.POST("/polyiamond/identify", map),
  client.POST("/polyiamond/tile", { ...map, params: { query: { pieces: ["triamond:2"] } } }),
  client.GET("/polyiamond/catalog", { params: { query: { triangles: 4 } } }),
  client.POST("/descent", { body: { map: ["/\\\\", "\\\\/"] } }),
  client.GET("/descent/mountain", { params: { query: { seed: 7 } } }),
  client.GET("/health"),
  client.GET("/metrics", { parseAs: "text" }),
]);
console.log(others.map(({ response }) => response.status).join(" "));
`,
  );
  run("openapi-typescript openapi.yaml --output gridwalk.d.ts");
  const output = run("tsc --strict --skipLibCheck --module nodenext client.mts && node client.mjs");
  t.equal(output, `triamond\n${Array(14).fill(200).join(" ")}\n`);
});
