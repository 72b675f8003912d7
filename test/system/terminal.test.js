import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import t from "tap";
import { send } from "../support/app.js";
import { bin, cleanEnv, freePort, until } from "../support/process.js";

const CTRL_S = "\x13";

/** Runs the service at a paused terminal. `prefix` is a command that starts it. */
async function servePaused(t, prefix) {
  const PORT = await freePort();
  const command = `exec ${prefix} "${process.execPath}" "${bin}" serve`;
  const terminal = spawn("script", ["--quiet", "--return", "--command", command, "/dev/null"], {
    env: cleanEnv({ PORT }),
  });
  t.teardown(() => terminal.kill("SIGKILL"));
  let screen = "";
  terminal.stdout.on("data", (text) => (screen += text));
  await until(() => screen.includes("listening"));
  terminal.stdin.write(CTRL_S);

  const statuses = new Set();
  for (let i = 0; i < 150; i++)
    statuses.add((await send(`http://127.0.0.1:${PORT}`, `/health?${"x".repeat(50_000)}`)).status);
  t.strictSame([...statuses], [200]);
  t.ok(screen.length < 1e6, "the terminal did pause");
  process.kill(Number(/"pid":(\d+)/.exec(screen)[1]), "SIGTERM");
  t.strictSame(await once(terminal, "exit"), [0, null]);
}

t.test("a paused terminal stops neither the service nor its exit", (t) => servePaused(t, ""));

const AS_NOBODY = "setpriv --reuid=65534 --regid=65534 --clear-groups";
const { status } = spawnSync(`${AS_NOBODY} "${process.execPath}" "${bin}" --version`, { shell: true });
const skip = status !== 0 && "needs root, and a folder that others can read";
t.test("nor does one that another user owns", { skip }, (t) => servePaused(t, AS_NOBODY));

t.test("a long search shows its progress at a terminal", async (t) => {
  const command = `echo 8/8/8/8/8/8/8/8 | "${process.execPath}" "${bin}" tour --count`;
  const terminal = spawn("script", ["--quiet", "--command", command, "/dev/null"], { env: cleanEnv() });
  t.match(
    (await terminal.stdout.toArray()).join(""),
    /Searching: [\d.]+% after \d+ s, about \d+ \w+ left, \d+ MB in use.*The knight has a tour/s,
  );
});
