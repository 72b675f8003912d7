import { availableParallelism } from "node:os";
import { LARGEST_BODY } from "../schemas/settings.js";
import { answerLine, type LineJob, refuseLine, type Reply } from "../src/operations/batch.js";
import { checkSheetLength } from "../src/operations/limits.js";
import { LineSplitter, type NumberedLine } from "../src/read/text/lines.js";
import { SHEET_END, SHEET_START } from "../src/render/sheet.js";
import { readMaxSquares, readWorkerCount } from "../src/runtime/settings.js";
import { createThreadPool } from "./thread-pool.js";
import { ERROR_EXIT, raiseExitCode, reportingErrors } from "./report.js";
import { Destination } from "./destination.js";
import { nameOfFile, STANDARD, streamInput } from "./files.js";
import { batchFormatOf } from "./output-format.js";
import { ProgressLine } from "./progress.js";

/** Answers each line as it comes, and keeps none, so the stream may be endless. It ends early if its reader leaves. */
export async function solveBatch(file = STANDARD, outputPath = STANDARD, format?: string): Promise<void> {
  const maxSquares = readMaxSquares(process.env);
  const threadPool = createThreadPool(readWorkerCount(process.env, availableParallelism()));
  await reportingErrors(undefined, async () => {
    const isSheet = (format ?? batchFormatOf(outputPath)) === "html";
    const destination = await Destination.open(outputPath, [file]);
    await reportingErrors(nameOfFile(file), async () => {
      const lines = isSheet ? await readSheetLines(file) : readLines(file);
      if (isSheet) destination.write(SHEET_START);
      for await (const line of lines) {
        const { text, isProblem } = answer(line, { maxSquares, threadPool, isSheet });
        if (isProblem && isSheet) console.error(`gridwalk: line ${line.number} has a problem, which the sheet shows.`);
        if (isProblem) raiseExitCode(ERROR_EXIT);
        destination.write(text);
        if (!(await destination.wantsMore())) return;
      }
      destination.write(isSheet ? SHEET_END : "");
      await destination.commit();
    });
  });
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
  const progress = new ProgressLine();
  try {
    return answerLine(line, { ...job, onProgress: progress.show });
  } catch (error) {
    console.error(`gridwalk: line ${line.number}:`, error);
    return refuseLine(
      line.number,
      { code: "internal_error", cause: "The fault is gridwalk's. See standard error." },
      job,
    );
  } finally {
    progress.clear();
  }
}
