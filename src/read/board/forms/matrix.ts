// Rows of digits in brackets, as numpy prints a matrix.
import { quote } from "../../../notation/words.js";
import { CALL, Gap, tokenize } from "../brackets.js";
import type { Form } from "../form.js";
import { offerMarks } from "../marks.js";
import { parseCoordinate } from "../numbers.js";
import { SquareList } from "../square-list.js";
import { isTitleAboveNumbers } from "../titles.js";

const FIRST_ROW = /^\s*(?:[([{]\s*){2,3}([^()[\]{}]*)/;
const CALL_OPENING = new RegExp(`${CALL.source}\\(`);
const HEAD_LENGTH = 1000;

export const matrix: Form = {
  name: "diagram",

  find({ rows, first, marks }) {
    const row = FIRST_ROW.exec(rows.content.slice(0, HEAD_LENGTH).replace(CALL_OPENING, ""))?.[1] ?? "";
    const cells =
      row
        .replace("...", "")
        .match(/[^\s,]+/g)
        ?.slice(0, 100)
        .map(parseCoordinate) ?? [];
    if (marks !== undefined)
      return cells.length >= 2 && cells.every((cell) => typeof cell === "number") ? first : undefined;
    return cells.length >= 3 && cells.every((cell) => cell === 0 || cell === 1) ? first : undefined;
  },

  isTitle: isTitleAboveNumbers,

  read(text, { marks }, context) {
    const squares = new SquareList(context);
    let width: number | undefined;
    let x = 0;
    let y = 0;
    let rowStart = 0;
    const endRow = (): void => {
      if (y === 0 || x === (width ??= x)) return;
      throw text.fault(
        rowStart,
        "invalid_board",
        `This row has ${x} cells, and the first has ${width}. Write 0 where there is no square.`,
      );
    };
    for (const { token, offset, gap } of tokenize(text)) {
      if (gap === Gap.Brackets) {
        endRow();
        [x, y, rowStart] = [0, y + 1, offset];
      }
      const digit = String(parseCoordinate(token));
      if (digit.length > 1 || (marks === undefined && digit > "1")) {
        const cause = `A matrix holds ${marks === undefined ? "only 1 and 0" : "single digits"}, and not ${quote(token)}.`;
        const advice = token === "..." ? " Print the whole matrix." : "";
        throw text.fault(offset, "invalid_board", digit.length === 1 ? offerMarks(cause) : cause + advice);
      }
      x++;
      if ((marks ?? "1").includes(digit)) squares.add(x, y);
    }
    endRow();
    return { ...squares.finish(), extent: { widths: [x], height: y } };
  },
};
