import { readFileSync } from "node:fs";
import t from "tap";
import { Compile } from "typebox/schema";
import { parse } from "yaml";
import { loadCases, startApp } from "./support/app.js";
import { rectangle, seeded } from "./support/random.js";

const { base, send } = await startApp(t);
const spec = parse(readFileSync(new URL("../openapi.yaml", import.meta.url), "utf8"));
const withoutTimes = (json) => ({ ...json, timing: undefined, requestId: undefined });

t.test("every answer has its timing, also as a header", async (t) => {
  for (const board of [rectangle(3, 3), rectangle(120, 120)]) {
    const { json, headers } = await send("/leaper", board);
    const { parseMs, solveMs, totalMs } = json.timing;
    t.equal(headers.get("server-timing"), `parse;dur=${parseMs}, solve;dur=${solveMs}, total;dur=${totalMs}`);
    t.ok(parseMs >= 0 && solveMs >= 0 && totalMs >= parseMs + solveMs - 0.002);
  }
});

t.test("a worker gives the answers and errors that the event loop gives", async (t) => {
  for (const { what, path, type, body } of [...loadCases("requests"), ...loadCases("inputs")]) {
    if (body === undefined) continue;
    const replies = [body, body + " ".repeat(70_000)].map((sent) => send(path, sent, { "content-type": type }));
    const [light, heavy] = await Promise.all(replies);
    t.strictSame(withoutTimes(heavy.json), withoutTimes(light.json), what);
  }
  t.match((await send("/leaper?limt=1", rectangle(120, 120))).json, { code: "invalid_request", detail: /limt/ });
});

t.test("format outranks Accept, and JSON is the default", async (t) => {
  const typeOf = async (query, accept) =>
    (await send(`/leaper${query}`, [[1, 1]], { accept })).headers.get("content-type").split(";")[0];
  t.equal(await typeOf("", "*/*"), "application/json");
  t.equal(await typeOf("", "application/json, text/plain, */*"), "application/json");
  t.equal(await typeOf("", "text/html"), "application/json");
  t.equal(await typeOf("", "application/json;q=0.5, text/*"), "text/plain");
  t.equal(await typeOf("", "image/svg+xml"), "image/svg+xml");
  t.equal(await typeOf("?format=text", "image/svg+xml"), "text/plain");
  t.equal(await typeOf("?format=svg&limit=0", "*/*"), "application/problem+json");
  t.equal(await typeOf("?format=text&limit=0", "*/*"), "text/plain");
});

t.test("a body is read whatever its label", async (t) => {
  for (const headers of [{}, { "content-type": "json" }, { "content-type": "image/png" }]) {
    t.equal((await send("/leaper", Buffer.from("[[1,1],[2,3]]"), headers)).json.leaper.name, "knight");
  }
  t.equal((await send("/leaper", Buffer.alloc(0))).json.code, "empty_input");
  for (const headers of [{ "content-type": "multipart/form-data; boundary=x" }, { "content-encoding": "gzip" }]) {
    t.match((await send("/leaper", "x", headers)).json, {
      status: 415,
      code: "unsupported_media_type",
      detail: /--data-binary/,
    });
  }
});

t.test("any error on a one-line form offers --data-binary", async (t) => {
  const form = { "content-type": "application/x-www-form-urlencoded" };
  for (const [path, body] of [
    ["/leaper", "x,y1,12,3"],
    ["/leaper", "a1b3"],
    ["/leaper", "110011"],
    ["/polyiamond", "Ring** **"],
  ]) {
    t.match((await send(path, body, form)).json.detail, "--data-binary", body);
    t.notMatch((await send(path, `${body}\n`, form)).json.detail, "--data-binary");
  }
});

t.test("commas are one kind of separator, with or without a space", async (t) => {
  const { json } = await send("/leaper", "1,12, 34,4", { "content-type": "application/x-www-form-urlencoded" });
  t.equal(json.code, "line_breaks_lost");
});

t.test("options are never coerced", async (t) => {
  for (const query of [
    "limit=",
    "limit=1.5",
    "limit=1e1",
    "limit=0x2",
    "limit=1&limit=2",
    "include=all",
    "format=xml",
    "__proto__=1",
  ]) {
    t.match(
      (await send(`/leaper?${query}`, [[1, 1]])).json,
      { status: 400, code: "invalid_request", detail: query.split("=")[0] },
      query,
    );
  }
  t.match((await send("/leaper/reach", [[1, 1]])).json.detail, /lacks the option "leap"/);
});

t.test("a wrong path or method says what would work", async (t) => {
  t.match((await send("/leapers", [[1, 1]])).json, { status: 404, code: "not_found", detail: "/leaper," });
  t.match((await send("/%zz")).json, { status: 400, code: "invalid_request" });
  const { json, headers } = await send("/descent");
  t.match(json, { status: 405, code: "method_not_allowed", detail: `curl '${base}/descent' -d` });
  t.equal(headers.get("allow"), "POST");
  t.equal((await send("/polyiamond/catalog", "")).headers.get("allow"), "GET, HEAD");
  t.notMatch(
    (await send("/", undefined, { "x-forwarded-prefix": "/a';rm" })).text,
    "rm'",
    "no header is trusted in a shell line",
  );
});

t.test("limits", async (t) => {
  const small = await startApp(t, { GRIDWALK_MAX_SQUARES: 10 });
  const forms = (squares) => [
    squares,
    squares.flat(),
    squares.map(([x, y]) => ({ x, y })),
    squares.join("\n"),
    squares.join(" "),
    `${"#".repeat(squares.length)}\n`,
  ];
  for (const body of forms(rectangle(10, 1))) t.equal((await small.send("/leaper", body)).status, 200);
  for (const body of [...forms(rectangle(11, 1)), ...forms(rectangle(20_000, 1))]) {
    t.match((await small.send("/leaper", body)).json, { status: 413, detail: /10 squares.*GRIDWALK_MAX_SQUARES/ });
  }
  const keys = Object.fromEntries(rectangle(100_001, 1).map(([x]) => [x, 0]));
  t.match((await send("/descent", keys)).json, { status: 413, detail: /100000 keys/ });
  t.match((await send("/polyiamond", "[".repeat(17))).json, { status: 413, detail: /16 deep/, column: 17 });

  const ring = ["*".repeat(400), ...Array(300).fill(`**${" ".repeat(396)}**`), "*".repeat(400)];
  const tooMany = [
    ["/leaper?format=svg", "50001/50001\n"],
    ["/leaper?include=cells", "50001/50001\n"],
    ["/leaper/reach?leap=W&include=distances", "50001/50001\n"],
    [
      "/leaper/reach?leap=W&format=text",
      [
        [1, 1],
        [400, 400],
      ],
    ],
    ["/polyiamond?include=cells", ring],
    ["/polyiamond?format=svg", ring],
  ];
  for (const [path, body] of tooMany) t.match(await send(path, body), { status: 413, text: /100000 cells/ }, path);
  t.equal((await send("/leaper?include=cells", "50000/50000\n")).json.board.squares.length, 100_000);
});

t.test("other origins are let in only by the setting", async (t) => {
  const open = await startApp(t, { GRIDWALK_CORS_ORIGINS: ["https://example.org"] });
  const allowed = async (post, origin, body) =>
    (await post("/leaper", body, { origin })).headers.get("access-control-allow-origin");
  t.equal(await allowed(send, "https://example.org", [[1, 1]]), null);
  t.equal(await allowed(open.send, "https://example.com", [[1, 1]]), null);
  for (const body of [[[1, 1]], []])
    t.equal(await allowed(open.send, "https://example.org", body), "https://example.org");
  const headers = { origin: "https://example.org", "access-control-request-method": "POST" };
  t.equal((await fetch(`${open.base}/leaper`, { method: "OPTIONS", headers })).status, 204);
  t.equal((await open.send("/nowhere")).status, 404);
});

t.test("a fault of our own is a 500 with no stack", async (t) => {
  const broken = await startApp(t);
  broken.app.runner.run = () => Promise.reject(new TypeError("secret"));
  const { json, text } = await broken.send("/leaper", [[1, 1]]);
  t.match(json, { status: 500, code: "internal_error" });
  t.notMatch(text, /secret|\.js/);
});

t.test("the service keeps to openapi.yaml", async (t) => {
  t.strictSame((await send("/openapi.json")).json, spec, "which is current");
  const random = seeded(4);
  const pickOne = (list) => list[Math.floor(random() * list.length)];
  const resolve = (schema) => (schema.$ref ? spec.components.schemas[schema.$ref.split("/").at(-1)] : schema);
  const junk = [null, true, -1, 0.5, 1e12, "", "*", "\u0000", [], {}, [[]], { x: 1 }];
  const words = ["knight", "1,2", "2,2", "FC", "a1", "b2", "***", "** **\n*****", "/\\\n\\/", "##\n#.", "3/3"];

  /** A value for the schema, of which each part is junk with the given chance. */
  const invent = (schema, slip) => {
    const { anyOf, type, items, properties, minimum = 0, maximum = 9, minItems = 1, maxItems = 5 } = schema;
    if (random() < slip) return pickOne(junk);
    if (anyOf) return invent(pickOne(anyOf), slip);
    if (schema.enum) return pickOne(schema.enum);
    if (type === "integer") return pickOne([minimum, maximum === 14 ? 9 : maximum, 1, 2, 2, 3]);
    if (items)
      return Array.from({ length: minItems + Math.floor(random() * (Math.min(maxItems, 5) - minItems + 1)) }, () =>
        invent(items, slip),
      );
    if (properties)
      return Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, invent(part, slip)]));
    return pickOne(words);
  };

  for (const [path, methods] of Object.entries(spec.paths)) {
    const [{ parameters = [], requestBody, responses }] = Object.values(methods);
    const examples = Object.values(requestBody?.content ?? {}).map(({ example }) => example);
    const faults = [];
    const statuses = new Set();
    for (let round = 0; round < (parameters.length > 0 ? 150 : 1); round++) {
      const slip = round % 3 === 2 ? 0.15 : 0;
      const query = new URLSearchParams(
        parameters
          .filter(({ required }) => (required ? random() >= slip : random() < 0.3))
          .flatMap(({ name, schema }) => [invent(schema, slip)].flat().map((value) => [name, value])),
      );
      const body =
        requestBody &&
        (random() < 0.4 ? pickOne(examples) : invent(resolve(requestBody.content["application/json"].schema), slip));
      const { status, headers, json, text } = await send(`${path}?${query}`, body);
      const schema = responses[status]?.content[headers.get("content-type").split(";")[0]]?.schema;
      if (status >= 500 || !schema || !Compile(resolve(schema)).Check(json ?? text))
        faults.push({ query: String(query), body, text });
      statuses.add(status);
    }
    t.strictSame(faults, [], `${path}: no 500, and every reply matches its schema`);
    t.ok(
      statuses.has(200) && (parameters.length === 0 || statuses.has(400)),
      `${path}: good and bad requests were both made`,
    );

    const query = new URLSearchParams(
      parameters.filter(({ required }) => required).map(({ name, example }) => [name, example]),
    );
    const { example } = responses[200].content["application/json"] ?? {};
    for (const body of example === undefined ? [] : requestBody ? examples : [undefined]) {
      const { json } = await send(`${path}?${query}`, body);
      t.strictSame(
        { ...withoutTimes(json), board: 0 },
        { ...withoutTimes(example), board: 0 },
        `${path}: the example works as it stands`,
      );
    }
  }
});
