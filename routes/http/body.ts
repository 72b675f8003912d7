import type { IncomingMessage, ServerResponse } from "node:http";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { GridwalkError } from "../../src/core/errors.js";
import { quote } from "../../src/notation/words.js";
import { LIGHT_BYTES } from "../../src/operations/limits.js";
import { now } from "../../src/operations/run.js";
import { type BodyKind, decodeBody } from "../../src/read/body.js";
import { LightReading, UNDECODED, type Upload } from "../../src/runtime/runner.js";
import { receive, refuseFromHeaders } from "./receive.js";

declare module "fastify" {
  interface FastifyRequest {
    upload: (Upload & { kind: BodyKind }) | null;
  }
}

const ANY_BYTES = "application/octet-stream";

/** Reads the body of each puzzle route by what it holds, whatever it is labelled. */
export function acceptBodies(app: FastifyInstance): void {
  // Node would invite every upload at once. The invitation waits until the headers have been judged.
  const awaitingInvitation = new WeakSet<ServerResponse>();
  app.server.on("checkContinue", (request: IncomingMessage, response: ServerResponse) => {
    awaitingInvitation.add(response);
    app.server.emit("request", request, response);
  });
  app.decorateRequest("upload", null);

  app.addHook("onRoute", (route) => {
    const kind = route.config?.operation?.body?.kind;
    if (kind === undefined) return;
    route.preParsing = (request, reply, _payload, done): void => {
      const label = request.headers["content-type"]?.toLowerCase() ?? "";
      const refusal = refuseWrapping(request, label) ?? refuseFromHeaders(request);
      if (refusal !== undefined) {
        done(refusal);
        return;
      }
      if (awaitingInvitation.has(reply.raw)) reply.raw.writeContinue();
      receive(request, reply, (error, bytes, release) => {
        const channel = label.startsWith("application/x-www-form-urlencoded") ? "form" : "http";
        const reading = new LightReading(channel, app.settings.GRIDWALK_MAX_SQUARES);
        if (error === null) request.upload = { bytes, kind, receivedAt: now(), reading, release };
        // Fastify refuses a malformed label, and parses nothing where there is none.
        request.headers["content-type"] = ANY_BYTES;
        done(error);
      });
    };
  });

  app.addContentTypeParser(ANY_BYTES, (request, _payload, done) => {
    const { upload } = request;
    const isLight = upload !== null && upload.bytes.length <= LIGHT_BYTES;
    let body: unknown;
    try {
      body = isLight ? decodeBody(upload.bytes, upload.kind, upload.reading) : UNDECODED;
    } catch (error) {
      done(error as Error);
      return;
    }
    done(null, body);
  });
}

function refuseWrapping({ headers }: FastifyRequest, label: string): GridwalkError | undefined {
  const advice = "Send the file itself as the body, as curl --data-binary @FILE does.";
  if (label.startsWith("multipart/")) {
    return new GridwalkError("unsupported_media_type", `The body is multipart, as curl -F makes it. ${advice}`);
  }
  const encoding = headers["content-encoding"];
  if (encoding === undefined || /^(?:identity)?$/i.test(encoding)) return undefined;
  return new GridwalkError(
    "unsupported_media_type",
    `The body is encoded as ${quote(encoding)}. Decompress it. ${advice}`,
  );
}
