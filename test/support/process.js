import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { send } from "./app.js";

export const bin = fileURLToPath(new URL("../../dist/bin/gridwalk.js", import.meta.url));

/**
 * Leaves out the test runner's own variables, so that a child process runs as it does for users. Node passes
 * NODE_V8_COVERAGE on to a child unless it is set here.
 */
export const cleanEnv = (env = {}) => ({ PATH: process.env.PATH, NODE_V8_COVERAGE: "", ...env });

export function gridwalk(args, { env, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
    encoding: "utf8",
    env: cleanEnv(env),
    ...options,
  });
  return { status, stdout, stderr };
}

/** Polls until a condition holds. The deadline is far longer than any wait should be, and only keeps a test from hanging. */
export async function until(condition, what = String(condition), deadlineMs = 60_000) {
  const deadline = performance.now() + deadlineMs;
  while (!(await condition())) {
    if (performance.now() > deadline) throw new Error(`Waited ${deadlineMs} ms in vain for ${what}`);
    await sleep(10);
  }
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Starts `gridwalk serve` in a process of its own, and kills it when the test ends. */
export async function startServer(t, env = {}) {
  const child = spawn(process.execPath, [bin, "serve"], {
    env: cleanEnv({ PORT: "0", ...env }),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "close");
  t.teardown(() => child.kill("SIGKILL"));
  const log = [];
  createInterface(child.stdout).on("line", (line) => log.push(JSON.parse(line)));
  const address = () => log.map(({ msg }) => /listening at (.*)/.exec(msg)?.[1]).find(Boolean);
  await until(address, "the server to listen");

  const base = address();
  const metric = async (name) => {
    const lines = (await send(base, "/metrics")).text.split("\n");
    return Number(
      lines
        .find((line) => line.startsWith(`${name} `))
        ?.split(" ")
        .at(-1),
    );
  };
  return {
    child,
    exited,
    log,
    base,
    send: (path, body, headers) => send(base, path, body, headers),
    metric,
    untilMetric: (name, value) => until(async () => (await metric(name)) === value, `${name} to be ${value}`),
    open: (head) => openSocket(t, base, head),
  };
}

export const postHead = (path, length, ...headers) =>
  [
    `POST ${path} HTTP/1.1`,
    "Host: localhost",
    ...(length === undefined ? [] : [`Content-Length: ${length}`]),
    ...headers,
    "",
    "",
  ].join("\r\n");

/** Opens a raw connection, which collects everything that it receives in `text`. */
export async function openSocket(t, base, head) {
  const { port, hostname } = new URL(base);
  const socket = connect(port, hostname.replace(/[[\]]/g, "")).setEncoding("latin1");
  t.teardown(() => socket.destroy());
  const peer = { socket, text: "", closed: new Promise((resolve) => socket.on("close", resolve)) };
  peer.until = (pattern) => until(() => pattern.test(peer.text), `a reply that matches ${pattern}`);
  socket.on("data", (text) => (peer.text += text)).on("error", (error) => (peer.error = error));
  await once(socket, "connect");
  socket.write(head);
  return peer;
}

// This small request describes two million squares, and takes minutes to answer.
export const SLOW_PATH = "/leaper?limit=10000";
export const SLOW_BOARD = `${Array(1399).fill("1400").join("/")}/1399*\n`;
/** This board is quick to solve, but has too many squares for the event loop. */
export const HEAVY_BOARD = `${Array(40).fill("40").join("/")}\n`;

export const post = (path, body, ...headers) => postHead(path, body.length, ...headers) + body;
export const get = (path) => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`;
