import { writeFileSync } from "node:fs";
import { buildApp } from "../routes/app.js";

const app = await buildApp({ LOG_LEVEL: "silent" });
await app.ready();
writeFileSync(process.argv.at(2) ?? "openapi.yaml", app.swagger({ yaml: true }));
await app.close();
