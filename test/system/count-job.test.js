import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { solvePolyiamond, tileOutline } from "gridwalk";
import t from "tap";
import { parseAllDocuments } from "yaml";
import { loadCases } from "../support/app.js";
import { cleanEnv } from "../support/process.js";

const [config, job] = parseAllDocuments(readFileSync("deploy/count-job.yaml", "utf8")).map((document) =>
  document.toJS(),
);
const [{ command, env, resources }] = job.spec.template.spec.containers;
const { map, tilingCount } = loadCases("tilings").find(({ what }) => what.includes("off centre"));
const cwd = t.testdir({ "outline.txt": map.join("\n"), "crash.cjs": "throw new Error('crash');" });
const podEnv = (more) => cleanEnv({ PARTS: 12, OUTLINE: join(cwd, "outline.txt"), JOB_COMPLETION_INDEX: 0, ...more });
const lines = Array.from({ length: 12 }, (_, JOB_COMPLETION_INDEX) =>
  execFileSync(command[0], command.slice(1), { encoding: "utf8", env: podEnv({ JOB_COMPLETION_INDEX }) }),
);

/** This is the line that a pod would give for the fourth part of another count. */
const otherPart = (options) => `${JSON.stringify(tileOutline(map, { count: true, part: "4/12", ...options }))}\n`;
const otherPieces = otherPart({ pieces: ["sphinx:any"] });

const manual = readFileSync("docs/searches.md", "utf8");
const recipe = /^\$ cat > sum\.jq.*?\| bc$/ms.exec(manual)[0].replace(/^\$ /gm, "");
const shell = (script, input) => spawnSync("sh", ["-c", script], { cwd, input: input.join(""), encoding: "utf8" });
const addUp = (parts) => shell(`cat > parts.jsonl\n${recipe}`, parts);

t.test("the Indexed Job's settings agree", async (t) => {
  const valueOf = (name) => env.find((variable) => variable.name === name).value;
  t.equal(valueOf("PARTS"), String(job.spec.completions));
  t.equal(valueOf("GRIDWALK_WORKERS"), resources.requests.cpu);
  t.strictSame(
    [job.spec.backoffLimitPerIndex, job.spec.backoffLimit, job.spec.maxFailedIndexes],
    [3, undefined, undefined],
    "failures are counted for each part, and not for the whole job",
  );
  t.strictSame(job.spec.podFailurePolicy.rules, [
    { action: "Ignore", onPodConditions: [{ type: "DisruptionTarget", status: "True" }] },
  ]);
  t.hasStrict(solvePolyiamond(config.data["outline.txt"]), { simplyConnected: true, triangleCount: 114 });
});

t.test("a pod succeeds with an empty part, and fails if Node crashes", async (t) => {
  t.ok(lines.some((line) => JSON.parse(line).tilingCount === "0"));
  const env = podEnv({ NODE_OPTIONS: `--require "${join(cwd, "crash.cjs")}"` });
  t.match(spawnSync(command[0], command.slice(1), { encoding: "utf8", env }), { status: 1, stderr: /Error: crash/ });
});

t.test("the manual's recipe gives a total only if every part is there once, and finished", async (t) => {
  t.hasStrict(addUp(lines.toReversed()), { status: 0, stdout: `${tilingCount}\n` });
  const changed = (fields) => lines.with(3, `${JSON.stringify({ ...JSON.parse(lines[3]), ...fields })}\n`);
  for (const [what, parts, message] of [
    ["none", [], /missing or repeated/],
    ["the last missing", lines.slice(0, -1), /missing or repeated/],
    ["one doubled", [...lines, lines[3]], /missing or repeated/],
    ["one doubled in place of another", lines.with(4, lines[3]), /missing or repeated/],
    ["one from another split", lines.with(3, otherPart({ part: "4/13" })), /one question/],
    ["one with other pieces", lines.with(3, otherPieces), /one question/],
    ["one with no digest", changed({ part: { index: 4, count: 12 } }), /one question/],
    ["one out of effort", changed({ tilingCount: null }), /part 4 is not finished/],
    ["one cut off", lines.with(11, lines[11].slice(0, 20)), /parse error|Unfinished/],
  ]) {
    const { status, stdout, stderr } = addUp(parts);
    t.strictSame([status > 0, stdout, message.test(stderr)], [true, "", true], what);
  }
});

t.test("a pod that ran twice, or warned, does not spoil the total", async (t) => {
  const gather = /^ {2}(grep .*> parts\.jsonl)$/m.exec(manual)[1];
  const again = `${JSON.stringify({ ...JSON.parse(lines[3]), timing: {} })}\n`;
  t.equal(shell(`${gather}\n${recipe}`, [...lines, "outline.txt: warning\n", again]).stdout, `${tilingCount}\n`);
  t.match(
    shell(`${gather}\n${recipe}`, [...lines, otherPieces]),
    { stdout: /^$/, stderr: /one question/ },
    "but a pod of another count is noticed",
  );
});
