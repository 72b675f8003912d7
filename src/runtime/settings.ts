import { Settings } from "../../schemas/settings.js";
import { SettingError } from "../core/errors.js";
import { quote } from "../notation/words.js";
import { findMismatch } from "../read/json/validate.js";
import { type StringValues, typeValues, withDefaults } from "../read/options/options.js";

const names = Object.keys(Settings.properties);
const defaults = withDefaults(Settings, {}) as Settings;

/** Reads the settings from the environment, and validates them. An empty variable counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv, coreCount = 1, overrides: Partial<Settings> = {}): Settings {
  const strings: StringValues = { GRIDWALK_WORKERS: String(coreCount) };
  for (const name of names) if (env[name]) strings[name] = env[name];
  strings.GRIDWALK_CORS_ORIGINS = env.GRIDWALK_CORS_ORIGINS?.split(/[\s,]+/).filter(Boolean);

  const values = withDefaults(Settings, { ...typeValues(Settings, strings), ...overrides });
  const mismatch = findMismatch(Settings, values, "field");
  if (mismatch !== undefined) throw new SettingError(`${mismatch.path.at(0) ?? "The settings"} ${mismatch.complaint}.`);
  const settings = values as Settings;
  const bad = settings.GRIDWALK_CORS_ORIGINS.find((origin) => origin !== "*" && !isOrigin(origin));
  if (bad !== undefined) {
    throw new SettingError(
      `GRIDWALK_CORS_ORIGINS must be * or origins such as https://example.org, not ${quote(bad)}.`,
    );
  }
  return settings;
}

/** The command and the library read each setting alone, and ignore the others: PORT may belong to another program. */
export function readSetting<Name extends keyof Settings>(
  env: NodeJS.ProcessEnv,
  name: Name,
): Settings[Name] | undefined {
  return env[name] ? readSettings({ [name]: env[name] })[name] : undefined;
}

export function readMaxSquares(env: NodeJS.ProcessEnv): number {
  return readSetting(env, "GRIDWALK_MAX_SQUARES") ?? defaults.GRIDWALK_MAX_SQUARES;
}

/**
 * Lists the variables that look like misspelled settings. They cause only a warning, because Kubernetes sets such names
 * for a Service called gridwalk.
 */
export function unknownSettings(env: NodeJS.ProcessEnv): string[] {
  return Object.keys(env).filter((name) => /^GRIDWALK_(?!PORT|SERVICE_)/.test(name) && !names.includes(name));
}

function isOrigin(text: string): boolean {
  return URL.canParse(text) && new URL(text).origin === text;
}
