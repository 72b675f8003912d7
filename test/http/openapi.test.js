import { readFileSync } from "node:fs";
import t from "tap";
import { Compile } from "typebox/schema";
import { parse } from "yaml";
import { startApp, withoutTimes } from "../support/app.js";
import { seeded } from "../support/random.js";

const { send } = await startApp(t);
const spec = parse(readFileSync(new URL("../../openapi.yaml", import.meta.url), "utf8"));

t.test("the service keeps to openapi.yaml", async (t) => {
  t.strictSame((await send("/openapi.json")).json, spec, "which is current");
  const random = seeded(4);
  const pickOne = (list) => list[Math.floor(random() * list.length)];
  const resolve = (schema) => (schema.$ref ? spec.components.schemas[schema.$ref.split("/").at(-1)] : schema);
  // Answers may gain fields and codes in later releases, but today's must all be described.
  const strict = (schema) =>
    JSON.parse(JSON.stringify(schema), (key, part) => {
      if (part?.type === "object") return { ...part, additionalProperties: false };
      return key === "code" ? { enum: part.examples } : part;
    });
  const junk = [null, true, -1, 0.5, 1e12, "", "*", "\u0000", [], {}, [[]], { x: 1 }];
  const words = ["knight", "1,2", "2,2", "FC", "a1", "b2", "***", "** **\n*****", "/\\\n\\/", "##\n#.", "3/3", "/_/"];

  /** A value for the schema, of which each part is junk with the given chance. */
  const invent = (schema, slip) => {
    const { anyOf, type, items, properties, minimum = 0, maximum = 9, minItems = 1, maxItems = 5 } = schema;
    if (random() < slip) return pickOne(junk);
    if (anyOf) return invent(pickOne(anyOf), slip);
    if (schema.enum) return pickOne(schema.enum);
    if (type === "boolean") return random() < 0.5;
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
    if (path === "/batch") continue;
    const [{ parameters = [], requestBody, responses }] = Object.values(methods);
    const examples = Object.values(requestBody?.content ?? {}).map(({ example }) => example);
    const faults = [];
    const statuses = new Set();
    for (let round = 0; round < (parameters.length > 0 ? 150 : 1); round++) {
      const slip = round % 3 === 2 ? 0.15 : 0;
      const query = new URLSearchParams(
        parameters
          .filter(({ name }) => name !== "effort")
          .filter(({ required }) => (required ? random() >= slip : random() < 0.3))
          .flatMap(({ name, schema }) => [invent(schema, slip)].flat().map((value) => [name, value])),
      );
      const body =
        requestBody &&
        (random() < 0.4 ? pickOne(examples) : invent(resolve(requestBody.content["application/json"].schema), slip));
      const { status, headers, json, text } = await send(`${path}?${query}`, body);
      const schema = responses[status]?.content[headers.get("content-type").split(";")[0]]?.schema;
      if (status >= 500 || !schema || !Compile(strict(resolve(schema))).Check(json ?? text))
        faults.push({ query: String(query), body, text });
      statuses.add(status);
    }
    t.strictSame(faults, [], `${path}: no 500, and every reply matches its schema`);
    t.ok(
      statuses.has(200) && (parameters.length === 0 || statuses.has(400)),
      `${path}: good and bad requests were both made`,
    );

    const query = new URLSearchParams(
      parameters.filter(({ example }) => example).map(({ name, example }) => [name, example]),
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

t.test("the published answers allow new fields and codes", async (t) => {
  const { Problem, LeaperAnswer, ...others } = spec.components.schemas;
  const { json } = await send("/leaper", "a1");
  t.ok(Compile(LeaperAnswer).Check({ ...json, more: 1, warnings: [{ code: "new", detail: "" }] }));
  t.ok(Compile(Problem).Check({ ...(await send("/nowhere")).json, code: "new", more: 1 }));
  for (const name of Object.keys(others).filter((name) => name.endsWith("Answer"))) {
    t.notMatch(JSON.stringify(others[name]), "additionalProperties", name);
  }
});

t.test("under a path prefix, the document names it as its server", async (t) => {
  t.strictSame((await send("/openapi.json", undefined, { "x-forwarded-prefix": "/a/b" })).json.servers, [
    { url: "/a/b" },
  ]);
});
