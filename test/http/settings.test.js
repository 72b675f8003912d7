import t from "tap";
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
