import { findTour, GridwalkError, renderSvg, renderText, solveLeaper } from "gridwalk";
import t from "tap";
import { describeProblem, describeWarning, headlineOf } from "../../dist/web/page/messages.js";
import { loadCases, pick, startApp } from "../support/app.js";
import { gridwalk, SLOW_BOARD } from "../support/process.js";

const { send } = await startApp(t);
const TEXT = { "content-type": "text/plain" };
const full = (side) => `${Array(side).fill(side).join("/")}\n`;
const FAR_APART = "[[1,1],[900,900]]";
const STRIP = `${"*".repeat(100)}\n`.repeat(2);

t.test("a problem names the option at fault, or the one that is the remedy", async (t) => {
  for (const [path, body, option] of [
    ["/leaper?limit=0", "a1", "limit"],
    ["/leaper?limt=1", "a1", "limt"],
    ["/leaper/reach", "a1", "leap"],
    ["/leaper/reach?leap=nite", "a1", "leap"],
    ["/leaper/reach?leap=N&to=h8", "a1", "to"],
    ["/leaper/compare?piece=nite", "a1", "piece"],
    ["/leaper/tour?leap=rook", "a1", "leap"],
    ["/leaper/tour?closed=true&to=a1", "a1", "to"],
    ["/leaper", "xo\nox\n", "marks"],
    ["/leaper", "[[1,2,0],[0,1,1]]", "marks"],
    ["/leaper?marks=x", "[[1,2]]", "marks"],
    ["/polyiamond/tile", "*\n", "pieces"],
    ["/polyiamond/tile?part=1/2", "*\n", "part"],
    ["/descent/mountain", undefined, "seed"],
    ["/descent/mountain?nw=/&ne=/&sw=/", undefined, "se"],
    ["/descent/mountain?nw=/&ne=_&sw=/&se=/", undefined, "ne"],
    ["/leaper", "[[1,", undefined],
  ]) {
    const { json } = await send(path, body, TEXT);
    t.equal(json.option, option, `${path} ${body}`);
    t.ok(json.detail.startsWith(json.cause) && json.detail.includes(option ?? ""));
  }
});

t.test("too_large and timeout name the limit that was passed", async (t) => {
  const settings = { GRIDWALK_MAX_SQUARES: 20_000, GRIDWALK_MAX_BODY_BYTES: 2_000_000 };
  const small = await startApp(t, settings);
  const keys = `{${Array.from({ length: 100_001 }, (_, i) => `"k${i}":1`).join()}}`;
  for (const [path, body, name, value, setting = null] of [
    ["/leaper", full(200), "squares", 20_000, "GRIDWALK_MAX_SQUARES"],
    ["/leaper", JSON.stringify(Array(30_000).fill([1, 1])), "squares", 20_000, "GRIDWALK_MAX_SQUARES"],
    ["/leaper", " ".repeat(2_000_001), "bytes", 2_000_000, "GRIDWALK_MAX_BODY_BYTES"],
    ["/leaper", "[".repeat(17), "depth", 16],
    ["/leaper", keys, "keys", 100_000],
    ["/leaper", `x,y\n1,"${"a".repeat(1_000_001)}"\n`, "characters", 1_000_000],
    [`/leaper?marks=${"x".repeat(70_000)}`, "x", "headerBytes", 65_536],
    ["/leaper/compound", full(40), "squares", 1000],
    ["/leaper/mend?leap=N", full(101), "cells", 10_000],
    ["/leaper/clues", full(21), "squares", 400],
    ["/leaper/tour?limit=1000", full(11), "cells", 100_000],
    ["/leaper/compare", full(101), "squares", 10_000],
    ["/polyiamond?format=svg", `${"*".repeat(100_001)}\n`, "cells", 100_000],
    ["/polyiamond/identify", `${"*".repeat(10_001)}\n`, "triangles", 10_000],
    ["/polyiamond/tile", `${"*".repeat(1001)}\n`, "triangles", 1000],
    ["/polyiamond/tile?pieces=one-sided-octiamonds&pieces=one-sided-octiamonds", "*\n", "kinds", 200],
    ["/batch", "1\n".repeat(100_001), "lines", 100_000],
  ]) {
    const { json } = await small.send(path, body, TEXT);
    t.strictSame([json.code, json.limit], ["too_large", { name, value, setting }], path.slice(0, 40));
    t.match(json.detail, new RegExp(`\\b${setting ?? value}\\b`));
  }

  const hurried = await startApp(t, { GRIDWALK_TIMEOUT_MS: 100 });
  const limit = { name: "milliseconds", value: 100, setting: "GRIDWALK_TIMEOUT_MS" };
  const expected = { code: "timeout", limit, option: "limit" };
  t.strictSame(pick((await hurried.send("/leaper?limit=10000", SLOW_BOARD)).json, expected), expected);
  const line = JSON.stringify({ operation: "leaper", options: { limit: 10000 }, body: SLOW_BOARD });
  t.strictSame(pick(JSON.parse((await hurried.send("/batch", line)).text).problem, expected), expected, "in a batch");
});

/** The changes to a query that each sentence of a message asks for. Null leaves an option out. */
function remediesIn(message) {
  const changesIn = (sentence) => [
    ...Array.from(sentence.matchAll(/(\w+)=([\w,]+\b|\.)/g), ([, name, value]) => [name, value]),
    ...Array.from(sentence.matchAll(/(?:Leave out|replace) "(\w+)"/g), ([, name]) => [name, null]),
  ];
  return message
    .split(/(?<=\.) /)
    .map(changesIn)
    .filter(({ length }) => length > 0);
}

t.test("each remedy that is offered works", async (t) => {
  for (const [path, body, offered] of [
    ["/leaper/tour?format=text", full(400), ["format=json"]],
    ["/leaper/tour?format=svg", full(400), ["format=json"]],
    ["/leaper/tour?format=text", FAR_APART, ["format=json", "format=svg"]],
    ["/leaper/reach?leap=W&format=text", FAR_APART, ["format=json", "format=svg"]],
    ["/leaper/reach?leap=W&format=text&include=regions", full(400), ["format=json include="]],
    ["/leaper?include=cells", full(400), ["include="]],
    ["/leaper/compare?format=svg", full(95), ["format=json"]],
    [
      "/polyiamond/tile?pieces=diamond:any&pieces=moniamond:any&limit=600&format=text",
      STRIP,
      ["format=json", "limit=500"],
    ],
    [
      "/polyiamond/tile?pieces=diamond:any&format=text",
      "[[1,1],[2,1],[901,901],[902,901]]",
      ["format=json", "format=svg"],
    ],
    ["/polyiamond/tile?pieces=diamond&part=1/2", "**\n", ["count=true"]],
    ["/leaper/tour?from=a1&to=a1", "3/3\n", ["closed=true to="]],
    ["/leaper/tour?closed=true&to=a1", "3/3\n", ["to="]],
    ["/leaper/reach?leap=N&from=h8", "b2 c4", ["from=b2"]],
    ["/leaper", "..\n..\n", ["marks=."]],
    ["/leaper?marks=x", "[[1,2]]", ["marks="]],
    ["/descent/mountain?nw=/&ne=/&sw=/&se=/&seed=1", undefined, ["seed="]],
  ]) {
    const refused = await send(path, body, TEXT);
    const remedies = remediesIn(refused.json?.detail ?? refused.text);
    const written = remedies.map((changes) => changes.map(([name, value]) => `${name}=${value ?? ""}`).join(" "));
    t.strictSame(written, offered, path);
    for (const changes of remedies) {
      const url = new URL(path, "http://localhost");
      for (const [name, value] of changes) {
        if (value === null) url.searchParams.delete(name);
        else url.searchParams.set(name, value);
      }
      t.equal((await send(url.pathname + url.search, body, TEXT)).status, 200, url.search);
    }
  }
  const { detail } = (await send("/leaper/compare?format=svg", full(95))).json;
  const most = Number(/at most (\d+) pieces/.exec(detail)[1]);
  t.equal((await send(`/leaper/compare?format=svg${"&piece=9,99".repeat(most)}`, full(95))).status, 200);
  t.equal((await send(`/leaper/compare?format=svg${"&piece=9,99".repeat(most + 1)}`, full(95))).status, 413);
});

t.test("the command speaks of flags, and the library of fields and functions", async (t) => {
  t.match(gridwalk(["leaper"], { input: "xo\nox\n" }).stderr, "set --marks to");
  t.match(gridwalk(["tour"], { input: FAR_APART }).stderr, /--format json.*--format svg/);
  t.match(gridwalk(["tour", "--from", "a1", "--to", "a1"], { input: "3/3" }).stderr, "replace --to by --closed.");
  t.throws(() => solveLeaper("a1", { limit: 0 }), { option: "limit", message: /Correct the option "limit"/ });
  t.throws(() => findTour("3/3", { from: "a1", to: "a1" }), { option: "to", message: /"closed": true/ });
  const limit = { name: "cells", value: 100_000, setting: null };
  t.throws(() => renderText("tour", FAR_APART), { code: "too_large", limit, message: /Or use renderSvg/ });
  t.match(renderSvg("tour", FAR_APART), "<svg");
  t.match(new GridwalkError("invalid_board", "Made by hand.", { line: 1, column: 2 }), {
    message: "Made by hand.",
    place: { line: 1, column: 2 },
  });
});

t.test("the page's messages name nothing that the page lacks", async (t) => {
  const SHELL_WORDS =
    /\boptions?\b|schema|shell|curl|GRIDWALK_|\bmarks\b|\binclude\b|\bcommand\b|\bbody\b|\bSend\b|lower/;
  const { send } = await startApp(t, { GRIDWALK_MAX_SQUARES: 1e6, GRIDWALK_TIMEOUT_MS: 300 });
  const asked = [...loadCases("inputs"), ...loadCases("boards")]
    .filter(({ path, body }) => typeof body === "string" && !path.includes("input="))
    .map(({ path, body }) => [path, `${body}\n`]);
  asked.push(
    ["/leaper", "xo\nox\n"],
    ["/leaper", "..\n..\n"],
    ["/leaper", "#.#"],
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
  const messages = new Set();
  for (const [path, body] of asked) {
    const { json } = await send(path, body, { ...TEXT, accept: "application/json" });
    if (json?.code !== undefined) messages.add(`${describeProblem(json)} ${headlineOf(json)}`);
    for (const warning of json?.warnings ?? []) messages.add(describeWarning(warning));
  }
  t.ok(messages.size > 25);
  t.strictSame(
    [...messages].filter((message) => SHELL_WORDS.test(message)),
    [],
  );
  t.match(describeProblem((await send("/leaper", "xo\nox\n")).json), "choose the signs that are squares");
});

t.test("JSON is offered only where it would be answered", async (t) => {
  for (const [path, body, isOffered] of [
    ["/leaper/mend?leap=N&format=json", "101x100", false],
    ["/leaper/mend?leap=N&format=svg", "101x100", false],
    ["/leaper/tour?limit=1000&format=json", "20x20", false],
    ["/leaper/tour?limit=1000&format=svg", "20x20", false],
    ["/leaper/tour?format=svg", "400x400", true],
  ]) {
    const { json } = await send(path, body);
    t.strictSame([json.code, json.detail.includes("format=json")], ["too_large", isOffered], path);
  }
});

t.test("text warns where the usual limit has cut its list of leapers", async (t) => {
  const linesOf = (board, options) => renderText("leaper", board, options).trimEnd().split("\n");
  t.match(linesOf("20x20").at(-1), /^warning: limit_reached: The list stops at 20 leapers/);
  t.strictSame([linesOf("20x20").length, linesOf("20x20", { limit: 20 }).length, linesOf("8x8").length], [21, 20, 5]);
  t.strictSame(solveLeaper("20x20").warnings, []);
  const line = await send("/batch", { operation: "leaper", body: "20x20", format: "text" });
  const { answer, output } = JSON.parse(line.text);
  t.strictSame([answer.warnings, output], [[], renderText("leaper", "20x20")]);
  t.match(gridwalk(["leaper"], { input: "20x20" }).stderr, /warning: limit_reached/);
});
