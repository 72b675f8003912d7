import type { Pair } from "../../../schemas/common.js";
import type { CompareAnswer, ComparedPiece } from "../../../schemas/leaper.js";
import type { Board } from "../../core/board/board.js";
import { nameInMarkdown } from "../../notation/pieces.js";
import { formatSquare } from "../../notation/squares.js";
import { plural } from "../../notation/words.js";
import { Chessboard, isLettered, shadeOf } from "../board/chessboard.js";
import { type Drawing, type Label, stack, texts } from "../drawing.js";
import type { Picture, Style } from "../picture.js";
import { colours } from "../theme.js";

export interface CompareScene {
  board: Board;
  /** For each piece, this holds the number of moves from each square, with the squares ordered by y and then x. */
  mobilities: Int32Array[];
}

const BOARD_SIDE = 216;
const HEADING_HEIGHT = 58;
const MAX_NAME_LENGTH = 26;

export function compareVerdict({ pieces }: CompareAnswer): string {
  const count = pieces.filter(({ covers }) => covers).length;
  return `${count} of ${plural(pieces.length, "piece")} ${count === 1 ? "covers" : "cover"} the board`;
}

/** Writes a Markdown table with its columns lined up, so that it is also readable as plain text. */
export function compareText({ pieces }: CompareAnswer, { board }: CompareScene): string[] {
  const yesOrNo = (is: boolean): string => (is ? "yes" : "no");
  const nameOf = (square: Pair): string => formatSquare(square, isLettered(board));
  const columns: [heading: string, isNumber: boolean, (piece: ComparedPiece) => string | number][] = [
    ["Piece", false, ({ name }) => nameInMarkdown(name)],
    ["Covers", false, ({ covers }) => yesOrNo(covers)],
    ["Regions", true, ({ regionCount }) => regionCount],
    ["Dead", true, ({ deadCount }) => deadCount],
    ["Colour-bound", false, ({ colourBound }) => yesOrNo(colourBound)],
    ["Moves", true, ({ mobility: { min, max } }) => `${min}-${max}`],
    ["Mean", true, ({ mobility }) => mobility.mean.toFixed(2)],
    ["Diameter", true, ({ diameter }) => diameter],
    ["Farthest", false, ({ farthest }) => farthest?.map(nameOf).join(" ") ?? "-"],
  ];
  if (pieces.some(({ oneWay }) => oneWay)) columns.push(["One-way", false, ({ oneWay }) => yesOrNo(oneWay)]);
  const drawn = columns.map(([heading, isNumber, valueOf]) => {
    const cells = [heading, ...pieces.map((piece) => String(valueOf(piece)))];
    const width = Math.max(...cells.map(({ length }) => length));
    const [head, ...body] = cells.map((cell) => (isNumber ? cell.padStart(width) : cell.padEnd(width)));
    return [head, (isNumber ? ":" : "-").padStart(width, "-"), ...body];
  });
  return drawn[0].map((_, row) => `| ${drawn.map((cells) => cells[row]).join(" | ")} |`);
}

export function comparePicture(answer: CompareAnswer, { board, mobilities }: CompareScene, style: Style): Picture {
  const { pieces } = answer;
  const chessboard = new Chessboard(board, style, { thumbnail: BOARD_SIDE });
  const panels = pieces.map((piece, i) =>
    stack([drawHeading(piece, style), drawMobility(chessboard, mobilities[i], piece.mobility.max)]),
  );
  const deadNote = pieces.some(({ deadCount }) => deadCount > 0) ? " Orange squares have no move." : "";
  return {
    title: compareVerdict(answer),
    caption: chessboard.describe() + chessboard.breakNote(),
    key: `Darker squares have more moves, each piece on its own scale.${deadNote}`,
    parts: [panels],
  };
}

function drawHeading(piece: ComparedPiece, { spellOut = String }: Style): Drawing {
  const { covers, regionCount, deadCount, oneWay, mobility, diameter } = piece;
  const reach = covers ? "covers" : plural(regionCount, "region") + (deadCount > 0 ? `, ${deadCount} dead` : "");
  const letters = Array.from(spellOut(piece.name));
  const name = letters.length > MAX_NAME_LENGTH ? [...letters.slice(0, MAX_NAME_LENGTH - 1), "…"] : letters;
  const moves = `${mobility.min} to ${plural(mobility.max, "move")}, mean ${mobility.mean.toFixed(2)}`;
  const notes: Label[] = [
    [0, 32, `${reach}; diameter ${diameter}`],
    [0, 48, `${moves}${oneWay ? "; one-way" : ""}`],
  ];
  const heading = texts("heading", [[0, 14, name.join("")]], { size: 14 });
  const elements = [...heading, ...texts("label", notes, { colour: colours.soft, size: 12 })];
  return { width: BOARD_SIDE, height: HEADING_HEIGHT, elements };
}

function drawMobility(chessboard: Chessboard, mobilities: Int32Array, max: number): Drawing {
  const dead: Pair[] = chessboard.squares.filter((_, i) => mobilities[i] === 0);
  const labelled = chessboard.squares
    .map((square, i) => ({ square, text: mobilities[i], ...shadeOf(mobilities[i] / max, chessboard) }))
    .filter(({ text }) => text > 0);
  const { fills, labels } = chessboard.drawLabelled(labelled);
  return chessboard.draw(chessboard.outlinedInInk([...fills, ...chessboard.drawDead(dead)]), labels);
}
