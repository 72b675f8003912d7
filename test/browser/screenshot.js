// Rewrites the picture of the playground in the docs.
import { fileURLToPath } from "node:url";
import { buildApp } from "gridwalk/server";
import { launchChromium, Playground } from "./support.js";

const app = await buildApp({ LOG_LEVEL: "silent" });
const browser = await launchChromium();
try {
  const playground = await Playground.open(browser, await app.listen({ host: "127.0.0.1", port: 0 }));
  // The picture ends above the curl command, which holds a port that changes with each run.
  const { y } = await playground.find(".share").boundingBox();
  const path = fileURLToPath(new URL("../../docs/images/playground.png", import.meta.url));
  await playground.page.screenshot({ path, clip: { x: 0, y: 0, width: 1200, height: Math.floor(y) } });
} finally {
  await browser.close();
  await app.close();
}
