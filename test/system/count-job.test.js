import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { solvePolyiamond } from "gridwalk";
import t from "tap";
import { parseAllDocuments } from "yaml";
import { loadCases } from "../support/app.js";
import { cleanEnv } from "../support/process.js";

t.test("the Indexed Job's command counts parts that add up, empty ones included", async (t) => {
  const [config, job] = parseAllDocuments(readFileSync("deploy/count-job.yaml", "utf8")).map((document) =>
    document.toJS(),
  );
  const [{ command, env }] = job.spec.template.spec.containers;
  t.equal(env[0].value, String(job.spec.completions));
  t.hasStrict(solvePolyiamond(config.data["outline.txt"]), { simplyConnected: true, triangleCount: 114 });

  const { map, tilingCount } = loadCases("tilings").find(({ what }) => what.includes("off centre"));
  const OUTLINE = join(t.testdir({ "outline.txt": map.join("\n") }), "outline.txt");
  const counts = Array.from({ length: 12 }, (_, JOB_COMPLETION_INDEX) => {
    const output = execFileSync(command[0], command.slice(1), {
      env: cleanEnv({ PARTS: 12, OUTLINE, JOB_COMPLETION_INDEX }),
    });
    return Number(JSON.parse(output).tilingCount);
  });
  t.strictSame([String(counts.reduce((a, b) => a + b)), counts.includes(0)], [tilingCount, true]);
});
