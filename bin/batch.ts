import { LARGEST_BODY } from "../schemas/settings.js";
import { answerLine, type LineJob, refuseLine, type Reply } from "../src/operations/batch.js";
import { LineSplitter, type NumberedLine } from "../src/read/text/lines.js";
import { readMaxSquares, readWorkerCount } from "../src/runtime/settings.js";
import { createThreadPool } from "./thread-pool.js";
import { ERROR_EXIT, raiseExitCode } from "./exit.js";
import { Destination, nameOfFile, STANDARD, streamInput } from "./files.js";
import { checkBatchOutput } from "./output-format.js";
import { ProgressLine } from "./progress.js";
import { reportingErrors } from "./report.js";

/** Answers each line as it comes, and keeps none, so the stream may be endless. It ends early if its reader leaves. */
export async function solveBatch(file = STANDARD, outputPath = STANDARD): Promise<void> {
  const maxSquares = readMaxSquares(process.env);
  const threadPool = createThreadPool(readWorkerCount(process.env));
  await reportingErrors(undefined, async () => {
    checkBatchOutput(outputPath);
    const destination = new Destination(outputPath, [file]);
    await reportingErrors(nameOfFile(file), async () => {
      for await (const line of readLines(file)) {
        const { text, isProblem } = answer(line, { maxSquares, threadPool });
        if (isProblem) raiseExitCode(ERROR_EXIT);
        destination.write(text);
        if (!(await destination.wantsMore())) return;
      }
      destination.write("");
    });
  });
}

async function* readLines(file: string): AsyncGenerator<NumberedLine> {
  const splitter = new LineSplitter(LARGEST_BODY);
  for await (const bytes of streamInput(file)) yield* splitter.push(bytes);
  yield* splitter.push();
}

function answer(line: NumberedLine, job: LineJob): Reply {
  const progress = new ProgressLine();
  try {
    return answerLine(line, { ...job, onProgress: progress.show });
  } catch (error) {
    console.error(`gridwalk: line ${line.number}:`, error);
    return refuseLine(line.number, { code: "internal_error", cause: "The fault is gridwalk's. See standard error." });
  } finally {
    progress.clear();
  }
}
