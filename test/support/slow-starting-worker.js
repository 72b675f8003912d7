import { parentPort } from "node:worker_threads";

/** Stands in for a thread that is still loading: it begins only when the test sets `gate`, and then never ends. */
export default function work({ id, task: gate }) {
  parentPort.postMessage({ kind: "progress", id, fraction: 0 });
  Atomics.wait(gate, 0, 0);
  parentPort.postMessage({ kind: "progress", id, fraction: 1 });
  parentPort.postMessage({ kind: "began", id });
  Atomics.wait(gate, 0, 1);
}
