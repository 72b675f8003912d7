// Runs tap test files, each in a plain Node process, and prints one line for each with the details of any failure.
// tap's own runner is not used, because its loaders add seconds to the start of every test file and worker thread.
//
//   node scripts/run-tests.js [--jobs=2] [--timeout=SECONDS] [FILE or FOLDER ...]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";

/** These folders need programs other than Node, so they run only when they are named. */
const NOT_BY_DEFAULT = ["browser", "system"];
/** tap cannot time out a test that is stuck in a synchronous loop, so the process is killed this much later. */
const GRACE_SECONDS = 10;

const { values, positionals } = parseArgs({
  options: { jobs: { type: "string", default: "2" }, timeout: { type: "string", default: "300" } },
  allowPositionals: true,
});

function defaultPaths() {
  return readdirSync("test", { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !NOT_BY_DEFAULT.includes(entry.name))
    .map(({ name }) => join("test", name));
}

function testFilesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true })
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join(path, name));
}

/** Runs one file and reports on it. Returns whether it passed. */
async function run(file) {
  const start = performance.now();
  const child = spawn(process.execPath, [file], {
    env: { ...process.env, TAP_TIMEOUT: values.timeout },
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 1000 * (Number(values.timeout) + GRACE_SECONDS),
    killSignal: "SIGKILL",
  });
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (output += text));
  const [code, signal] = await once(child, "close");

  // A file that exits early, even with code 0, has not printed its plan, which is a line such as "1..12".
  const hasPassed = code === 0 && /^1\.\.[1-9]/m.test(output) && !/^not ok/m.test(output);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${hasPassed ? "pass" : "FAIL"} ${seconds.padStart(6)} s  ${file}`);
  if (!hasPassed) console.log(`${output.replace(/^ *ok \d.*\n/gm, "")}${file} ended with ${signal ?? code}.\n`);
  return hasPassed;
}

const files = (positionals.length > 0 ? positionals : defaultPaths()).flatMap(testFilesIn).sort();
const waiting = [...files];
const passed = new Set();
async function runWaitingFiles() {
  while (waiting.length > 0) {
    const file = waiting.shift();
    if (await run(file)) passed.add(file);
  }
}
await Promise.all(Array.from({ length: Number(values.jobs) }, runWaitingFiles));

const failed = files.filter((file) => !passed.has(file));
console.log(`\n${passed.size} of ${files.length} test files passed.`);
for (const file of failed) console.log(`FAIL ${file}`);
if (failed.length > 0 || files.length === 0) process.exitCode = 1;
