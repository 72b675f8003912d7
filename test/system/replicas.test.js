import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import t from "tap";
import { send } from "../support/app.js";
import { freePort, startServer, until } from "../support/process.js";
import { rectangle } from "../support/random.js";

const MOST_REQUESTS = 50_000;

t.test("two replicas behind nginx restart in turn under load, and lose no request", async (t) => {
  const replicas = [await startServer(t), await startServer(t)];
  const ports = replicas.map(({ base }) => new URL(base).port);
  const front = `127.0.0.1:${await freePort()}`;
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace(/:300([12]) /g, (_, replica) => `:${ports[replica - 1]} `)
    .replace("listen 8080", `listen ${front}`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(" ");
  const folder = t.testdir({
    "nginx.conf": `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary}\n${site} }`,
  });
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" });
  const base = `http://${front}`;
  await until(() => send(base, "/health").catch(() => false));

  // One body is light, one is heavy, and one is larger than nginx's default limit of 1 MB.
  const bodies = [8, 60, 400].map((side) => ({
    squareCount: side * side,
    text: JSON.stringify(rectangle(side, side)),
  }));
  const lost = [];
  let sentCount = 0;
  let loading = true;
  const callers = [0, 0, 0, 1, 1, 2].map(async (kind) => {
    while (loading && sentCount++ < MOST_REQUESTS) {
      const reply = await send(base, "/leaper", bodies[kind].text).catch((error) => ({ text: String(error.cause) }));
      if (reply.json?.board?.squareCount !== bodies[kind].squareCount) lost.push(reply.text);
    }
  });

  const serving = (replica) => until(() => replica.log.filter(({ url }) => url === "/leaper").length >= 30);
  for (const i of [0, 1, 0, 1]) {
    await serving(replicas[i]);
    replicas[i].child.kill("SIGTERM");
    t.strictSame(await replicas[i].exited, [0, null]);
    replicas[i] = await startServer(t, { PORT: ports[i] });
    await serving(replicas[i]);
  }
  loading = false;
  await Promise.all(callers);
  nginx.kill();
  await once(nginx, "exit");
  t.strictSame(lost, [], `none of ${sentCount} was lost`);
});
