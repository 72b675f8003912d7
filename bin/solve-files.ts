import { extname, resolve } from "node:path";
import type { Format } from "../schemas/common.js";
import { GridwalkError } from "../src/core/errors.js";
import { escapeControls } from "../src/notation/words.js";
import type { Operation } from "../src/operations/operation.js";
import { localJob, render, type Solved, solveUnchecked } from "../src/operations/run.js";
import { readOptions, type Spelled } from "../src/read/options/options.js";
import { errorLines, warningLine } from "../src/render/messages.js";
import { readMaxSquares } from "../src/runtime/settings.js";
import { FileError, Output, readInput, STANDARD_INPUT } from "./files.js";

// As with grep, the exit code is the worst of these over all files.
const YES_EXIT = 0;
const NO_EXIT = 1;
export const ERROR_EXIT = 2;

/** Answers each file in turn, and sets the exit code. One bad file does not stop the rest. */
export async function solveFiles(
  operation: Operation,
  named: string[],
  flags: Spelled,
  outputPath?: string,
): Promise<void> {
  const files = named.length === 0 ? [STANDARD_INPUT] : named;
  const several = files.length > 1;
  const maxSquares = readMaxSquares(process.env);
  const output = new Output(outputPath);
  const hints = new Set<string>();

  await reportingErrors("gridwalk", async () => {
    const options = readOptions(operation.options, flags);
    const format = (options.format as Format | undefined) ?? formatOf(outputPath);
    if (several && format === "svg") throw new FileError("A picture shows one file. Run the command once for each.");
    if (outputPath !== undefined && named.some((file) => resolve(file) === resolve(outputPath))) {
      throw new FileError("--output names an input, which would be overwritten.");
    }

    for (const file of files) {
      const name = file === STANDARD_INPUT ? "(standard input)" : escapeControls(file);
      await reportingErrors(name, async () => {
        const bytes = operation.body && (await readInput(file));
        const solved = solveUnchecked(operation, bytes, localJob(options, maxSquares));
        const { yes, line, hint } = operation.verdict(solved.answer, solved.input);
        raiseExitCode(yes ? YES_EXIT : NO_EXIT);
        if (!several) output.write(renderWhole(operation, solved, format));
        else output.write(`${format === "json" ? JSON.stringify({ file, ...solved.answer }) : `${name}: ${line}`}\n`);
        for (const warning of solved.answer.warnings) console.error(`${name}: ${warningLine(warning)}`);
        if (hint !== undefined) hints.add(hint);
      });
    }
    output.close();
  });
  for (const hint of hints) console.error(hint);
}

/** In text, warnings are left to standard error. */
function renderWhole(operation: Operation, { answer, input }: Solved, format: Format): string {
  return render(operation, { answer: format === "text" ? { ...answer, warnings: [] } : answer, input }, format);
}

function formatOf(outputPath = ""): Format {
  const extension = extname(outputPath).slice(1).toLowerCase();
  return extension === "json" || extension === "svg" ? extension : "text";
}

function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? YES_EXIT), code);
}

async function reportingErrors(name: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    raiseExitCode(ERROR_EXIT);
    if (error instanceof GridwalkError) console.error(`${name}: ${errorLines(error).join("\n")}`);
    else if (error instanceof FileError) console.error(`${name}: error: ${error.message}`);
    else console.error(`${name}:`, error);
  }
}
