// Lays out --help: what a command does, its examples, its options, and last the notes with their long lists of names.
import { type Command, Help } from "commander";
import type { AnyOperation } from "../src/operations/operation.js";
import { PIECE_NAMES } from "../src/operations/pieces-note.js";

export const HELP_WIDTH = 80;

const wrap = (text: string): string => new Help().boxWrap(text, HELP_WIDTH);

export function addHelp(command: Command, summary: string, examples: readonly string[], notes?: string): Command {
  // An example is broken only after its pipe, so that it can still be pasted into a shell.
  const lines = examples
    .map((example) => `  ${example}`)
    .map((line) => (line.length > HELP_WIDTH ? line.replace(" | ", " |\n    ") : line));
  command.summary(summary).addHelpText("before", `${wrap(`${summary}.`)}\n\nExamples:\n${lines.join("\n")}\n`);
  if (notes === undefined) return command;
  const namesLast = notes.includes(PIECE_NAMES) ? `${notes.replace(` ${PIECE_NAMES}`, "")}\n\n${PIECE_NAMES}` : notes;
  return command.addHelpText("after", `\n${wrap(namesLast)}`);
}

export function examplesOf({ name, body, example: { options = {}, text } }: AnyOperation): string[] {
  const flags = Object.entries(options).map(([flag, value]) => ` --${flag} ${value}`);
  const command = (...files: string[]): string => ["gridwalk", name, ...files].join(" ") + flags.join("");
  const output = `--output ${name}.svg`;
  if (text === undefined) return [command(), `${command()} ${output}`];
  const lines = text
    .trimEnd()
    .split("\n")
    .map((line) => `'${line}'`);
  const piped = `${lines.length === 1 ? "echo" : "printf '%s\\n'"} ${lines.join(" ")} | ${command()}`;
  return body?.name === "board"
    ? [command("8x8"), piped, `${command("board.txt")} ${output}`]
    : [piped, `${command("map.txt")} ${output}`];
}
