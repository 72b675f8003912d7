import type { FastifyRequest } from "fastify";
import type { Operation } from "../../src/operations/operation.js";

/** The address that the caller used. It goes into lines meant for a shell, so only plain characters are believed. */
export function baseUrl({ headers, socket }: FastifyRequest): string {
  const believed = (value: unknown, pattern: RegExp): string | undefined =>
    typeof value === "string" && pattern.test(value) ? value : undefined;
  const protocol = believed(headers["x-forwarded-proto"], /^https?$/) ?? "http";
  const host =
    believed(headers.host, /^(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?$/i) ?? `127.0.0.1:${socket.localPort ?? 3000}`;
  return `${protocol}://${host}${believed(headers["x-forwarded-prefix"], /^(?:\/[\w.-]+)+$/) ?? ""}`;
}

/** An operation's example as one line for a POSIX shell. */
export function curlLine({ path, example }: Operation, base: string, more: Record<string, string> = {}): string {
  const query = Object.entries({ ...example.options, ...more }).map(([name, value]) => `${name}=${value}`);
  const url = `curl '${base}${path}${query.length > 0 ? "?" : ""}${query.join("&")}'`;
  return example.json === undefined ? url : `${url} -d '${JSON.stringify(example.json)}'`;
}
