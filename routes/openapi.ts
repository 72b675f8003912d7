import swagger, { type SwaggerTransform, type SwaggerTransformObject } from "@fastify/swagger";
import type { FastifyInstance, FastifySchema } from "fastify";
import Type, { type TSchema } from "typebox";
import { BatchReply } from "../schemas/batch.js";
import { Problem, type ProblemCode, problemStatuses } from "../schemas/problem.js";
import { problemHeadlines } from "../src/notation/problems.js";
import { answerLine, BATCH_EXAMPLE, BATCH_SUMMARY, BatchLineSchema } from "../src/operations/batch.js";
import { call } from "../src/operations/call.js";
import { formatNames, formats } from "../src/operations/formats.js";
import { MAX_BATCH_LINES } from "../src/operations/limits.js";
import type { AnyOperation } from "../src/operations/operation.js";
import { routes } from "../src/operations/table.js";
import { readOptions } from "../src/read/options/options.js";
import { version } from "../src/runtime/version.js";
import { BATCH_PATH, JSON_LINES } from "./batch.js";
import { pathPrefix } from "./http/curl.js";

const DESCRIPTION = `Three grid puzzles: chess leapers, polyiamonds and ASCII mountains.

A body is read by what it holds, whatever its Content-Type: JSON if it starts with \`[\` or \`{\`, and text otherwise.
With curl, send a file as \`--data-binary @FILE\`, since \`-d @FILE\` strips its line breaks.`;

/** Real times would make the document differ from run to run. */
const EXAMPLE_TIMING = { parseMs: 0.05, solveMs: 0.1, totalMs: 0.15 };

const textBodies = {
  board: "A size such as 8x8, FEN, algebraic squares, a CSV or TSV table, a diagram, or pairs of numbers.",
  puzzle: "A numbered board, with _ for a square that has no number and * for no square.",
  starMap: "The star map, a row to a line.",
  tile: "The outline as a star map, a row to a line.",
  outline: "The outline, drawn in # or *, or as any board: a size such as 10x6, FEN, and so on.",
  map: "The drawing, a row to a line.",
};

/** Builds the OpenAPI document from the routes' schemas, and serves it. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  const schemas: Record<string, TSchema> = { Problem, BatchLine: BatchLineSchema, BatchReply };
  for (const operation of routes) {
    if (operation.body !== undefined) schemas[nameOf(operation.body.name, "Body")] = operation.body.schema;
    schemas[nameOf(operation.name, "Answer")] = operation.answer;
  }
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "gridwalk", version, description: DESCRIPTION },
      servers: [{ url: "/" }],
      security: [],
      tags: [
        { name: "leaper", description: "Pieces that jump about an irregular chessboard." },
        { name: "polyiamond", description: "Shapes made of triangles." },
        { name: "polyomino", description: "Shapes made of squares." },
        { name: "descent", description: "Mountains drawn in slashes." },
        { name: "batch", description: "Many puzzles in one call." },
        { name: "service", description: "For operators." },
      ],
      components: { schemas: structuredClone(schemas) },
    },
    transform: addContentTypes,
    transformObject: addExamples,
  });
  app.get("/openapi.json", { schema: { hide: true } }, (request) => ({
    ...app.swagger(),
    servers: [{ url: pathPrefix(request) ?? "/" }],
  }));
}

function nameOf(word: string, suffix: string): string {
  return word[0].toUpperCase() + word.slice(1) + suffix;
}

function reference(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

/** A route declares only its JSON schemas. This adds the other content types that it accepts and returns. */
const addContentTypes: SwaggerTransform = ({ schema, url, route }) => {
  const operation = route.config?.operation;
  if (url === BATCH_PATH) return { schema: { ...schema, ...describeBatch(schema) }, url };
  if (operation === undefined) return { schema: { ...schema, response: describeResponses(schema) }, url };
  const { name, summary, notes, body } = operation;
  const content = body && {
    "application/json": { schema: reference(nameOf(body.name, "Body")) },
    "text/plain": { schema: Type.String({ description: textBodies[body.name] }) },
  };
  return {
    url,
    schema: {
      ...schema,
      operationId: name,
      summary,
      ...(notes && { description: notes }),
      tags: [url.split("/")[1]],
      ...(content && { body: { content } }),
      response: { ...describeResponses(schema), 200: describeAnswer(operation) },
    },
  };
};

function describeAnswer({ name }: AnyOperation): object {
  const schemas = {
    json: reference(nameOf(name, "Answer")),
    text: Type.String(),
    svg: Type.String(),
    png: Type.String({ format: "binary" }),
    pdf: Type.String({ format: "binary" }),
  };
  return {
    description: "The answer, whether yes or no.",
    headers: { "Server-Timing": Type.String({ description: "The same times as `timing`." }) },
    content: Object.fromEntries(formatNames.map((format) => [formats[format].mediaType, { schema: schemas[format] }])),
  };
}

/** Describes the batch route. OpenAPI has no type for JSON Lines, so they are a string whose content is an array. */
function describeBatch(schema: FastifySchema): object {
  const lines = (name: string, example: string): object => {
    const content = { contentMediaType: JSON_LINES, contentSchema: { type: "array", items: reference(name) } };
    return { [JSON_LINES]: { schema: Type.String({ ...content, examples: [example] }) } };
  };
  const reply = answerLine({ number: 1, bytes: Buffer.from(BATCH_EXAMPLE) }, { maxSquares: Infinity });
  const example = reply.text.replace(/"timing":\{.*?\}/, `"timing":${JSON.stringify(EXAMPLE_TIMING)}`);
  return {
    operationId: "batch",
    summary: BATCH_SUMMARY,
    description: `The body is JSON Lines: up to ${MAX_BATCH_LINES}, each a \`BatchLine\`. One JSON list of them is read too. The limits and the timeout apply to each.`,
    tags: ["batch"],
    // Plain text is listed first, because Swagger UI offers a text box for no other type here.
    body: {
      content: {
        "text/plain": { schema: Type.String({ examples: [`${BATCH_EXAMPLE}\n`] }) },
        ...lines("BatchLine", `${BATCH_EXAMPLE}\n`),
        "application/json": {
          schema: { type: "array", items: reference("BatchLine"), examples: [[JSON.parse(BATCH_EXAMPLE)]] },
        },
      },
    },
    response: {
      ...describeResponses(schema),
      200: {
        description:
          "A `BatchReply` for each line, in order, sent as they are ready. With `format`, a sheet or a booklet.",
        content: {
          ...lines("BatchReply", example),
          "text/html": { schema: Type.String() },
          [formats.pdf.mediaType]: { schema: Type.String({ format: "binary" }) },
        },
      },
    },
  };
}

/** Every status but 200 has a problem document. */
function describeResponses({ response = {} }: FastifySchema = {}): object {
  const declared = Object.entries(response as Record<string, object>);
  return Object.fromEntries(
    declared.map(([status, schema]) => [status, status === "200" ? schema : describeProblem(Number(status))]),
  );
}

function describeProblem(status: number): object {
  const codes = (Object.keys(problemStatuses) as ProblemCode[]).filter((code) => problemStatuses[code] === status);
  return {
    description: codes.map((code) => `- \`${code}\`: ${problemHeadlines[code]}.`).join("\n"),
    ...(status === 503 && { headers: { "Retry-After": Type.Integer({ description: "Seconds to wait." }) } }),
    content: { "application/problem+json": { schema: reference("Problem") }, "text/plain": { schema: Type.String() } },
  };
}

interface WithContent {
  content: Record<string, { example?: unknown }>;
}

/** Gives each route its operation's example, and the answer that the solver really gives to it. */
const addExamples: SwaggerTransformObject = (documents) => {
  if (!("openapiObject" in documents)) return documents.swaggerObject;
  for (const operation of routes) {
    const { options = {}, json, text } = operation.example;
    const typed = readOptions(operation.options, options);
    const { answer, output } = call(operation, json, typed, { maxSquares: Infinity }, "text");
    answer.timing = EXAMPLE_TIMING;

    const route = documents.openapiObject.paths?.[operation.path];
    const { parameters, requestBody, responses } = (route?.post ?? route?.get) as {
      parameters: { name: string; example?: unknown }[];
      requestBody?: WithContent;
      responses: Record<string, WithContent>;
    };
    for (const parameter of parameters) if (parameter.name in typed) parameter.example = typed[parameter.name];
    if (requestBody !== undefined) setExamples(requestBody, json, text);
    setExamples(responses[200], answer, output);
  }
  return documents.openapiObject;
};

function setExamples({ content }: WithContent, json: unknown, text: unknown): void {
  content["application/json"].example = json;
  content["text/plain"].example = text;
}
