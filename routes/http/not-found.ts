import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { GridwalkError } from "../../src/core/errors.js";
import { quote } from "../../src/notation/words.js";
import { routes } from "../../src/operations/table.js";
import { baseUrl, batchCurlLine, curlLine } from "./curl.js";

/** Answers 404 for a path that does not exist, and 405 for a path that takes another method. */
export function refuseUnknownRoutes(app: FastifyInstance): void {
  const methodsByPath = new Map<string, string[]>();
  app.addHook("onRoute", ({ url, method }) => {
    methodsByPath.set(url, [...(methodsByPath.get(url) ?? []), ...[method].flat()]);
  });

  app.setNotFoundHandler((request: FastifyRequest, reply: FastifyReply) => {
    const [path] = request.url.split("?");
    const allowed = methodsByPath.get(path);
    if (allowed === undefined || allowed.includes(request.method)) {
      const paths = routes.map((operation) => operation.path).join(", ");
      throw new GridwalkError(
        "not_found",
        `There is no route ${quote(path)}. The puzzles are at ${paths}; GET / has examples.`,
      );
    }
    const operation = routes.find((candidate) => candidate.path === path);
    const base = baseUrl(request);
    const other = path === "/batch" ? batchCurlLine(base) : `curl ${base}${path}`;
    const example = operation ? curlLine(operation, base) : other;
    reply.header("allow", allowed.join(", "));
    throw new GridwalkError(
      "method_not_allowed",
      `${path} takes ${allowed[0]}, not ${request.method}. Try: ${example}`,
    );
  });
}
