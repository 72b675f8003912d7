import type { FastifyRequest } from "fastify";
import { BATCH_EXAMPLE } from "../../src/operations/batch.js";
import type { AnyOperation } from "../../src/operations/operation.js";

/** Returns a header only if it matches the pattern. Headers are copied into shell commands, so they must be plain. */
function safeHeader(value: unknown, pattern: RegExp): string | undefined {
  return typeof value === "string" && pattern.test(value) ? value : undefined;
}

/** Returns the path under which a reverse proxy serves gridwalk, if the proxy sends it. */
export function pathPrefix({ headers }: FastifyRequest): string | undefined {
  return safeHeader(headers["x-forwarded-prefix"], /^(?:\/[\w.-]+)+$/);
}

/** Returns the address at which the caller reached the service. */
export function baseUrl(request: FastifyRequest): string {
  const { headers, socket } = request;
  const protocol = safeHeader(headers["x-forwarded-proto"], /^https?$/) ?? "http";
  const host =
    safeHeader(headers.host, /^(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?$/i) ?? `127.0.0.1:${socket.localPort ?? 3000}`;
  return `${protocol}://${host}${pathPrefix(request) ?? ""}`;
}

/** Writes an operation's example as a curl command for a POSIX shell. */
export function curlLine({ path, example }: AnyOperation, base: string, more: Record<string, string> = {}): string {
  const query = Object.entries({ ...example.options, ...more }).map(([name, value]) => `${name}=${value}`);
  const url = `curl '${base}${path}${query.length > 0 ? "?" : ""}${query.join("&")}'`;
  return example.json === undefined ? url : `${url} -d '${JSON.stringify(example.json)}'`;
}

export function batchCurlLine(base: string): string {
  return `curl '${base}/batch' -d '${BATCH_EXAMPLE}'`;
}
