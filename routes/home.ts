import type { FastifyPluginCallback } from "fastify";
import { BATCH_SUMMARY } from "../src/operations/batch.js";
import { formats } from "../src/operations/formats.js";
import { operations } from "../src/operations/table.js";
import { baseUrl, batchCurlLine, curlLine } from "./http/curl.js";
import { varyByAccept } from "./http/format.js";
import { playgroundAssets, prefersPage, sendPage } from "./playground.js";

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
