import { createRequire } from "node:module";

export const { version } = createRequire(import.meta.url)("gridwalk/package.json") as { version: string };
