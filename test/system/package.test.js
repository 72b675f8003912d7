import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import t from "tap";
import { send } from "../support/app.js";
import { freePort, until } from "../support/process.js";

// npm keeps the machine's own settings, but nothing of this project's npm run or of the test runner.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cafile|cache))|_?TAP|NODE_OPTIONS)/.test(name),
  ),
);
const shell = (command, cwd, more) =>
  execFileSync("sh", ["-c", command], { cwd, env: { ...env, ...more }, encoding: "utf8" });

/** Outside the repository, where Node cannot fall back on its node_modules. */
function emptyFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "gridwalk-"));
  t.teardown(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function checkServing(t, [command, ...args], cwd, whileUp = () => {}) {
  const PORT = String(await freePort());
  const child = spawn(command, args, { cwd, env: { ...env, PORT, HOST: "127.0.0.1" }, stdio: "ignore" });
  t.teardown(() => child.kill());
  const base = `http://127.0.0.1:${PORT}`;
  await until(() => child.exitCode !== null || send(base, "/health").catch(() => false));
  t.equal((await send(base, "/leaper", "999/999\n")).json.leaper.name, "wazir", "a worker answers");
  t.match((await send(base, "/leaper?format=png", "a1")).text, /^.PNG/, "and has what it needs to paint");
  for (const path of ["/docs", "/web/main.js"]) t.equal((await send(base, path)).status, 200, path);
  whileUp(PORT);
  child.kill();
  t.strictSame(await once(child, "exit"), [0, null], "SIGTERM ends it cleanly");
}

const sources = {
  "npm pack": (folder) =>
    `./${shell(`npm pack --silent --ignore-scripts --pack-destination ${folder}`).trim().split("\n").at(-1)}`,
  "a git URL": () => `git+file://${resolve(".")}`,
};

for (const [name, source] of Object.entries(sources)) {
  t.test(`installed from ${name}`, async (t) => {
    const folder = emptyFolder(t);
    writeFileSync(join(folder, "package.json"), '{"type": "module"}');
    shell(`npm install --prefer-offline ${source(folder)}`, folder);
    writeFileSync(
      join(folder, "use.ts"),
      `import { renderPng, renderText, solveLeaper, solveReach, type Leaper } from "gridwalk";
       const leaper: Leaper | null = solveLeaper([[1, 1], [2, 3]], { limit: 1 }).leaper;
       // @ts-expect-error The options are typed.
       export const misuse = () => solveLeaper("a1", { limit: "1" });
       // @ts-expect-error And by the operation's name.
       export const misnamed = () => renderText("descent", "", { limit: 1 });
       export const plain = () => renderText("descent", "");
       // @ts-expect-error Reach needs its options.
       export const lacking = () => renderText("reach", "a1");
       const { from, leaps } = solveReach("a1 b3", { leap: leaper ?? "wazir", include: "cells" });
       void renderPng("tour", "a1 b3", { from, leap: leaps }).then((png) => console.log(leaper?.name, png[1]));`,
    );
    shell(`${resolve("node_modules/.bin/tsc")} --strict --skipLibCheck --module nodenext use.ts`, folder);
    t.equal(shell("node use.js", folder), "knight 80\n", "the library is typed, and runs");
    await checkServing(t, ["node_modules/.bin/gridwalk", "serve"], folder);
  });
}

t.test("npm start", (t) => checkServing(t, ["npm", "start"], "."));

t.test("the Dockerfile's steps, replayed without a container", async (t) => {
  const ignored = readFileSync(".dockerignore", "utf8").trim().split("\n");
  const inContext = (path) => dirname(path) !== "." || !ignored.includes(basename(path));
  const stages = [];
  const last = {};
  for (const [, instruction, rest] of readFileSync("Dockerfile", "utf8").matchAll(/^([A-Z]+) (.*)$/gm)) {
    last[instruction] = rest;
    if (instruction === "FROM") mkdirSync(stages[stages.push(join(emptyFolder(t), "app")) - 1]);
    if (instruction === "RUN") shell(rest, stages.at(-1), { npm_config_prefer_offline: "true" });
    if (instruction !== "COPY") continue;
    const paths = rest.replace("--from=build /app", stages[0]).split(" ");
    const target = join(stages.at(-1), paths.pop());
    for (const path of paths)
      cpSync(path, rest.endsWith("/") ? join(target, path) : target, { recursive: true, filter: inContext });
  }

  const [check, ...checkArgs] = JSON.parse(last.HEALTHCHECK.split("CMD ")[1]);
  const health = (PORT) => spawnSync(check, checkArgs, { env: { ...env, PORT } }).status;
  let port;
  await checkServing(t, JSON.parse(last.CMD), stages.at(-1), (PORT) =>
    t.equal(health((port = PORT)), 0, "the health check passes"),
  );
  t.equal(health(port), 1, "and fails once the server is gone");
});
