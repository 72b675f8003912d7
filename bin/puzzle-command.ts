import { type Command, Option } from "commander";
import { formatNames } from "../src/operations/formats.js";
import type { AnyOperation } from "../src/operations/operation.js";
import { takesBoard } from "../src/read/body.js";
import type { JsonSchema } from "../src/read/json/validate.js";
import type { StringValues } from "../src/read/options/options.js";
import { asFlag } from "../src/render/messages.js";
import { addHelp, examplesOf } from "./help.js";
import { solveFiles } from "./solve-files.js";

/** Adds an operation's subcommand, with a flag for each option of its route. */
export function addPuzzleCommand(program: Command, operation: AnyOperation): void {
  const command = addHelp(program.command(operation.name), operation.summary, examplesOf(operation), operation.notes);
  if (operation.body !== undefined) {
    const what = takesBoard(operation.body) ? "A file, or a size such as 8x8. " : "";
    command.argument("[FILE...]", `${what}Standard input is read if there is none, or for -.`);
  }
  for (const [name, schema] of Object.entries((operation.options as JsonSchema).properties ?? {})) {
    if (name !== "format") command.addOption(flagFor(name, schema));
    if (schema.type === "boolean" && schema.default === undefined) command.option(`--no-${name}`, "The opposite.");
  }
  const attached: string[] = [];
  if (operation.attachment !== undefined) {
    const { flag, description } = operation.attachment;
    command.option(`--${flag} <FILE>`, description, (file) => attached.push(file));
  }
  command
    .addOption(
      flagFor("format", { enum: formatNames, description: "Text, unless --output ends in .json, .svg, .png or .pdf." }),
    )
    .option("-o, --output <FILE>", "Write here instead of to standard output.")
    .action(async () => {
      const { output, ...flags } = command.opts<StringValues & { output?: string }>();
      const options = Object.entries(flags).filter(([name]) => name in operation.options.properties);
      await solveFiles(operation, { named: command.args, attached, outputPath: output }, Object.fromEntries(options));
    });
}

/** A repeated flag gives a list, as in a query string, and the schema says whether that is allowed. */
export function flagFor(name: string, schema: JsonSchema): Option {
  if (schema.type === "boolean") return new Option(`--${name}`, schema.description).argParser(() => "true");
  const value = schema.type === "integer" ? "N" : name.toUpperCase();
  const choices = (schema.items ?? schema).enum;
  const among = choices === undefined ? "" : ` Values: ${choices.join(", ")}.`;
  const usual = schema.default === undefined ? "" : ` Default: ${[schema.default].flat().map(String).join(", ")}.`;
  return new Option(`${asFlag({ option: name })} <${value}>`, `${schema.description ?? ""}${among}${usual}`).argParser<
    string | string[] | undefined
  >((given, earlier) => (earlier === undefined ? given : [earlier, given].flat()));
}
