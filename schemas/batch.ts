import type { Static } from "typebox";
import * as Type from "typebox";
import { envelope, MAX_TITLE_LENGTH } from "./common.js";
import { choice, closed } from "./fields.js";
import { Problem } from "./problem.js";

const Id = Type.Union([Type.String(), Type.Number()], { description: "Any string or number. The reply repeats it." });

export const BatchOptions = Type.Object(
  {
    format: Type.Optional(
      choice(
        ["json", "html", "pdf"],
        "JSON Lines, or every line's picture: on a sheet of HTML, or in a booklet as PDF.",
      ),
    ),
    paper: Type.Optional(choice(["a4", "letter"], "A booklet's paper: A4 unless it is set.")),
    title: Type.Optional(
      Type.String({
        maxLength: MAX_TITLE_LENGTH,
        description: "A booklet's title, for its first page and its properties.",
      }),
    ),
    answers: Type.Optional(Type.Boolean({ description: "Add each puzzle's answer at the end of a booklet." })),
  },
  closed,
);
export type BatchOptions = Static<typeof BatchOptions>;

const BatchLine = Type.Object({
  id: Type.Optional(Id),
  operation: Type.String(),
  format: Type.Optional(choice(["json", "text", "svg"], "With text or svg, the reply has that as its `output`.")),
  options: Type.Optional(
    Type.Unsafe<object>({ type: "object", additionalProperties: true, description: "As the library takes them." }),
  ),
  body: Type.Optional(Type.Unknown({ description: "A file's text as a string, or the value of a JSON body." })),
});
export type BatchLine = Static<typeof BatchLine>;

/** One line of a batch, given the names that it may ask for. */
export function batchLine(names: readonly string[]): Type.TUnsafe<BatchLine> {
  const fields = { ...BatchLine.properties, operation: choice([...names], "A subcommand's name.") };
  return Type.Unsafe<BatchLine>(Type.Object(fields, { ...closed, title: '{"operation": …, "body": …}' }));
}

export const BatchReply = Type.Object(
  {
    line: Type.Integer({ minimum: 1, description: "Its line in the request, with blank lines counted." }),
    id: Type.Optional(Id),
    answer: Type.Optional(
      Type.Object(envelope, { additionalProperties: true, description: "What the operation's own route answers." }),
    ),
    output: Type.Optional(Type.String({ description: "With `format`: the answer as text or SVG." })),
    problem: Type.Optional(Problem),
  },
  { description: "One line of the reply, with either `answer` or `problem`." },
);
