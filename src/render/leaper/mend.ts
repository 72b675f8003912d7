import type { MendAnswer } from "../../../schemas/leaper.js";
import type { Board } from "../../core/board/board.js";
import type { Mending } from "../../core/leaper/mend/mend.js";
import { plural } from "../../notation/words.js";
import { Chessboard } from "../board/chessboard.js";
import { labelAll } from "../labels.js";
import type { Picture, Style } from "../picture.js";
import { palette } from "../theme.js";
import { drawTextGrid, nameSquares } from "../board/text-grid.js";

interface MendScene {
  board: Board;
  mending: Mending;
}

export function mendVerdict({ added, minimal }: MendAnswer): string {
  if (added === null) return "no squares would do";
  return added.length === 0
    ? "covers the board"
    : `add ${plural(added.length, "square")}${minimal ? "" : ", perhaps not the fewest"}`;
}

function describeVerdict({ added, name }: MendAnswer): string {
  if (added === null) return `No added squares let the ${name} cover this board`;
  if (added.length === 0) return `The ${name} covers this board already`;
  return `With ${plural(added.length, "added square")}, the ${name} covers this board`;
}

function describeMending({ minimal, regionCount }: MendAnswer, { board, mending }: MendScene): string[] {
  if (mending.added === null) {
    const [from, to] = mending.apart.map((square) => nameSquares([square], board));
    return [`Even with the whole bounding rectangle, it cannot get from ${from} to ${to}.`];
  }
  if (mending.added.length === 0) return [];
  const proof = minimal ? "No fewer will do." : "Fewer may do, but none of these can be dropped.";
  return [`Add ${nameSquares(mending.added, board)} to join its ${regionCount} regions. ${proof}`];
}

export function mendText(answer: MendAnswer, scene: MendScene): string[] {
  const { added, fen } = answer;
  const lines = [`${describeVerdict(answer)}.`, ...describeMending(answer, scene), ...(fen ? [`FEN: ${fen}`] : [])];
  if (added === null || added.length === 0) return lines;
  return [...lines, "", ...drawTextGrid(scene.board, labelAll(scene.board.list(), "."), labelAll(added, "+"))];
}

export function mendPicture(answer: MendAnswer, scene: MendScene, style: Style): Picture {
  const { board, mending } = scene;
  const chessboard = new Chessboard(mending.added === null ? board : mending.mended, style);
  const { fills, labels } = chessboard.drawLabelled(
    mending.added === null
      ? mending.apart.map((square) => ({ square, text: "!", fill: palette[1], isDark: false }))
      : mending.added.map((square) => ({ square, text: "+", fill: palette[2], isDark: true })),
  );
  const key =
    mending.added === null ? "Those two are orange." : mending.added.length > 0 ? "The added squares are green." : "";
  return {
    title: describeVerdict(answer),
    caption: [chessboard.describe(), ...describeMending(answer, scene)].join(" ") + chessboard.breakNote(),
    key,
    verdict: mending.added === null ? describeVerdict(answer) : undefined,
    parts: [[chessboard.draw(chessboard.drawChequered(), style.ink ? [] : fills, labels)]],
  };
}
