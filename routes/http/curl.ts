import type { FastifyRequest } from "fastify";
import { BATCH_EXAMPLE } from "../../src/operations/batch.js";
import type { AnyOperation } from "../../src/operations/operation.js";

/** Headers go into lines meant for a shell, so only plain characters are believed. */
function believed(value: unknown, pattern: RegExp): string | undefined {
  return typeof value === "string" && pattern.test(value) ? value : undefined;
}

/** The path under which a proxy serves us, if it says so. */
export function pathPrefix({ headers }: FastifyRequest): string | undefined {
  return believed(headers["x-forwarded-prefix"], /^(?:\/[\w.-]+)+$/);
}

/** The address that the caller used. */
export function baseUrl(request: FastifyRequest): string {
  const { headers, socket } = request;
  const protocol = believed(headers["x-forwarded-proto"], /^https?$/) ?? "http";
  const host =
    believed(headers.host, /^(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?$/i) ?? `127.0.0.1:${socket.localPort ?? 3000}`;
  return `${protocol}://${host}${pathPrefix(request) ?? ""}`;
}

/** An operation's example as one line for a POSIX shell. */
export function curlLine({ path, example }: AnyOperation, base: string, more: Record<string, string> = {}): string {
  const query = Object.entries({ ...example.options, ...more }).map(([name, value]) => `${name}=${value}`);
  const url = `curl '${base}${path}${query.length > 0 ? "?" : ""}${query.join("&")}'`;
  return example.json === undefined ? url : `${url} -d '${JSON.stringify(example.json)}'`;
}

export function batchCurlLine(base: string): string {
  return `curl '${base}/batch' -d '${BATCH_EXAMPLE}'`;
}
