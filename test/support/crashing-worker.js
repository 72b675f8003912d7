import { parentPort } from "node:worker_threads";

export default function work({ id, task }) {
  parentPort.postMessage({ kind: "began", id });
  if (task === "exit") process.exit(1);
  if (task === "throw later") {
    return new Promise(() =>
      setImmediate(() => {
        throw new Error("out of the blue");
      }),
    );
  }
  return task;
}
