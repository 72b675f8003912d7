import { buildApp } from "gridwalk/server";
import { readFileSync } from "node:fs";

export function loadCases(name) {
  return JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url)));
}

/** Starts the production app on a free port, and closes it when the test ends. */
export async function startApp(t, settings = {}) {
  const app = await buildApp({ LOG_LEVEL: "silent", ...settings });
  const base = await app.listen({ host: "127.0.0.1", port: 0 });
  t.teardown(() => app.close());
  return { app, base, send: (path, body, headers) => send(base, path, body, headers) };
}

/** Sends a GET if there is no body. Text and bytes are posted as they are, and anything else as JSON. */
export async function send(base, path, body, headers = {}) {
  const isRaw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
  const method = body === undefined ? "GET" : "POST";
  const response = await fetch(base + path, { method, headers, body: isRaw ? body : JSON.stringify(body) });
  const text = await response.text();
  const json = /[/+]json/.test(response.headers.get("content-type")) ? JSON.parse(text) : undefined;
  return { status: response.status, headers: response.headers, text, json };
}

/** Returns the fields of `value` that `expected` names. A dot in a name goes one level down. */
export function pick(value, expected) {
  const read = (path) => path.split(".").reduce((inner, key) => inner?.[key], value);
  return Object.fromEntries(Object.keys(expected).map((path) => [path, read(path)]));
}

export const codesOf = (warnings) => warnings.map(({ code }) => code);

export const pairsOf = (leaps) => leaps.map(({ m, n }) => [m, n]);

/** Blanks the fields of a reply that differ from one request to the next. */
export const withoutTimes = (json) => ({ ...json, timing: undefined, requestId: undefined });
