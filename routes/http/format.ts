import type { FastifyReply, FastifyRequest } from "fastify";
import Negotiator from "negotiator";
import type { Format } from "../../schemas/common.js";

export const contentTypes: Record<Format, string> = {
  json: "application/json; charset=utf-8",
  text: "text/plain; charset=utf-8",
  svg: "image/svg+xml; charset=utf-8",
};

const formats = Object.keys(contentTypes) as Format[];

/** `?format=`, else the Accept header, else JSON. It is also asked of requests whose query was refused. */
export function chooseFormat({ query, headers }: FastifyRequest): Format {
  const named = formats.find((format) => format === (query as { format?: unknown } | null)?.format);
  if (named !== undefined) return named;
  if (headers.accept === undefined || headers.accept === "*/*") return "json";
  const best = new Negotiator({ headers }).mediaType(Object.values(contentTypes));
  return formats.find((format) => contentTypes[format] === best) ?? "json";
}

/** Tells caches that the reply depends on Accept, keeping the Origin that CORS may have named. */
export function varyByAccept(reply: FastifyReply): void {
  const others = reply.getHeader("vary");
  reply.header("vary", others === undefined ? "Accept" : `${String(others)}, Accept`);
}
