import type { FastifyReply, FastifyRequest } from "fastify";
import Negotiator from "negotiator";
import type { Format } from "../../schemas/common.js";
import { formatNames, formats } from "../../src/operations/formats.js";

const MAX_ACCEPT_LENGTH = 1000;

/** Chooses by `?format=`, then by the Accept header, and defaults to JSON. The query may have failed validation. */
export function chooseFormat({ query, headers }: FastifyRequest): Format {
  const named = formatNames.find((format) => format === (query as { format?: unknown } | null)?.format);
  if (named !== undefined) return named;
  // Most clients send `*/*`, and negotiating it would add noticeably to the cost of a small request.
  if (headers.accept === undefined || headers.accept === "*/*") return "json";
  const accept = acceptOf(headers);
  const offered = prefersPngToSvg(accept) ? formatNames : formatNames.filter((format) => format !== "png");
  const best = new Negotiator({ headers: { accept } }).mediaType(offered.map((format) => formats[format].contentType));
  return offered.find((format) => formats[format].contentType === best) ?? "json";
}

/** Negotiating takes time for each entry of the header, so only its first entries are read. No real client sends more. */
export function acceptOf({ accept = "*/*" }: FastifyRequest["headers"]): string {
  return accept.slice(0, MAX_ACCEPT_LENGTH);
}

/** SVG must win a tie with PNG, and Negotiator can break a tie only by the header's order. So that is sorted, SVG first. */
function prefersPngToSvg(header: string): boolean {
  const accept = header.toLowerCase().split(/,\s*/).sort().reverse().join();
  return new Negotiator({ headers: { accept } }).mediaType(["image/svg+xml", "image/png"]) === "image/png";
}

/** Tells caches that the reply depends on Accept, keeping the Origin that CORS may have named. */
export function varyByAccept(reply: FastifyReply): void {
  const others = reply.getHeader("vary");
  reply.header("vary", others === undefined ? "Accept" : `${String(others)}, Accept`);
}
