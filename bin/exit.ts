export const YES_EXIT = 0;
export const NO_EXIT = 1;
export const ERROR_EXIT = 2;
export const UNDECIDED_EXIT = 3;

const bestToWorst = [YES_EXIT, NO_EXIT, UNDECIDED_EXIT, ERROR_EXIT];

/** As with grep, the exit code is the worst over all files. */
export function raiseExitCode(code: number): void {
  if (bestToWorst.indexOf(code) > bestToWorst.indexOf(Number(process.exitCode ?? YES_EXIT))) process.exitCode = code;
}
