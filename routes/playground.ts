import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import Negotiator from "negotiator";
import { formats } from "../src/operations/formats.js";
import { acceptOf } from "./http/format.js";

const built = new URL("../", import.meta.url);
const HTML = "text/html; charset=utf-8";

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  // The service's own pictures are shown as blobs.
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

/** Text is listed first, so it wins when the caller accepts anything, as curl does. */
export function prefersPage({ headers }: FastifyRequest): boolean {
  return (
    new Negotiator({ headers: { accept: acceptOf(headers) } }).mediaType([
      formats.text.contentType,
      formats.json.contentType,
      HTML,
    ]) === HTML
  );
}

export async function sendPage(reply: FastifyReply): Promise<FastifyReply> {
  const page = await readFile(new URL("web/index.html", built));
  return reply.type(HTML).headers({ "content-security-policy": policy, "cache-control": "no-cache" }).send(page);
}

/** Serves the playground's script, styles and icon. The page itself is served only at /, because its URLs are relative. */
export async function playgroundAssets(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: fileURLToPath(new URL("web/", built)),
    prefix: "/web/",
    allowedPath: (path) => /^\/main\.js$|\.(?:css|svg)$/.test(path),
    index: false,
    decorateReply: false,
    schemaHide: true,
  });
}
