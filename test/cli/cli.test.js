import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  linkSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import t from "tap";
import { operations } from "../../dist/src/operations/table.js";
import { bin, cleanEnv, gridwalk, until } from "../support/process.js";

const cwd = t.testdir({
  "knight.txt": "a1 b3 d4 e2\n",
  "none.csv": "Odd one\n1,1\n2,2\n3,2\n",
  "bad.txt": "1,1\n2,x\n",
});

t.test("one input gives the text form, and grep's exit codes", async (t) => {
  t.strictSame(gridwalk(["leaper"], { input: "1 1 2 3" }), { status: 0, stdout: "(1,2) knight\n", stderr: "" });
  t.match(gridwalk(["leaper", "none.csv"], { cwd }), {
    status: 1,
    stdout: /^none\n$/,
    stderr: /title_dropped.*gridwalk compound/s,
  });
  t.match(gridwalk(["polyiamond", "-"], { input: "** **\n*****" }), { status: 1, stdout: /^false\n/ });
  t.match(gridwalk(["leaper", "bad.txt"], { cwd }), {
    status: 2,
    stdout: /^$/,
    stderr: /^bad.txt: error: invalid_board at line 2, column 3.*\n2,x\n {2}\^\n$/,
  });
});

t.test("several files give a line each, and a bad one does not stop the rest", async (t) => {
  t.match(gridwalk(["leaper", "bad.txt", "missing", "knight.txt", "none.csv"], { cwd }), {
    status: 2,
    stdout: /^knight.txt: \(1,2\) knight\nnone.csv: none\n$/,
    stderr: /bad.txt: error.*missing: error: Cannot read it: no such file/s,
  });
  const { status, stdout } = gridwalk(["leaper", "--format", "json", "knight.txt", "none.csv"], { cwd });
  t.equal(status, 1);
  t.strictSame(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map(({ file, leaper }) => [file, leaper && leaper.n]),
    [
      ["knight.txt", 2],
      ["none.csv", null],
    ],
  );
});

t.test("each option of a route is a flag", async (t) => {
  const reach = gridwalk(["reach", "--leap", "W", "--leap", "1,1", "--to", "c2", "--format", "json", "none.csv"], {
    cwd,
  });
  t.strictSame(JSON.parse(reach.stdout).path, [
    [1, 1],
    [2, 2],
    [3, 2],
  ]);
  t.match(gridwalk(["catalog", "--triangles", "6", "--kind", "fixed"]).stdout, /^94 fixed/);
  t.match(gridwalk(["leaper", "--limit", "0"], { input: "a1" }), {
    status: 2,
    stderr: /must be a whole number.*--limit/,
  });
  t.match(gridwalk(["leaper", "--limt", "1"]), { status: 2, stderr: /--limit/ });
  t.match(gridwalk(["leaper"], { input: "8/8", env: { GRIDWALK_MAX_SQUARES: "9", PORT: "nonsense" } }), {
    status: 2,
    stderr: /too_large/,
  });
  t.match(gridwalk(["--version"]), { status: 0, stdout: /^\d+\.\d+\.\d+\n$/ });
});

t.test("--output takes its format from the name, and spares the inputs", async (t) => {
  t.strictSame(gridwalk(["leaper", "knight.txt", "--output", "board.svg"], { cwd }), {
    status: 0,
    stdout: "",
    stderr: "",
  });
  t.equal(gridwalk(["leaper", "bad.txt", "--output", "board.svg"], { cwd }).status, 2);
  t.match(
    readFileSync(join(cwd, "board.svg"), "utf8"),
    /^<svg.*knight/s,
    "a failure leaves the last picture as it was",
  );
  t.match(gridwalk(["leaper", "knight.txt", "--output", "./knight.txt"], { cwd }), {
    status: 2,
    stderr: /overwritten/,
  });
});

t.test("a closed pipe ends it quietly", async (t) => {
  const child = spawn(process.execPath, [bin, "catalog", "--triangles", "12", "--limit", "1000", "--format", "svg"], {
    env: cleanEnv(),
  });
  child.stdout.destroy();
  const [stderr, exit] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  t.strictSame([stderr, exit], [[], [0, null]]);
});

t.test("an input is spared under any of its names", async (t) => {
  symlinkSync("knight.txt", join(cwd, "soft.txt"));
  linkSync(join(cwd, "knight.txt"), join(cwd, "hard.txt"));
  const refused = { status: 2, stderr: /overwritten/ };
  for (const name of ["soft.txt", "hard.txt"])
    t.match(gridwalk(["leaper", "knight.txt", "-o", name], { cwd }), refused);
  const stdio = [openSync(join(cwd, "knight.txt")), "pipe", "pipe"];
  t.match(gridwalk(["leaper", "-o", "knight.txt"], { cwd, stdio }), refused, "as standard input too");
  t.equal(readFileSync(join(cwd, "knight.txt"), "utf8"), "a1 b3 d4 e2\n");
});

t.test("a closed pipe does not hide a later file's failure", async (t) => {
  const child = spawn(process.execPath, [bin, "leaper", "knight.txt", "-", "bad.txt"], { cwd, env: cleanEnv() });
  child.stdout.destroy();
  child.stdin.end("a1");
  const [stderr, exit] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  t.match(stderr.join(""), /^bad.txt: error/);
  t.strictSame(exit, [2, null]);
});

t.test("endless input and a full disk are each one line", { skip: !existsSync("/dev/full") }, async (t) => {
  const tooLarge = { status: 2, stderr: /^[^\n]*at most 268435456 bytes.\n$/ };
  t.match(gridwalk(["leaper", "/dev/zero"]), tooLarge);
  t.match(gridwalk(["leaper"], { stdio: [openSync("/dev/zero"), "pipe", "pipe"] }), tooLarge);
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  for (const args of [
    ["leaper", "knight.txt", "knight.txt"],
    ["leaper", "knight.txt", "-o", "/dev/full"],
    ["--help"],
  ]) {
    t.match(
      gridwalk(args, { cwd, stdio }),
      { status: 2, stderr: /^gridwalk: error: [^\n]*no space left[^\n]*\n$/ },
      args.join(" "),
    );
  }
});

t.test("output that fills part-way is an error", async (t) => {
  const script = 'ulimit -f 8; echo a1 | env -i "$0" "$1" leaper --limit 10000 > cut.txt';
  const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, bin], {
    cwd,
    encoding: "utf8",
    env: cleanEnv(),
  });
  t.match({ status, stderr }, { status: 2, stderr: /^gridwalk: error: Cannot write to standard output[^\n]*\n$/ });
});

t.test("a switch is a bare flag, and a search that ends undecided exits 3", async (t) => {
  t.match(gridwalk(["tour"], { input: "4/4/4" }), { status: 0, stdout: /^The knight has a tour/ });
  t.match(gridwalk(["tour", "--closed"], { input: "4/4/4" }), { status: 1, stdout: /no closed tour/ });
  t.match(gridwalk(["tour", "--count", "--closed", "--leap=W"], { input: "16x16" }), {
    status: 3,
    stdout: /before all were counted/,
    stderr: /^.*warning: effort_spent.*\nThe effort ran out.*--effort.*\n$/,
  });
});

t.test("a command that reads no input blames none", async (t) => {
  t.match(gridwalk(["mountain"]), { status: 2, stderr: /^gridwalk: error: / });
});

t.test("a usage error escapes the control characters of the argument that it repeats", async (t) => {
  const red = "\x1b[31m\nx";
  for (const args of [
    [`--${red}`],
    [red],
    ["leaper", `--${red}`],
    ["leaper", "--limit", red],
    ["leaper", "--format", red],
  ]) {
    const { status, stderr } = gridwalk(args, { input: "a1" });
    t.match({ status, stderr }, { status: 2, stderr: "\\u{1b}[31m\\nx" });
    t.notMatch(stderr, "\x1b");
  }
  t.notMatch(gridwalk(["serve", red]).stderr, "\x1b");
  t.match(gridwalk(["leaper", "--limt"]).stderr, "'--limt'\n(Did you mean --limit?)\nRun with --help");
});

/** Runs a shell script in which `gridwalk` is the command under test. */
function shell(script, cwd) {
  const args = ["-c", `node=$0 bin=$1; gridwalk() { "$node" "$bin" "$@"; }\n${script}`, process.execPath, bin];
  const { status, stdout, stderr } = spawnSync("sh", args, { cwd, encoding: "utf8", env: cleanEnv(), timeout: 60_000 });
  return { status, stdout, stderr };
}

const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
/** Gives the variables that make the command run this code first, with `fs` in scope, to imitate a fault. */
function patching(code) {
  const module = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module"; ${code}; syncBuiltinESMExports();`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(module)}` };
}
const failRename = (code) =>
  patching(`fs.promises.rename = async () => { throw Object.assign(new Error("${code}"), { code: "${code}" }); }`);

const KNIGHT = "(1,2) knight\n";
const QUICK_LINE = '{"operation":"leaper","options":{"limit":10000},"body":"a1"}\n';
const ENDLESS_LINE = '{"operation":"tour","options":{"count":true,"effort":1000000},"body":"8x8"}\n';

t.test("only a search looks at the limit on address space", async (t) => {
  const env = patching(`const read = fs.readFileSync;
    fs.readFileSync = (path, options) => {
      if (path === "/proc/self/limits") console.error("read");
      return read(path, options);
    }`);
  const stderrOf = (...args) => gridwalk(args, { env }).stderr;
  t.strictSame([stderrOf("leaper", "3x4"), stderrOf("tour", "3x4", "4x3", "--count")], ["", "read\n"]);
});

t.test("a failure leaves the old output, and nothing beside it", async (t) => {
  const cwd = t.testdir({ out: "good" });
  const tooLarge = { status: 2, stderr: /^gridwalk: error: Cannot write \w+: file too large.\n$/ };
  t.match(shell("ulimit -f 8; echo a1 | gridwalk leaper --limit 10000 -o out", cwd), tooLarge);
  t.match(shell("ulimit -f 8; echo a1 | gridwalk leaper --limit 10000 -o new", cwd), tooLarge);
  t.match(shell(`ulimit -f 8; echo '${QUICK_LINE}' | gridwalk batch -o out`, cwd), tooLarge);
  t.match(gridwalk(["leaper", "3x3", "-o", "out"], { cwd, env: failRename("EIO") }), {
    status: 2,
    stderr: /Cannot write out: EIO/,
  });
  const env = patching(`const read = fs.createReadStream;
    async function* failing() { yield Buffer.from(${JSON.stringify(QUICK_LINE)}); throw new Error("EIO"); }
    fs.createReadStream = (path, options) => (path === "in" ? failing() : read(path, options))`);
  t.match(gridwalk(["batch", "in"], { cwd, env }), { status: 2, stdout: /"leaper"/ }, "one line is answered");
  t.match(gridwalk(["batch", "in", "-o", "out"], { cwd, env }), { status: 2, stderr: /Cannot read it: EIO/ });
  t.strictSame(contentsOf(cwd), { out: "good" });
});

t.test("a signal ends the command, in a search or in a write, and leaves the old output", async (t) => {
  const cwd = t.testdir({ out: "good" });
  const announceWrites = `const write = fs.writeFileSync;
    fs.writeFileSync = (...args) => { write(...args); fs.writeSync(2, "ready"); }`;
  const stallRename = `fs.promises.rename = () => new Promise(() => { console.error("ready"); setInterval(() => {}, 1000); })`;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    for (const [when, patch, input, fileCount] of [
      ["in a search", announceWrites, QUICK_LINE + ENDLESS_LINE, 1],
      ["just before the rename", stallRename, QUICK_LINE, 2],
    ]) {
      const child = spawn(process.execPath, [bin, "batch", "-o", "out"], { cwd, env: cleanEnv(patching(patch)) });
      t.teardown(() => child.kill("SIGKILL"));
      child.stdin.end(input);
      await until(() => child.stderr.read() !== null, `the command to be ${when}`);
      t.equal(readdirSync(cwd).length, fileCount);
      child.kill(signal);
      await until(() => (child.signalCode ?? child.exitCode) !== null, `${signal} to end the command`);
      t.strictSame([child.signalCode, contentsOf(cwd)], [signal, { out: "good" }], `${signal} ${when}`);
    }
  }
});

t.test("an output that cannot be written is refused before the solve", async (t) => {
  const cwd = t.testdir({ file: "good", folder: {} });
  symlinkSync("loop", join(cwd, "loop"));
  symlinkSync("missing/out", join(cwd, "astray"));
  chmodSync(join(cwd, "file"), 0o444);
  const readOnly = process.getuid() === 0 ? [] : ["file"];
  const refused = { status: 2, stderr: /^gridwalk: error: Cannot write [^\n]*\n$/ };
  for (const path of ["missing/out", "file/out", "folder", "new/", "", "loop", "astray", "n".repeat(300), ...readOnly])
    t.match(
      gridwalk(["tour", "8x8", "--count", "--effort", "1000000", "-o", path], { cwd, timeout: 60_000 }),
      refused,
      path,
    );
  t.match(gridwalk(["batch", "-o", "missing/out"], { cwd, input: ENDLESS_LINE, timeout: 60_000 }), refused);
});

t.test("--output keeps a file's mode, follows links, and writes a pipe or a device directly", async (t) => {
  const cwd = t.testdir({
    in: "a1 b3",
    old: "old",
    log: "first\n",
    mounted: "a longer text than the answer",
    folder: {},
  });
  const at = (name) => join(cwd, name);
  chmodSync(at("old"), 0o660);
  symlinkSync("../old", at("folder/link"));
  symlinkSync("later", at("dangling"));
  const longest = "n".repeat(255);
  const script = `set -e; umask 022; mkfifo fifo; cat fifo > heard &
    for path in fifo folder/link dangling /dev/null ${longest}; do gridwalk leaper in -o $path; done; wait
    gridwalk leaper in -o /dev/stdout >> log; gridwalk leaper in -o /dev/stdout | cat`;
  t.strictSame(shell(script, cwd), { status: 0, stdout: KNIGHT, stderr: "" });
  t.equal(gridwalk(["leaper", "in", "-o", "mounted"], { cwd, env: failRename("EBUSY") }).status, 0);
  for (const name of ["heard", "old", "later", longest, "mounted"])
    t.equal(readFileSync(at(name), "utf8"), KNIGHT, name);
  t.equal(readFileSync(at("log"), "utf8"), `first\n${KNIGHT}`);
  t.strictSame(
    ["old", "later"].map((name) => statSync(at(name)).mode & 0o777),
    [0o660, 0o644],
  );
  t.ok(
    ["folder/link", "dangling"].every((name) => lstatSync(at(name)).isSymbolicLink()) && statSync(at("fifo")).isFIFO(),
  );
  t.strictSame(
    readdirSync(cwd).filter((name) => name.startsWith(".")),
    [],
  );
});

t.test("a size is the board, unless a file has that name", async (t) => {
  const cwd = t.testdir({ "5x5": "a1 b3" });
  const piped = gridwalk(["tour"], { input: "4x3" });
  for (const size of ["4x3", "4X3", "4×3", " 4 x 3 ", "4\u00a0x\u00a03"])
    t.strictSame(gridwalk(["tour", size], { cwd }), piped, size);
  t.equal(gridwalk(["leaper", "5x5", "3x3"], { cwd }).stdout, `5x5: ${KNIGHT}3x3: (0,1) wazir\n`);
  t.match(gridwalk(["tile", "10x6"], { cwd }), { status: 0, stdout: /^The outline has a tiling/ });
  t.match(gridwalk(["tour", "0x3"], { cwd }), { status: 2, stderr: /^0x3: error: invalid_board/ });
  for (const args of [
    ["tour", "4x3.txt"],
    ["tour", "4/4/4"],
    ["tour", ""],
    ["identify", "4x3"],
  ])
    t.match(gridwalk(args, { cwd }), { status: 2, stderr: /no such file/ }, args.join(" "));
});

t.test("--help leads with examples that work, fits 80 columns, and lists names last", async (t) => {
  const cwd = t.testdir({ "puzzles.jsonl": QUICK_LINE });
  const helpOf = (...names) => gridwalk([...names, "--help"]).stdout;
  const helps = new Map([...operations.map(({ name }) => name), "batch", "serve"].map((name) => [name, helpOf(name)]));
  for (const help of [helpOf(), ...helps.values()]) {
    t.strictSame(
      help.split("\n").filter((line) => line.length > 80),
      [],
    );
    t.match(help, /^(?:.+\n){1,2}\nExamples:\n(?: {2}.+\n)+\nUsage: /);
  }
  for (const { name, example } of [...operations, { name: "batch", example: {} }]) {
    for (const file of ["board.txt", "map.txt"]) writeFileSync(join(cwd, file), example.text ?? "");
    const examples = /Examples:\n(.*?)\n\n/s.exec(helps.get(name))[1].split(/(?<!\|)\n/);
    const script = examples.map((example) => `${example} || [ $? = 1 ] || exit 2`).join("\n");
    t.equal(shell(script, cwd).status, 0, name);
  }
  t.match(helps.get("tour"), /A\srider\scannot\stour.*\n\nThe names are wazir[^.]*\.\n$/s);
  t.match(helps.get("tile"), /\n\nThe shapes are [^.]*\.\n$/);
});
