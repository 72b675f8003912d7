import t from "tap";
import { operationNamed } from "../../dist/src/operations/table.js";
import { startApp } from "../support/app.js";
import { rectangle } from "../support/random.js";

const { base, send } = await startApp(t);

t.test("every answer has its timing, also as a header", async (t) => {
  for (const board of [rectangle(3, 3), rectangle(120, 120)]) {
    const { json, headers } = await send("/leaper", board);
    const { parseMs, solveMs, totalMs } = json.timing;
    t.equal(headers.get("server-timing"), `parse;dur=${parseMs}, solve;dur=${solveMs}, total;dur=${totalMs}`);
    t.ok(parseMs >= 0 && solveMs >= 0 && totalMs >= parseMs + solveMs - 0.002);
  }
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

t.test("a body is read whatever its Content-Type", async (t) => {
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
      { status: 400, code: "invalid_request", detail: `"${query.split("=")[0]}"` },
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

t.test("an unexpected exception is a 500 with no stack", async (t) => {
  const broken = await startApp(t);
  broken.app.pool.run = () => Promise.reject(new TypeError("secret"));
  const { solve } = operationNamed("leaper");
  t.teardown(() => Object.assign(operationNamed("leaper"), { solve }));
  operationNamed("leaper").solve = () => {
    throw new TypeError("secret");
  };
  for (const path of ["/leaper", "/leaper/tour"]) {
    const { json, text } = await broken.send(path, [[1, 1]]);
    t.match(json, { status: 500, code: "internal_error" }, path);
    t.notMatch(text, /secret|\.js/);
  }
});

t.test("a problem has the status phrase as its title, and varies by Accept", async (t) => {
  for (const [path, body, title] of [
    ["/leaper", "[", "Bad Request"],
    ["/nowhere", undefined, "Not Found"],
    ["/%zz", undefined, "Bad Request"],
  ]) {
    const { json, headers } = await send(path, body);
    t.strictSame([json.title, headers.get("vary")], [title, "Accept"], path);
  }
});

t.test("the app answers inject, for those who embed it", async (t) => {
  const { app } = await startApp(t);
  for (const [payload, limit, count] of [
    ["a1 b3", 1, 1],
    ["a1", 5000, 5000],
    ["2000/2000\n", 1, 1],
  ]) {
    const reply = await app.inject({ method: "POST", url: `/leaper?limit=${limit}`, payload });
    t.equal(reply.json().leapers.length, count);
  }
  t.equal((await app.inject("/nowhere")).statusCode, 404);
});

t.test("a form's one field is the body", async (t) => {
  const form = { "content-type": "application/x-www-form-urlencoded" };
  for (const board of ["1,1\n2,3", "1 1 2 3", "[[1,1],[2,3]]"]) {
    t.match(
      (await send("/leaper", String(new URLSearchParams({ board })), form)).json,
      { leaper: { name: "knight" } },
      board,
    );
  }
  t.match((await send("/leaper", "board=a1&limit=1", form)).json, {
    code: "invalid_request",
    detail: /"limit".*query/,
  });
});
