import type { FastifyPluginCallback, FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import Negotiator from "negotiator";
import { BATCH_SUMMARY } from "../src/operations/batch.js";
import { formats } from "../src/operations/formats.js";
import { operations } from "../src/operations/table.js";
import { baseUrl, batchCurlLine, curlLine } from "./http/curl.js";
import { varyByAccept, acceptOf } from "./http/format.js";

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
function prefersPage({ headers }: FastifyRequest): boolean {
  return (
    new Negotiator({ headers: { accept: acceptOf(headers) } }).mediaType([
      formats.text.contentType,
      formats.json.contentType,
      HTML,
    ]) === HTML
  );
}

async function sendPage(reply: FastifyReply): Promise<FastifyReply> {
  const page = await readFile(new URL("web/index.html", built));
  return reply.type(HTML).headers({ "content-security-policy": policy, "cache-control": "no-cache" }).send(page);
}

/** Serves the playground's script, styles and icon. The page itself is served only at /, because its URLs are relative. */
async function playgroundAssets(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: fileURLToPath(new URL("web/", built)),
    prefix: "/web/",
    allowedPath: (path) => /^\/main\.js$|\.(?:css|svg)$/.test(path),
    index: false,
    decorateReply: false,
    schemaHide: true,
  });
}

export const homeRoutes: FastifyPluginCallback = (app, _options, done) => {
  app.get("/", { schema: { hide: true } }, (request, reply) => {
    varyByAccept(reply);
    return prefersPage(request) ? sendPage(reply) : reply.type(formats.text.contentType).send(usage(baseUrl(request)));
  });
  app.register(playgroundAssets);
  done();
};

/** Writes the help text of `GET /`. Every line is a shell command or a comment, so any part can be pasted. */
function usage(base: string): string {
  return [
    "# gridwalk answers grid puzzles. Paste any line below.",
    "",
    ...operations.flatMap((operation) => [`# ${operation.summary}`, curlLine(operation, base, { format: "text" })]),
    `# ${BATCH_SUMMARY}`,
    batchCurlLine(base),
    "",
    "# Leave out format=text for JSON, or set format=svg or png for a picture.",
    "# Send a file with --data-binary @FILE, since -d @FILE strips its line breaks.",
    `# The reference is at ${base}/docs`,
    "",
  ].join("\n");
}
