import t from "tap";
import { postHead, startServer } from "../support/process.js";

t.test("large bodies are limited by their size and by the memory budget", async (t) => {
  const server = await startServer(t, { GRIDWALK_MAX_BODY_BYTES: "200000" });
  const body = "[[1,1],[2,3]]".padEnd(200_000);

  const stubborn = await server.open(postHead("/leaper", 30e6));
  stubborn.socket.pause();
  const writeError = await new Promise((resolve) => stubborn.socket.write(Buffer.alloc(30e6), resolve));
  stubborn.socket.resume();
  await stubborn.closed;
  t.notOk(writeError, "a client that sends all before it reads gets no broken pipe");
  t.match(stubborn.text, /^HTTP\/1.1 413.*200000 bytes.*GRIDWALK_MAX_BODY_BYTES/s, "and sees the refusal");

  const chunked = await server.open(
    `${postHead("/leaper", undefined, "Transfer-Encoding: chunked")}30d41\r\n${body} \r\n`,
  );
  await chunked.until(/requestId/);
  t.match(chunked.text, /^HTTP\/1.1 413/, "a body of no declared length is refused as it passes the limit");

  const callers = await Promise.all(
    Array.from({ length: 9 }, () => server.open(postHead("/leaper", 200_000, "Expect: 100-continue"))),
  );
  await Promise.all(callers.map((caller) => caller.until(/100 Continue/)));
  t.equal((await server.send("/leaper", body)).status, 200, "callers that send nothing reserve no memory");

  const [latecomer, ...holders] = callers;
  for (const { socket } of holders) socket.write(body.slice(0, 190_000));
  await server.untilMetric("gridwalk_held_body_bytes", 8 * 190_000);
  t.equal((await server.send("/leaper", body)).json.code, "busy", "with the budget used up, the next is busy");
  latecomer.socket.write(body.slice(0, 190_000));
  await latecomer.until(/requestId/);
  t.match(latecomer.text, /HTTP\/1.1 503/, "and one that was let in is busy as the budget runs out");

  holders[0].socket.write(body.slice(190_000));
  await holders[0].until(/knight/);
  for (const { socket } of holders) socket.destroy();
  await server.untilMetric("gridwalk_held_body_bytes", 0);
  t.equal((await server.send("/leaper", body)).status, 200, "the memory is released when they finish or leave");
});

t.test("a slow upload times out, and bad HTTP gets a problem too", async (t) => {
  const server = await startServer(t, { GRIDWALK_UPLOAD_TIMEOUT_MS: "100" });
  const slow = await server.open(`${postHead("/leaper", 100)}[[1,`);
  await slow.until(/requestId/);
  t.match(slow.text, /^HTTP\/1.1 408.*upload_timeout.*GRIDWALK_UPLOAD_TIMEOUT_MS/s);
  const malformed = await server.open("GET /a b HTTP/1.1\r\n\r\n");
  await malformed.closed;
  t.match(malformed.text, /^HTTP\/1.1 400.*application\/problem\+json.*invalid_request/s);
});
