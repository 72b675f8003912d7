import type { FastifyInstance, FastifyRequest, FastifySchemaCompiler } from "fastify";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { TSchema } from "typebox";
import { GridwalkError } from "../../src/core/errors.js";
import { quote } from "../../src/notation/words.js";
import { MAX_SMALL_BODY_BYTES } from "../../src/operations/limits.js";
import { now } from "../../src/operations/run.js";
import { type Body, decodeBody, checkBody } from "../../src/read/body.js";
import type { Channel } from "../../src/read/text/source.js";
import { readOptions, type StringValues } from "../../src/read/options/options.js";
import { receive, refuseFromHeaders } from "./receive.js";

interface Upload {
  bytes: Uint8Array;
  channel: Channel;
  receivedAt: number;
  /** This is how long the event loop spent on decoding the body. */
  decodeMs: number;
}

declare module "fastify" {
  interface FastifyRequest {
    upload: Upload | null;
  }
}

const ANY_BYTES = "application/octet-stream";

/** Makes each POST route accept any Content-Type. The format of a body is detected from its content. */
export function acceptBodies(app: FastifyInstance): void {
  // Node would answer `Expect: 100-continue` at once. It is answered below instead, after the headers are checked.
  const expectsContinue = new WeakSet<ServerResponse>();
  app.server.on("checkContinue", (request: IncomingMessage, response: ServerResponse) => {
    expectsContinue.add(response);
    app.server.emit("request", request, response);
  });
  app.decorateRequest("upload", null);

  app.addHook("onRoute", (route) => {
    if (route.method !== "POST") return;
    route.preParsing = (request, reply, _payload, done): void => {
      const contentType = request.headers["content-type"]?.toLowerCase() ?? "";
      const refusal = refuseEncoding(request, contentType) ?? refuseFromHeaders(request);
      if (refusal !== undefined) {
        done(refusal);
        return;
      }
      if (expectsContinue.has(reply.raw)) reply.raw.writeContinue();
      receive(request, (error, bytes) => {
        const channel = contentType.startsWith("application/x-www-form-urlencoded") ? "form" : "http";
        if (error === null) request.upload = { bytes, channel, receivedAt: now(), decodeMs: 0 };
        // Fastify rejects a malformed Content-Type, and skips parsing when there is none, so the header is replaced.
        request.headers["content-type"] = ANY_BYTES;
        done(error);
      });
    };
  });

  app.addContentTypeParser(ANY_BYTES, (request, _payload, done) => {
    try {
      done(null, decodeIfSmall(request));
    } catch (error) {
      done(error as Error);
    }
  });
}

/** Decodes a small body on the event loop. A large one is left as bytes, for a worker to decode. */
function decodeIfSmall({ upload, routeOptions, server }: FastifyRequest): Body {
  const type = routeOptions.config.operation?.body;
  if (upload === null || type === undefined) return { kind: "none" };
  const sent: Body = { kind: "bytes", bytes: upload.bytes, channel: upload.channel };
  if (upload.bytes.length > MAX_SMALL_BODY_BYTES) return sent;
  const body = decodeBody(sent, type, server.settings.GRIDWALK_MAX_SQUARES);
  upload.decodeMs = now() - upload.receivedAt;
  return body;
}

function refuseEncoding({ headers }: FastifyRequest, contentType: string): GridwalkError | undefined {
  const refuse = (cause: string): GridwalkError =>
    new GridwalkError("unsupported_media_type", {
      cause,
      remedies: [["Send the file itself as the body, as curl --data-binary @FILE does."]],
    });
  if (contentType.startsWith("multipart/")) return refuse("The body is multipart, as a form's file upload is.");
  const encoding = headers["content-encoding"];
  if (encoding === undefined || /^(?:identity)?$/i.test(encoding)) return undefined;
  return refuse(`The body is encoded as ${quote(encoding)}. Decompress it.`);
}

/** This replaces Fastify's own validator, which turns null into 0 and drops unknown fields. */
export const compileValidator: FastifySchemaCompiler<TSchema> =
  ({ schema, httpPart }) =>
  (value: unknown) => {
    try {
      if (httpPart !== "body") return { value: readOptions(schema, value as StringValues) };
      // A large body is still bytes, and passes here. A worker decodes it and validates it against the same schema.
      const body = checkBody(value as Body, schema);
      return body.kind === "refused" ? { error: body.error } : { value: body };
    } catch (error) {
      return { error: error as Error };
    }
  };
