import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import t from "tap";
import { send } from "../support/app.js";
import { bin, cleanEnv, freePort, get, startServer, until } from "../support/process.js";

t.test("the log has a line for each request, with its id and without its body", async (t) => {
  const server = await startServer(t, { GRIDWALK_TIMEOUT: "5" });
  const { json } = await server.send("/leaper", "1,1 my-secret\n");
  await until(() => server.log.some(({ reqId }) => reqId === json.requestId));
  t.match(server.log.at(-1), { method: "POST", url: "/leaper", status: 422 });
  t.notMatch(JSON.stringify(server.log), "my-secret");
  t.match(server.log[0].msg, /GRIDWALK_TIMEOUT is not a setting/);
});

t.test("a request that reaches no route is logged too", async (t) => {
  const server = await startServer(t);
  for (const path of ["/%zz", "/a b"]) {
    const caller = await server.open(get(path));
    await caller.until(/requestId":".*"/);
    const [, id] = /requestId":"(.*)"/.exec(caller.text);
    await until(() => server.log.some(({ reqId }) => reqId === id));
    t.match(server.log.at(-1), { reqId: id, status: 400 }, path);
  }
});

/** Starts a server whose log goes to `stdout`. Stopping it returns its exit status and its standard error. */
async function startWithLog(t, stdout) {
  const PORT = await freePort();
  const child = spawn(process.execPath, [bin, "serve"], { env: cleanEnv({ PORT }), stdio: ["ignore", stdout, "pipe"] });
  t.teardown(() => child.kill("SIGKILL"));
  const ask = (path) => send(`http://127.0.0.1:${PORT}`, path);
  await until(() => ask("/health").catch(() => false));
  const stop = async () => {
    child.kill("SIGTERM");
    const [exit, stderr] = await Promise.all([once(child, "exit"), child.stderr.setEncoding("utf8").toArray()]);
    return { exit, stderr: stderr.join("") };
  };
  return { child, ask, stop };
}

const saidOnce = { exit: [0, null], stderr: /^gridwalk: The log is failing[^\n]*\n$/ };

t.test("the service survives a log on a full disk", { skip: !existsSync("/dev/full") }, async (t) => {
  const { ask, stop } = await startWithLog(t, openSync("/dev/full", "w"));
  for (let i = 0; i < 5; i++) t.equal((await ask("/health")).status, 200);
  t.match(await stop(), saidOnce);
});

t.test("the service survives a log that nobody reads, and bounds its backlog", async (t) => {
  const { ask, stop } = await startWithLog(t, "pipe");
  const statuses = new Set();
  for (let i = 0; i < 150; i++) statuses.add((await ask(`/health?${"x".repeat(50_000)}`)).status);
  t.strictSame([...statuses], [200]);
  t.match(await stop(), saidOnce);
});

t.test("the service survives a log whose pipe is closed", async (t) => {
  const { child, ask, stop } = await startWithLog(t, "pipe");
  child.stdout.destroy();
  for (let i = 0; i < 5; i++) t.equal((await ask("/health")).status, 200);
  t.match(await stop(), saidOnce);
});
