import type { FastifyReply, FastifyRequest } from "fastify";
import Negotiator from "negotiator";
import type { Format } from "../../schemas/common.js";
import { formatNames, formats } from "../../src/operations/formats.js";

const contentTypes = formatNames.map((name) => formats[name].contentType);

/** `?format=`, else the Accept header, else JSON. It is also asked of requests whose query was refused. */
export function chooseFormat({ query, headers }: FastifyRequest): Format {
  const named = formatNames.find((format) => format === (query as { format?: unknown } | null)?.format);
  if (named !== undefined) return named;
  if (headers.accept === undefined || headers.accept === "*/*") return "json";
  const best = new Negotiator({ headers }).mediaType(contentTypes);
  return formatNames.find((format) => formats[format].contentType === best) ?? "json";
}

/** Tells caches that the reply depends on Accept, keeping the Origin that CORS may have named. */
export function varyByAccept(reply: FastifyReply): void {
  const others = reply.getHeader("vary");
  reply.header("vary", others === undefined ? "Accept" : `${String(others)}, Accept`);
}
