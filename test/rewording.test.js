import t from "tap";
import { headlineOf, reword } from "../dist/web/page/rewording.js";
import { loadCases, startApp } from "./support/app.js";
import { SLOW_BOARD } from "./support/process.js";

const SHELL_WORDS =
  /\boptions?\b|schema|shell|curl|GRIDWALK_|\bmarks\b|\binclude\b|\bcommand\b|\bbody\b|\bSend\b|lower/;

t.test("the page's messages name nothing that the page lacks", async (t) => {
  const { send } = await startApp(t, { GRIDWALK_MAX_SQUARES: 1e6, GRIDWALK_TIMEOUT_MS: 300 });
  const asked = [...loadCases("inputs"), ...loadCases("boards")]
    .filter(({ path, body }) => typeof body === "string" && !path.includes("input="))
    .map(({ path, body }) => [path, `${body}\n`]);
  asked.push(
    ["/leaper", "xo\nox\n"],
    ["/leaper", "..\n..\n"],
    ["/leaper", "[[1,2,0],[0,1,1]]"],
    ["/leaper?marks=x", "[[1,2]]"],
    ["/leaper?marks=x", "oo\noo\n"],
    ["/leaper", "2000000/1\n"],
    ["/leaper?limit=10000", SLOW_BOARD],
    ["/leaper/reach?leap=dragon", "a1\n"],
    ["/leaper/tour?leap=rook", "a1\n"],
    ["/leaper/compare", "20000/1\n"],
    ["/leaper?format=svg", "200000/1\n"],
    ["/descent", "/ /\n"],
    ["/polyiamond", '{"map": 3}'],
  );
  const details = new Set();
  for (const [path, body] of asked) {
    const { json } = await send(path, body, { "content-type": "text/plain", accept: "application/json" });
    if (json?.code !== undefined) details.add(`${reword(json.detail)} ${headlineOf(json)}`);
    for (const { detail } of json?.warnings ?? []) details.add(reword(detail));
  }
  t.ok(details.size > 25);
  t.strictSame(
    [...details].filter((detail) => SHELL_WORDS.test(detail)),
    [],
  );
});
