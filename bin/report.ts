import { GridwalkError, type Refusal } from "../src/core/errors.js";
import { errorLines } from "../src/render/messages.js";
import { ERROR_EXIT, raiseExitCode } from "./exit.js";
import { FileError, OutputError } from "./files.js";

export function reportRefusal(name: string, refusal: Refusal): void {
  raiseExitCode(ERROR_EXIT);
  console.error(`${name}: ${errorLines(refusal).join("\n")}`);
}

/** Tells what goes wrong under the name of a file, or with none, under the program's. Only the program's catches an OutputError. */
export async function reportingErrors(fileName: string | undefined, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof OutputError && fileName !== undefined) throw error;
    const name = fileName ?? "gridwalk";
    raiseExitCode(ERROR_EXIT);
    if (error instanceof GridwalkError) reportRefusal(name, error);
    else if (error instanceof FileError) console.error(`${name}: error: ${error.message}`);
    else console.error(`${name}:`, error);
  }
}
