import { setTimeout as sleep } from "node:timers/promises";
import t from "tap";
import { postHead, startServer } from "../support/process.js";

t.test("a drain may outlast Fastify's ten seconds for a hook", async (t) => {
  const server = await startServer(t);
  const board = "999/999\n";
  const uploading = await server.open(postHead("/leaper", board.length, "Expect: 100-continue"));
  await uploading.until(/100 Continue/);
  server.child.kill("SIGTERM");
  await sleep(11_000);
  uploading.socket.write(board);
  await uploading.closed;
  t.match(uploading.text, /HTTP\/1.1 200.*wazir/s);
  t.strictSame(await server.exited, [0, null]);
});
