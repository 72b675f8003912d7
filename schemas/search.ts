// What tours and tilings share.
import * as Type from "typebox";
import { defaulted, flag, nullable } from "./fields.js";

export const searchOptions = {
  count: flag("Count them all."),
  effort: defaulted(
    Type.Integer({
      minimum: 1,
      maximum: 1_000_000,
      description: "Multiplies the budget of steps. At 1 it is about five seconds of one core.",
    }),
    1,
  ),
};

export const seed = defaulted(
  Type.Integer({ minimum: 0, maximum: 2 ** 32 - 1, description: "Picks the puzzle. A seed holds within a release." }),
  1,
);

export const Exists = nullable(
  Type.Boolean(),
  "False only where that is proved, and `reason` then says how. Null where the search stopped early.",
);

/** A count can pass 2⁵³, so it is a string. */
export function largeCount(description: string): Type.TOptional<Type.TUnion<[Type.TString, Type.TNull]>> {
  return Type.Optional(
    nullable(
      Type.String({ pattern: "^[0-9]+$" }),
      `With \`count\`: ${description} Null where the search stopped early.`,
    ),
  );
}
