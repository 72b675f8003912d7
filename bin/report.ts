import { GridwalkError, type Refusal, SettingError } from "../src/core/errors.js";
import type { Verdict } from "../src/operations/operation.js";
import { asFlag, errorLines } from "../src/render/messages.js";
import { FileError, OutputError } from "./files.js";

const YES_EXIT = 0;
const NO_EXIT = 1;
export const ERROR_EXIT = 2;
const UNDECIDED_EXIT = 3;

const bestToWorst = [YES_EXIT, NO_EXIT, UNDECIDED_EXIT, ERROR_EXIT];

/** As with grep, the exit code is the worst over all files. */
export function raiseExitCode(code: number): void {
  if (bestToWorst.indexOf(code) > bestToWorst.indexOf(Number(process.exitCode ?? YES_EXIT))) process.exitCode = code;
}

export function exitCodeOf({ yes }: Verdict): number {
  return yes === null ? UNDECIDED_EXIT : yes ? YES_EXIT : NO_EXIT;
}

export function reportRefusal(name: string, refusal: Refusal): void {
  raiseExitCode(ERROR_EXIT);
  console.error(`${name}: ${errorLines(refusal, asFlag).join("\n")}`);
}

/** Runs `work`, and prints any error under the file's name, or the program's. An OutputError is passed up to end the whole run. */
export async function reportingErrors(fileName: string | undefined, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof OutputError && fileName !== undefined) throw error;
    const name = fileName ?? "gridwalk";
    raiseExitCode(ERROR_EXIT);
    if (error instanceof GridwalkError) reportRefusal(name, error.refusal);
    else if (error instanceof FileError || error instanceof SettingError)
      console.error(`${name}: error: ${error.message}`);
    else console.error(`${name}:`, error);
  }
}
