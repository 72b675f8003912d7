import type { FastifyInstance } from "fastify";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import { BATCH_SUMMARY } from "../src/operations/batch.js";
import { formats } from "../src/operations/formats.js";
import { routes } from "../src/operations/table.js";
import { baseUrl, batchCurlLine, curlLine } from "./http/curl.js";
import { negotiate, varyByAccept } from "./http/format.js";

const built = new URL("../", import.meta.url);
const HTML = "text/html; charset=utf-8";

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  // The service's own pictures are shown as blobs.
  "img-src 'self' blob:",
  // A PDF to print is opened as a blob, whose viewer has the page's policy.
  "object-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

/** Text is listed first, so it wins when the caller accepts anything, as curl does. */
const offered = [formats.text.contentType, formats.json.contentType, HTML];

/** Serves the playground to a browser, and help to anyone else. The page is only at /, because its URLs are relative. */
export async function homeRoutes(app: FastifyInstance): Promise<void> {
  app.get("/", { schema: { hide: true } }, async (request, reply) => {
    varyByAccept(reply);
    const prefersPage = negotiate(request.headers.accept ?? "*/*", offered) === HTML;
    if (!prefersPage) return reply.type(formats.text.contentType).send(usage(baseUrl(request)));
    const page = await readFile(new URL("web/index.html", built));
    return reply.type(HTML).headers({ "content-security-policy": policy, "cache-control": "no-cache" }).send(page);
  });
  await app.register(fastifyStatic, {
    root: fileURLToPath(new URL("web/", built)),
    prefix: "/web/",
    allowedPath: (path) => /^\/main\.js$|\.(?:css|svg)$/.test(path),
    index: false,
    decorateReply: false,
    schemaHide: true,
  });
}

/** Writes the help text of `GET /`. Every line is a shell command or a comment, so any part can be pasted. */
function usage(base: string): string {
  return [
    "# gridwalk answers grid puzzles. Paste any line below.",
    "",
    ...routes.flatMap((operation) => [`# ${operation.summary}`, curlLine(operation, base, { format: "text" })]),
    `# ${BATCH_SUMMARY}`,
    batchCurlLine(base),
    "",
    "# Leave out format=text for JSON, or set format=svg or png for a picture.",
    "# Send a file with --data-binary @FILE, since -d @FILE strips its line breaks.",
    `# The reference is at ${base}/docs`,
    "",
  ].join("\n");
}
