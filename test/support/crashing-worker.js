import assert from "node:assert/strict";
import { parentPort } from "node:worker_threads";

parentPort.postMessage({ kind: "loaded" });

export default function work({ id, task }) {
  parentPort.postMessage({ kind: "began", id });
  if (task === "exit") process.exit(1);
  if (task === "throw when idle") setTimeout(() => assert.fail("out of the blue"), 50);
  if (task === "throw later") {
    return new Promise(() =>
      setImmediate(() => {
        throw new Error("out of the blue");
      }),
    );
  }
  return task;
}
