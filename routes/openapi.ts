import swagger, { type SwaggerTransform, type SwaggerTransformObject } from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";
import Type, { type TSchema } from "typebox";
import { Problem, problemTable } from "../schemas/problem.js";
import type { Operation } from "../src/operations/operation.js";
import { localJob, render, solveUnchecked } from "../src/operations/run.js";
import { operations } from "../src/operations/table.js";
import { readOptions } from "../src/read/options/options.js";
import { version } from "../src/runtime/version.js";

const DESCRIPTION = `Three grid puzzles: chess leapers, polyiamonds and ASCII mountains.

A body is read by what it holds, whatever its Content-Type: JSON if it starts with \`[\` or \`{\`, and text otherwise.
With curl, send a file as \`--data-binary @FILE\`, since \`-d @FILE\` strips its line breaks.`;

const textBodies = {
  board: "FEN, algebraic squares, a CSV or TSV table, a diagram of # or of 1 and 0, or pairs of numbers.",
  map: "The drawing, a row to a line.",
};

/** Builds the OpenAPI document from the routes' schemas, and serves it with its viewer. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  const schemas: Record<string, TSchema> = { Problem };
  for (const operation of operations) {
    if (operation.body !== undefined) schemas[nameOf(operation.body.kind, "Body")] = operation.body.schema;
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
        { name: "descent", description: "Mountains drawn in slashes." },
        { name: "service", description: "For operators." },
      ],
      components: { schemas: structuredClone(schemas) },
    },
    transform: addContentTypes,
    transformObject: addExamples,
  });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    theme: { title: "gridwalk API" },
    uiConfig: { layout: "BaseLayout" },
  });
  app.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());
}

function nameOf(word: string, suffix: string): string {
  return word[0].toUpperCase() + word.slice(1) + suffix;
}

function reference(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

/** A route declares its JSON. This adds the text and SVG that it also speaks. */
const addContentTypes: SwaggerTransform = ({ schema, url, route }) => {
  const operation = route.config?.operation;
  if (operation === undefined) return { schema, url };
  const { name, summary, body } = operation;
  const statuses = Object.keys(schema.response as object).map(Number);
  const response = statuses.map((status) => [
    status,
    status === 200 ? describeAnswer(operation) : describeProblem(status),
  ]);
  const content = body && {
    "application/json": { schema: reference(nameOf(body.kind, "Body")) },
    "text/plain": { schema: Type.String({ description: textBodies[body.kind] }) },
  };
  return {
    url,
    schema: {
      ...schema,
      operationId: name,
      summary,
      tags: [url.split("/")[1]],
      ...(content && { body: { content } }),
      response: Object.fromEntries(response) as object,
    },
  };
};

function describeAnswer({ name }: Operation): object {
  return {
    description: "The answer, whether yes or no.",
    headers: { "Server-Timing": Type.String({ description: "The same times as `timing`." }) },
    content: {
      "application/json": { schema: reference(nameOf(name, "Answer")) },
      "text/plain": { schema: Type.String() },
      "image/svg+xml": { schema: Type.String() },
    },
  };
}

function describeProblem(status: number): object {
  const kinds = Object.entries(problemTable).filter(([, kind]) => kind.status === status);
  return {
    description: kinds.map(([code, { title }]) => `- \`${code}\`: ${title}.`).join("\n"),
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
  for (const operation of operations) {
    const { options = {}, json, text } = operation.example;
    const solved = solveUnchecked(operation, json, localJob(readOptions(operation.options, options), Infinity));
    // Real times would make the document differ from run to run.
    solved.answer.timing = { parseMs: 0.05, solveMs: 0.1, totalMs: 0.15 };

    const route = documents.openapiObject.paths?.[operation.path];
    const { requestBody, responses } = (route?.post ?? route?.get) as {
      requestBody?: WithContent;
      responses: Record<string, WithContent>;
    };
    if (requestBody !== undefined) setExamples(requestBody, json, text);
    setExamples(responses[200], solved.answer, render(operation, solved, "text"));
  }
  return documents.openapiObject;
};

function setExamples({ content }: WithContent, json: unknown, text: string | undefined): void {
  content["application/json"].example = json;
  content["text/plain"].example = text;
}
