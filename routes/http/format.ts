import type { FastifyReply, FastifyRequest } from "fastify";
import Negotiator from "negotiator";
import type { Format } from "../../schemas/common.js";
import { formatNames, formats } from "../../src/operations/formats.js";

/** Chooses by `?format=`, then by the Accept header, and defaults to JSON. The query may have failed validation. */
export function chooseFormat({ query, headers }: FastifyRequest): Format {
  const named = formatNames.find((format) => format === (query as { format?: unknown } | null)?.format);
  if (named !== undefined) return named;
  // Most clients send `*/*`, and negotiating it would add noticeably to the cost of a small request.
  if (headers.accept === undefined || headers.accept === "*/*") return "json";
  const { accept } = headers;
  const prefersPng = qualityOf("image/png", accept) > qualityOf("image/svg+xml", accept);
  const offered = formatNames.filter((format) => format !== "png" || prefersPng);
  const best = new Negotiator({ headers }).mediaType(offered.map((format) => formats[format].contentType));
  return offered.find((format) => formats[format].contentType === best) ?? "json";
}

/** Returns the q-value that Accept gives an image type. Negotiator breaks ties by order, and hides the q-values. */
function qualityOf(image: string, accept: string): number {
  const ranges = accept.toLowerCase().replaceAll(" ", "").split(",");
  const range = [image, "image/*", "*/*"].flatMap((type) => ranges.filter((it) => it.split(";")[0] === type)).at(0);
  return range === undefined ? 0 : Number(/;q=([\d.]+)/.exec(range)?.[1] ?? 1);
}

/** Tells caches that the reply depends on Accept, keeping the Origin that CORS may have named. */
export function varyByAccept(reply: FastifyReply): void {
  const others = reply.getHeader("vary");
  reply.header("vary", others === undefined ? "Accept" : `${String(others)}, Accept`);
}
