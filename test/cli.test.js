import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, linkSync, openSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { bin, cleanEnv, gridwalk } from "./support/process.js";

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
  t.match(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
    [
      { file: "knight.txt", leaper: { n: 2 } },
      { file: "none.csv", leaper: null },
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
  t.match([stderr.join(""), exit], [/^bad.txt: error/, [2, null]]);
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
  t.match(gridwalk(["tour", "--count"], { input: "8/8/8/8/8/8/8/8" }), {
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
