import { basename } from "node:path";
import type { Format } from "../schemas/common.js";
import { escapeControls, quote } from "../src/notation/words.js";
import { formats, loadWriter } from "../src/operations/formats.js";
import type { AnyOperation } from "../src/operations/operation.js";
import { run } from "../src/operations/run.js";
import { type Body, takesBoard } from "../src/read/body.js";
import { readOptions, type StringValues } from "../src/read/options/options.js";
import type { Attachment } from "../src/read/context.js";
import { warningLine } from "../src/render/messages.js";
import { readLimits } from "./machine.js";
import { exitCodeOf, raiseExitCode, reportingErrors, reportRefusal } from "./report.js";
import { Destination } from "./destination.js";
import { FileError, nameOfFile, readBoardInput, readInput, STANDARD } from "./files.js";
import { checkTerminal, formatOf } from "./output-format.js";
import { withProgressLine } from "./progress.js";

/** Answers each file in turn, and sets the exit code. One bad file does not stop the rest. */
export async function solveFiles(
  operation: AnyOperation,
  { named, attached, outputPath = STANDARD }: { named: string[]; attached: string[]; outputPath?: string },
  flags: StringValues,
): Promise<void> {
  const files = named.length === 0 ? [STANDARD] : named;
  const several = files.length > 1;
  const limits = readLimits(process.env);
  const read = takesBoard(operation.body) ? readBoardInput : readInput;
  const hints = new Set<string>();

  await reportingErrors(undefined, async () => {
    const options = readOptions(operation.options, flags);
    const format = (options.format as Format | undefined) ?? formatOf(outputPath);
    if (several && formats[format].medium === "picture") {
      throw new FileError("A picture shows one file. Run the command once for each.");
    }
    checkTerminal(format, outputPath);
    const writer = several ? undefined : await loadWriter(format, process.env.GRIDWALK_FONTS);
    const destination = await Destination.open(outputPath, operation.body ? [...files, ...attached] : []);
    const attachments = await Promise.all(attached.map((file) => readAttachment(file, operation)));
    const job = { ...limits, options, format: several ? undefined : format, writer, warningsApart: true, attachments };

    for (const file of files) {
      const name = operation.body ? nameOfFile(file) : "gridwalk";
      await reportingErrors(name, async () => {
        const body: Body = operation.body
          ? { kind: "bytes", bytes: await read(file), channel: "local" }
          : { kind: "none" };
        const outcome = withProgressLine((onProgress) => run(operation, { ...job, body, onProgress }));
        if (outcome.kind === "refusal") {
          reportRefusal(name, outcome.refusal);
          return;
        }
        const { answer, output, warnings } = outcome;
        const verdict = outcome.verdict();
        const { yes, line, hint } = verdict;
        raiseExitCode(exitCodeOf(verdict));
        // These views give no answer away, so they do not show that there is none.
        const hidesVerdict =
          formats[format].medium === "picture" && (options.view === "puzzle" || options.view === "cut");
        if (!yes && hidesVerdict) console.error(`${name}: ${line}`);
        if (!several) destination.write(output);
        else destination.write(`${format === "json" ? JSON.stringify({ file, ...answer }) : `${name}: ${line}`}\n`);
        for (const warning of warnings) console.error(`${name}: ${warningLine(warning)}`);
        if (hint !== undefined) hints.add(hint);
      });
    }
    await destination.commit();
  });
  for (const hint of hints) console.error(hint);
}

async function readAttachment(file: string, { attachment }: AnyOperation): Promise<Attachment> {
  const bytes = await readInput(file).catch((error: unknown) => {
    throw new FileError(`${escapeControls(file)}: ${(error as Error).message}`);
  });
  const name = basename(file);
  return {
    where: `the ${attachment?.flag.replace("-", " ") ?? "file"} ${quote(name)}`,
    name: name.replace(/(?<=.)\.\w+$/, ""),
    bytes,
  };
}
