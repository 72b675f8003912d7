#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { BatchOptions } from "../schemas/batch.js";
import { escapeControls } from "../src/notation/words.js";
import { BATCH_SUMMARY } from "../src/operations/batch.js";
import { operations } from "../src/operations/table.js";
import type { JsonSchema } from "../src/read/json/validate.js";
import { version } from "../src/runtime/version.js";
import { solveBatch } from "./batch.js";
import { reasonFor } from "./files.js";
import { addHelp, HELP_WIDTH } from "./help.js";
import { addPuzzleCommand, flagFor } from "./puzzle-command.js";
import { ERROR_EXIT } from "./report.js";

function fail(error: unknown): never {
  // The error is told by its name, since the server is not in this file's bundle, and has its own copy of the class.
  console.error(error instanceof Error && error.name === "SettingError" ? `gridwalk: ${error.message}` : error);
  process.exit(ERROR_EXIT);
}

/** A reader that has seen enough, as `head` has, is no fault. The work goes on, so that the exit code speaks of every file. */
function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code === "EPIPE") return;
  console.error(`gridwalk: error: Cannot write to standard output: ${reasonFor(error)}.`);
  process.exit(ERROR_EXIT);
}

/** Commander repeats the user's arguments in its errors. The only line break of its own comes before a suggestion. */
function outputError(message: string, write: (text: string) => void): void {
  write(`${escapeControls(message.trimEnd()).replace("\\n(Did you mean", "\n(Did you mean")}\n`);
}

// Node would exit with 1, which here means "no".
process.on("uncaughtException", fail);
process.stdout.on("error", onOutputError);
process.stderr.on("error", () => undefined);

const program = new Command("gridwalk")
  .version(version)
  .configureHelp({ helpWidth: HELP_WIDTH, subcommandTerm: (command) => command.name() })
  .configureOutput({ outputError })
  .exitOverride()
  .showHelpAfterError("Run with --help for the options and some examples.");

addHelp(
  program,
  "Grid puzzles, from files or over HTTP",
  [
    "gridwalk tour 8x8",
    "echo 'a1 b3 d4 e2' | gridwalk leaper",
    "gridwalk descent hill.txt --output hill.svg",
    "gridwalk tile --help",
  ],
  "The exit code is 0 for a yes, 1 for a no, 2 for any error, and 3 where a search ends undecided.",
);

for (const operation of operations) addPuzzleCommand(program, operation);

const batch = addHelp(
  program.command("batch"),
  BATCH_SUMMARY,
  [
    `echo '{"operation":"reach","options":{"leap":["knight"]},"body":"3x3"}' | gridwalk batch`,
    "gridwalk batch puzzles.jsonl --answers --output book.pdf",
  ],
  "For JSON Lines, the exit code is 2 if any line had a problem, and otherwise 0. For a sheet or a booklet it is the worst of its lines' codes. The format follows --output, where that ends in .html or .pdf.",
)
  .argument("[FILE]", "JSON Lines. Standard input is read if there is none, or for -.")
  .option("-o, --output <FILE>", "Write here instead of to standard output.")
  .action(solveBatch);
for (const [name, schema] of Object.entries((BatchOptions as JsonSchema).properties ?? {}))
  batch.addOption(flagFor(name, schema));

addHelp(program.command("serve"), "Answer over HTTP, on http://127.0.0.1:3000 unless HOST or PORT is set", [
  "gridwalk serve",
  "PORT=8080 gridwalk serve",
]).action(async () => {
  // The service goes on running if its log cannot be written.
  process.stdout.off("error", onOutputError);
  // Loaded only here, so that the other commands start without Fastify.
  const { serve } = await import("./serve.js");
  await serve();
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) fail(error);
  process.exitCode = error.exitCode === 0 ? 0 : ERROR_EXIT;
});
