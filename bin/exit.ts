// As with grep, the exit code is the worst of these over all files.
export const YES_EXIT = 0;
export const NO_EXIT = 1;
export const ERROR_EXIT = 2;

export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? YES_EXIT), code);
}
