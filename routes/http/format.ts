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
  const offered = formatNames.filter(
    (format) => format !== "pdf" && (format !== "png" || prefers(accept, "png", "svg")),
  );
  const best = bestOf(accept, offered) ?? "json";
  return prefers(accept, "pdf", best) ? "pdf" : best;
}

function bestOf(accept: string, offered: readonly Format[]): Format | undefined {
  const types = offered.map((format) => formats[format].contentType);
  const best = negotiate(accept, types);
  return offered.find((format) => formats[format].contentType === best);
}

/** Returns the type that an Accept header prefers, if it accepts any of those offered. */
export function negotiate(accept: string, offered: string[]): string | undefined {
  return new Negotiator({ headers: { accept: accept.slice(0, MAX_ACCEPT_LENGTH) } }).mediaType(offered);
}

/** PNG and PDF must not win a tie, which Negotiator breaks by the header's order. So they have to win in both orders. */
function prefers(accept: string, format: Format, rival: Format): boolean {
  const entries = accept.toLowerCase().split(/,\s*/).sort();
  return [entries, entries.toReversed()].every((order) => bestOf(order.join(), [rival, format]) === format);
}

/** Tells caches that the reply depends on Accept, keeping the Origin that CORS may have named. */
export function varyByAccept(reply: FastifyReply): void {
  const others = reply.getHeader("vary");
  reply.header("vary", others === undefined ? "Accept" : `${String(others)}, Accept`);
}
