import * as Type from "typebox";
import type { Static } from "typebox";
import { closed } from "./fields.js";

/** Keeps a bit's offset in a star map within 32 bits, and a body within the longest string. */
export const LARGEST_BODY = 2 ** 28;

// The longest delay that a Node timer keeps.
const milliseconds = { minimum: 1, maximum: 2 ** 31 - 1 };

/** The environment variables that gridwalk reads. docs/settings.md explains each. */
export const Settings = Type.Object(
  {
    HOST: Type.String({ default: "127.0.0.1" }),
    PORT: Type.Integer({ minimum: 0, maximum: 65535, default: 3000 }),
    LOG_LEVEL: Type.Enum(["fatal", "error", "warn", "info", "debug", "trace", "silent"], { default: "info" }),
    GRIDWALK_CORS_ORIGINS: Type.Array(Type.String(), { default: [] }),
    GRIDWALK_FONTS: Type.String({ default: "" }),
    GRIDWALK_MAX_BODY_BYTES: Type.Integer({ minimum: 1, maximum: LARGEST_BODY, default: 2 ** 25 }),
    GRIDWALK_MAX_SQUARES: Type.Integer({ minimum: 1, maximum: 100_000_000, default: 2_000_000 }),
    GRIDWALK_SEARCH_MEMORY_BYTES: Type.Integer({ minimum: 1e6, maximum: 1e13, default: 300e6 }),
    GRIDWALK_TIMEOUT_MS: Type.Integer({ ...milliseconds, default: 30_000 }),
    GRIDWALK_UPLOAD_TIMEOUT_MS: Type.Integer({ ...milliseconds, default: 60_000 }),
    GRIDWALK_SEND_TIMEOUT_MS: Type.Integer({ ...milliseconds, default: 60_000 }),
    GRIDWALK_WORKERS: Type.Integer({ minimum: 1, maximum: 1024 }),
    GRIDWALK_MAX_QUEUE: Type.Integer({ minimum: 0, maximum: 100_000, default: 64 }),
  },
  closed,
);
export type Settings = Static<typeof Settings>;
