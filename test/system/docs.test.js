import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import t from "tap";
import { bin, cleanEnv, startServer } from "../support/process.js";

const server = await startServer(t);
const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const cwd = t.testdir({
  gridwalk: `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`,
  "openapi.yaml": readFileSync("openapi.yaml"),
});
chmodSync(join(cwd, "gridwalk"), 0o755);

function run(command) {
  const script = `exec 2>&1\ncurl() { command curl --silent --show-error "$@"; }\n${command.replaceAll("localhost:3000", new URL(server.base).host)}`;
  return spawnSync("bash", ["-c", script], {
    cwd,
    encoding: "utf8",
    env: cleanEnv({ HOME: cwd, PATH: `${cwd}:${resolve("node_modules/.bin")}:${process.env.PATH}` }),
  }).stdout;
}

const withoutWhatVaries = (text) =>
  text
    .replace(/Ms":[\d.]+/g, "")
    .replace(/"requestId":"[^"]*"/g, "")
    .trimEnd();

for (const page of pages) {
  t.test(page, async (t) => {
    const text = readFileSync(page, "utf8");
    for (const [, block] of text.matchAll(/^```console\n(.*?)^```/gms)) {
      for (const exchange of block.split(/^\$ /m).slice(1)) {
        const [, command, output] = /^([^\n]*<<'EOF'\n.*?\nEOF|[^\n]*)\n(.*)$/s.exec(exchange);
        t.equal(withoutWhatVaries(run(command)), withoutWhatVaries(output), command.split("\n")[0]);
      }
    }
    const links = Array.from(text.matchAll(/(?:\]\(|src=")(?!http|#)([^)#"]+)/g), ([, path]) =>
      join(dirname(page), path),
    );
    t.strictSame(
      links.filter((path) => !existsSync(path)),
      [],
      "its links lead somewhere",
    );
  });
}

t.test("the lines of GET / work when pasted", async (t) => {
  const commands = (await server.send("/")).text.split("\n").filter((line) => line.startsWith("curl"));
  t.equal(commands.length, 20);
  for (const command of commands) t.match(run(`${command} --fail -o /dev/null -w '%{http_code}'`), /^200$/, command);
});
