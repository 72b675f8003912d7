import { once } from "node:events";
import t from "tap";
import { HEAVY_BOARD, post, postHead, startServer } from "./support/process.js";

t.test("SIGTERM finishes what was accepted", async (t) => {
  const server = await startServer(t, { GRIDWALK_WORKERS: "1" });
  const longPath = `900000/${"*".repeat(900_000)}\n`;
  const notReading = await server.open(postHead("/leaper/reach?leap=W&to=900000,2", longPath.length) + longPath);
  await once(notReading.socket, "data");
  notReading.socket.pause();

  const silent = await server.open("");
  const idle = await server.open("GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n");
  const uploading = await server.open(postHead("/leaper", HEAVY_BOARD.length, "Expect: 100-continue"));
  await Promise.all([idle.until(/"ok"/), uploading.until(/100 Continue/)]);

  server.child.kill("SIGTERM");
  await Promise.all([silent.closed, idle.closed]);
  await t.rejects(server.send("/health"), "new connections are refused");
  uploading.socket.write(HEAVY_BOARD);
  await uploading.closed;
  t.match(uploading.text, /HTTP\/1.1 200.*connection: close.*"squareCount":1600/is, "an upload under way is answered");
  notReading.socket.resume();
  await notReading.closed;
  t.equal(JSON.parse(notReading.text.split("\r\n\r\n")[1]).path.length, 900_000, "a long answer is sent in full");
  t.strictSame(await server.exited, [0, null]);
  t.equal(server.log.at(-1).status, 200, "the log is flushed");
});

t.test("a caller that never reads does not hold the exit", async (t) => {
  const server = await startServer(t, { GRIDWALK_SEND_TIMEOUT_MS: "500" });
  const caller = await server.open(post("/leaper/reach?leap=W&to=2000000,1&input=fen", "2000000"));
  await once(caller.socket, "data");
  caller.socket.pause();
  server.child.kill("SIGTERM");
  t.strictSame(await server.exited, [0, null]);
});
