import { buildApp } from "../routes/app.js";
import { SettingError } from "../src/core/errors.js";
import { unknownSettings } from "../src/runtime/settings.js";

export async function serve(): Promise<void> {
  const app = await buildApp();
  const { HOST, PORT } = app.settings;
  for (const name of unknownSettings(process.env)) app.log.warn(`${name} is not a setting, and has no effect`);
  app.metrics.watchProcess();

  // A terminal and npm may each pass on the same signal, so a repeat changes nothing.
  let closing: Promise<never> | undefined;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      if (closing === undefined) app.log.info({ signal }, "finishing the open requests");
      // Log lines that nobody reads would keep the process alive.
      closing ??= app.close().then(() => process.exit());
    });
  }

  try {
    await app.listen({ host: HOST, port: PORT });
  } catch (error) {
    throw new SettingError(`Cannot listen on HOST ${HOST}, PORT ${PORT}: ${(error as Error).message}`);
  }
}
