import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const WARM_UPS = 4;
export const RUNS = 7;

export interface Server {
  url: string;
  process: ChildProcess;
}

/** Runs `work` against a server in a process of its own: gridwalk with logging off, or the given script. */
export async function withServer<T>(work: (server: Server) => Promise<T>, script?: string, env = {}): Promise<T> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  probe.close();

  const path = fileURLToPath(new URL(script ?? "../bin/gridwalk.js", import.meta.url));
  const settings = { HOST: "127.0.0.1", PORT: String(port), LOG_LEVEL: "silent", ...env };
  const child = spawn(process.execPath, [path, "serve"], {
    env: { PATH: process.env.PATH, ...settings },
    stdio: "inherit",
  });
  const url = `http://127.0.0.1:${port}`;
  try {
    for (let tries = 0; tries < 100 && !(await send(url).catch(() => undefined)); tries++) await sleep(100);
    return await work({ url, process: child });
  } finally {
    child.kill();
    await once(child, "exit");
  }
}

const agent = new Agent({ keepAlive: true });

/** A whole request: from before its first byte is sent until the answer's last has come. */
export function send(url: string, body?: Buffer): Promise<{ status: number; text: string }> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: body === undefined ? "GET" : "POST", agent }, (response) => {
      const chunks: Buffer[] = [];
      response.on("data", (chunk: Buffer) => chunks.push(chunk));
      response.on("end", () => {
        resolve({ status: response.statusCode ?? 0, text: Buffer.concat(chunks).toString() });
      });
    });
    sent.on("error", reject).end(body);
  });
}

export async function ask<Answer>(url: string, body?: Buffer): Promise<Answer> {
  const { status, text } = await send(url, body);
  if (status !== 200) throw new Error(`${url} answered ${status}: ${text}`);
  return JSON.parse(text) as Answer;
}

/** Times the tasks in turn, round after round, so that a busy moment falls on all alike. Each starts on a clean heap. */
export async function timeInTurn(...tasks: (() => unknown)[]): Promise<number[][]> {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < WARM_UPS + RUNS; round++) {
    for (const [i, task] of tasks.entries()) {
      globalThis.gc?.();
      await sleep(50);
      const began = performance.now();
      await task();
      if (round >= WARM_UPS) times[i].push(performance.now() - began);
    }
  }
  return times;
}

/** For a baseline that takes too long to repeat. */
export async function timeOnce<T>(task: () => Promise<T>): Promise<[ms: number, result: T]> {
  const began = performance.now();
  const result = await task();
  return [performance.now() - began, result];
}

/** bench/baseline.py in a process of its own, which holds the body and solves it again at each call. */
export function startPython(puzzle: string, body: Buffer): { solve: () => Promise<unknown>; stop: () => void } {
  const script = fileURLToPath(new URL("../../bench/baseline.py", import.meta.url));
  const python = spawn(process.env.PYTHON ?? "python3", [script, puzzle, String(body.length)], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
  python.stdin.on("error", () => undefined).write(body);
  return {
    solve: async () => {
      python.stdin.write("\n");
      const answer = await answers.next();
      if (answer.done) throw new Error("The baseline failed. Set PYTHON to a Python that has SciPy and OR-Tools.");
      return JSON.parse(answer.value) as unknown;
    },
    stop: () => python.stdin.end(),
  };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median, and the range. */
export function spread(values: readonly number[]): string {
  const show = (value: number): string => value.toFixed(value < 10 ? 1 : 0);
  return `${show(median(values))} (${show(Math.min(...values))}–${show(Math.max(...values))})`;
}

export function printHeader(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => "---"));
}

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

/** The cells for a ratio and its target. */
export function judge(ratio: number, relation: "≤" | "≥", target: number): [string, string] {
  const met = relation === "≤" ? ratio <= target : ratio >= target;
  return [ratio.toFixed(2), `${relation} ${target}${met ? "" : " **missed**"}`];
}
