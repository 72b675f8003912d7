import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import { PassThrough } from "node:stream";
import { GridwalkError, overLimit, type Refusal } from "../../src/core/errors.js";
import { quote } from "../../src/notation/words.js";
import { formats } from "../../src/operations/formats.js";
import { asQuery, errorLines, toProblem } from "../../src/render/messages.js";
import { chooseFormat, varyByAccept } from "./format.js";
import { UNKNOWN_ROUTE } from "../../src/runtime/metrics.js";

const PROBLEM_JSON = "application/problem+json; charset=utf-8";
/** The rest of a refused upload is read and discarded for at most this long. */
const LINGER_MS = 5000;
/** The URL and headers may hold this much, which is enough for a compound of a thousand leaps in the query string. */
export const MAX_HEADER_BYTES = 64 * 1024;

/** This is Fastify's error handler. It gets the errors raised outside an operation, and unexpected exceptions. */
export function sendError(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
  // If the caller has disconnected, the error is only the abort of its work, and there is nobody to send it to.
  if (request.context.hasEnded || request.raw.socket.destroyed) reply.hijack();
  else sendRefusal(explain(thrown, request), request, reply);
}

/** Sends a refusal as an RFC 9457 problem document, or as plain text if the caller asked for text. */
export function sendRefusal(refusal: Refusal, request: FastifyRequest, reply: FastifyReply): void {
  const problem = { ...toProblem(refusal, asQuery), requestId: request.id };
  const asText = chooseFormat(request) === "text";
  const body = `${asText ? errorLines(refusal, asQuery).join("\n") : JSON.stringify(problem)}\n`;
  reply.code(problem.status).type(asText ? formats.text.contentType : PROBLEM_JSON);
  varyByAccept(reply);
  if (refusal.code === "busy") reply.header("retry-after", "1");
  if (isStillUploading(request)) sendAndLinger(body, request, reply);
  else reply.send(body);
}

function explain(thrown: unknown, request: FastifyRequest): Refusal {
  if (thrown instanceof GridwalkError) return thrown.refusal;
  const { statusCode = 500, message = "" } = thrown as { statusCode?: number; message?: string };
  if (statusCode < 500) return { code: "invalid_request", cause: `The request cannot be served: ${quote(message)}.` };
  return explainCrash(thrown, request);
}

export function explainCrash(thrown: unknown, request: FastifyRequest): Refusal {
  request.log.error({ err: thrown }, "request failed");
  return { code: "internal_error", cause: "The fault is gridwalk's. It is in the log, under this request's id." };
}

function isStillUploading({ raw, headers }: FastifyRequest): boolean {
  const hasBody = headers["transfer-encoding"] !== undefined || Number(headers["content-length"]) > 0;
  return hasBody && raw.httpVersionMajor === 1 && "complete" in raw && !raw.complete;
}

/**
 * Closing on a client that is still sending gives it a broken pipe, and many then never read the refusal.
 * So the whole refusal is written at once, but the reply ends only when the upload does.
 */
function sendAndLinger(body: string, { raw, context }: FastifyRequest, reply: FastifyReply): void {
  const stream = new PassThrough();
  const timer = setTimeout(() => stream.end(), LINGER_MS);
  raw.once("end", () => stream.end()).resume();
  context.onEnd(() => {
    clearTimeout(timer);
  });
  stream.write(body);
  reply.header("content-length", Buffer.byteLength(body)).header("connection", "close").send(stream);
}

function explainParseError(code: string): Refusal {
  if (code === "ERR_HTTP_REQUEST_TIMEOUT") return { code: "upload_timeout", cause: "The headers came too slowly." };
  if (code === "CONNECT") return { code: "invalid_request", cause: "gridwalk is no proxy, and takes no CONNECT." };
  if (code === "HPE_HEADER_OVERFLOW") {
    const cause = `The URL and headers hold at most ${MAX_HEADER_BYTES} bytes.`;
    return { code: "too_large", ...overLimit("headerBytes", MAX_HEADER_BYTES, cause) };
  }
  return {
    code: "invalid_request",
    cause: "The request is not valid HTTP. Check the URL for spaces, and the headers.",
  };
}

/** Answers input that Node's HTTP parser rejects. There is no request object, so it writes to the socket itself. */
export function sendRawProblem(this: FastifyInstance, { code }: { code: string }, socket: Socket): void {
  this.connections.get(socket)?.closeAfterParseError(() => {
    if (!socket.writable || code === "ECONNRESET") return;
    const problem = { ...toProblem(explainParseError(code), asQuery), requestId: randomUUID() };
    const body = `${JSON.stringify(problem)}\n`;
    const status = `HTTP/1.1 ${problem.status} ${problem.title}`;
    const headers = [
      `Content-Type: ${PROBLEM_JSON}`,
      `Content-Length: ${Buffer.byteLength(body)}`,
      "Connection: close",
    ];
    socket.write([status, ...headers, "", body].join("\r\n"));
    this.metrics.record(UNKNOWN_ROUTE, problem.status, 0);
    this.log.info({ reqId: problem.requestId, status: problem.status, cause: code }, "request");
  });
}
