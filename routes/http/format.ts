import type { FastifyReply, FastifyRequest } from "fastify";
import Negotiator from "negotiator";
import type { Format } from "../../schemas/common.js";
import { formatNames, formats } from "../../src/operations/formats.js";

/** Negotiating takes time for each entry of the header, so only its first entries are read. No real client sends more. */
const MAX_ACCEPT_LENGTH = 1000;

/** Chooses by `?format=`, then by the Accept header, and defaults to JSON. The query may have failed validation. */
export function chooseFormat({ query, headers }: FastifyRequest): Format {
  const named = formatNames.find((format) => format === (query as { format?: unknown } | null)?.format);
  if (named !== undefined) return named;
  // Most clients send `*/*`, and negotiating it would add noticeably to the cost of a small request.
  if (headers.accept === undefined || headers.accept === "*/*") return "json";
  const accept = headers.accept.slice(0, MAX_ACCEPT_LENGTH);
  const offered = prefersPngToSvg(accept) ? formatNames : formatNames.filter((format) => format !== "png");
  const types = offered.map((format) => formats[format].contentType);
  const best = negotiate(accept, types);
  return offered.find((format) => formats[format].contentType === best) ?? "json";
}

/** Returns the type that an Accept header prefers, if it accepts any of those offered. */
export function negotiate(accept: string, offered: string[]): string | undefined {
  return new Negotiator({ headers: { accept: accept.slice(0, MAX_ACCEPT_LENGTH) } }).mediaType(offered);
}

/** SVG must win a tie with PNG, and Negotiator can break a tie only by the header's order. So that is sorted, SVG first. */
function prefersPngToSvg(header: string): boolean {
  const accept = header.toLowerCase().split(/,\s*/).sort().reverse().join();
  return negotiate(accept, ["image/svg+xml", "image/png"]) === "image/png";
}

/** Tells caches that the reply depends on Accept, keeping the Origin that CORS may have named. */
export function varyByAccept(reply: FastifyReply): void {
  const others = reply.getHeader("vary");
  reply.header("vary", others === undefined ? "Accept" : `${String(others)}, Accept`);
}
