import t from "tap";
import { readSettings } from "../../dist/src/runtime/settings.js";
import { gridwalk } from "../support/process.js";

t.test("a bad setting stops the start, and is named", async (t) => {
  for (const [name, value] of [
    ["PORT", "80a"],
    ["LOG_LEVEL", "loud"],
    ["GRIDWALK_WORKERS", "0"],
    ["GRIDWALK_SEND_TIMEOUT_MS", "1s"],
    ["GRIDWALK_CORS_ORIGINS", "example.org"],
  ]) {
    t.match(gridwalk(["serve"], { env: { [name]: value }, timeout: 60_000 }), {
      status: 2,
      stderr: new RegExp(`^gridwalk: ${name} must be`),
    });
  }
});

t.test("the limit on a body can be raised to 256 MiB, and no further", async (t) => {
  const read = (bytes) => readSettings({ GRIDWALK_MAX_BODY_BYTES: String(bytes) }).GRIDWALK_MAX_BODY_BYTES;
  t.equal(read(268_435_456), 268_435_456);
  t.throws(() => read(268_435_457), { message: /^GRIDWALK_MAX_BODY_BYTES must be/ });
});
