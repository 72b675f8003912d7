import { BatchOptions } from "../schemas/batch.js";
import { LARGEST_BODY } from "../schemas/settings.js";
import { answerLine, type LineJob, refuseLine, type Reply } from "../src/operations/batch.js";
import { checkBatchOptions, checkBookletBytes, loadBookletWriter } from "../src/operations/booklet.js";
import { checkSheetLength } from "../src/operations/limits.js";
import { readOptions, type StringValues } from "../src/read/options/options.js";
import { LineSplitter, type NumberedLine } from "../src/read/text/lines.js";
import { loadFonts } from "../src/render/fonts.js";
import { asField, errorLines, warningLine } from "../src/render/messages.js";
import { SHEET_END, SHEET_START } from "../src/render/sheet.js";
import { readLimits } from "./machine.js";
import { ERROR_EXIT, exitCodeOf, raiseExitCode, reportingErrors } from "./report.js";
import { Destination } from "./destination.js";
import { nameOfFile, STANDARD, streamInput } from "./files.js";
import { batchFormatOf, checkTerminal } from "./output-format.js";
import { withProgressLine } from "./progress.js";

export async function solveBatch(
  file = STANDARD,
  { output = STANDARD, ...flags }: StringValues & { output?: string },
): Promise<void> {
  const limits = readLimits(process.env);
  await reportingErrors(undefined, async () => {
    const options: BatchOptions = readOptions(BatchOptions, flags);
    options.format ??= batchFormatOf(output);
    checkBatchOptions(options);
    checkTerminal(options.format, output);
    const fonts = options.format === "pdf" ? await loadFonts(process.env.GRIDWALK_FONTS) : undefined;
    const toBooklet = fonts && (await loadBookletWriter(options, fonts));
    const destination = await Destination.open(output, [file]);
    const job = { ...limits, options, fonts };
    await reportingErrors(nameOfFile(file), async () => {
      if (options.format === "json") await streamReplies(file, job, destination);
      else if (toBooklet) destination.write(toBooklet(await drawEntries(file, job)));
      else {
        const pictures = drawPictures(await readSheetLines(file), file, job);
        destination.write(SHEET_START);
        for (const picture of pictures) {
          destination.write(picture);
          if (!(await destination.wantsMore())) return;
        }
        destination.write(SHEET_END);
      }
      await destination.commit();
    });
  });
}

/** Answers each line as it comes, and keeps none, so the stream may be endless. It ends early if its reader leaves. */
async function streamReplies(file: string, job: LineJob, destination: Destination): Promise<void> {
  destination.write("");
  for await (const line of readLines(file)) {
    const { text, outcome } = answer(line, job);
    if (outcome.kind === "refusal") raiseExitCode(ERROR_EXIT);
    destination.write(text);
    if (!(await destination.wantsMore())) return;
  }
}

/** A picture may hide what went wrong, so each line's warnings and each "no" are reported, as for several files. */
function* drawPictures(lines: readonly NumberedLine[], file: string, job: LineJob): Generator<string> {
  for (const line of lines) {
    const { text, outcome } = answer(line, job);
    const report = (message: string): void => {
      console.error(`${nameOfFile(file)}: line ${line.number}: ${message}`);
    };
    if (outcome.kind === "refusal") {
      raiseExitCode(ERROR_EXIT);
      report(errorLines(outcome.refusal, asField).join("\n"));
    } else {
      const verdict = outcome.verdict();
      raiseExitCode(exitCodeOf(verdict));
      if (!verdict.yes) report(verdict.line);
      for (const warning of outcome.warnings) report(warningLine(warning));
    }
    yield text;
  }
}

async function drawEntries(file: string, job: LineJob): Promise<string[]> {
  const entries: string[] = [];
  let byteCount = 0;
  for (const entry of drawPictures(await readSheetLines(file), file, job)) {
    entries.push(entry);
    byteCount += entry.length;
    checkBookletBytes(byteCount);
  }
  return entries;
}

async function* readLines(file: string): AsyncGenerator<NumberedLine> {
  const splitter = new LineSplitter(LARGEST_BODY);
  for await (const bytes of streamInput(file)) yield* splitter.push(bytes);
  yield* splitter.push();
}

/** A sheet's lines are all read first, so that one which is too long is refused before anything is written. */
async function readSheetLines(file: string): Promise<NumberedLine[]> {
  const lines: NumberedLine[] = [];
  for await (const line of readLines(file)) checkSheetLength(lines.push(line));
  return lines;
}

function answer(line: NumberedLine, job: LineJob): Reply {
  try {
    return withProgressLine((onProgress) => answerLine(line, { ...job, onProgress }));
  } catch (error) {
    console.error(`gridwalk: line ${line.number}:`, error);
    const cause = "The fault is gridwalk's. See standard error.";
    return refuseLine(line.number, { code: "internal_error", cause }, job);
  }
}
