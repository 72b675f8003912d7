import type { VNode } from "preact";
import type { Leaper } from "../../schemas/leaper.js";
import { formatPiece } from "../../src/notation/pieces.js";
import { BoardEditor, markNumbers } from "../board/draw.js";
import { PieceField } from "../board/piece-field.js";
import type { BoardSearch } from "../board/search.js";
import { Signs } from "../board/signs.js";
import { type BoardModel, writeBoard } from "../board/text.js";
import { keyOf } from "../grid/cells.js";
import type { Tool } from "../grid/sketch.js";
import { EditButton, SearchButton, type Send, SendButton } from "../page/controls.js";
import { Panel } from "../page/panel.js";
import { SearchBox, useSearch } from "../page/search.js";
import type { Tab } from "../page/tab.js";
import { type TabReading, useReading } from "../page/use-reading.js";
import type { TabState, VerdictText } from "../puzzle.js";
import { plural } from "../words.js";
import { analyseBoard, type BoardAnalysis, pieceOf } from "./analysis.js";
import { comparison, piecesToCompare } from "./compare.js";
import { mendSearch } from "./mend.js";
import { describeReach, drawMoves, markersOf } from "./reach.js";
import { tourSearch } from "./tour.js";

/** On a larger board the markers are hidden during a stroke, because redrawing them would make it lag. */
const MAX_MARKED_WHILE_DRAWING = 150;

interface Props {
  tab: Tab<BoardModel>;
  toNumbers: Send;
  toTiling: Send;
}

export function LeaperView({ tab, toNumbers, toTiling }: Props): VNode {
  const { state } = tab;
  const reading = useReading(tab, analyseBoard, [state.piece, state.captures, state.from]);
  const { value: analysis, known, drawn, model } = reading;

  const wanted = chooseSearch(reading, state);
  const search = useSearch<never>(state, wanted?.request);
  const finding = search.last && wanted?.read(search.last.answer, search.last.request);

  const mayLag = drawn?.text !== state.text && (state.model?.squares.length ?? 0) > MAX_MARKED_WHILE_DRAWING;
  const reach = mayLag ? undefined : drawn?.reach.answer;
  const markers =
    finding?.markers ??
    (model?.clues.length ? markNumbers(model.clues, "clue", "number") : reach && markersOf(reach)) ??
    [];
  const setStart: Tool["press"] = (square): undefined => {
    tab.edit({ from: keyOf(square) });
  };
  const drawing = (
    <BoardEditor
      reading={reading}
      tools={[
        { label: "Draw squares" },
        { label: "Set the start", hint: "Press the square to start from.", press: setStart },
      ]}
      legend={finding?.markers || model?.clues.length ? undefined : "Numbers count moves from the start."}
      markers={markers}
      added={finding?.added}
      draw={finding?.draw ?? ((squares, geometry) => reach && drawMoves(squares, reach, geometry))}
    />
  );

  const isOwnText = model?.isDrawn === true || tab.puzzle.examples.some(({ text }) => text === state.text);
  const { text, file, marks, captures } = state;
  const isNumbered = known?.answer.board.clues !== undefined;
  const outline = model && writeBoard(model.squares, model.form);
  return (
    <Panel
      reading={reading}
      verdict={analysis && boardVerdict(analysis)}
      pictures={analysis && (finding?.pictures ?? { shown: analysis.pictureRequest })}
      requests={known?.requests ?? [{ path: "leaper", options: { marks } }]}
      searchRequest={(state.search === "compare" ? finding?.pictures?.shown : undefined) ?? wanted?.request}
      drawing={drawing}
      controls={<Signs reading={reading} mayBeMisread={known?.answer.board.form === "diagram" && !isOwnText} />}
    >
      {known && <Pieces tab={tab} analysis={known} />}
      {known && (
        <div class="onward row">
          <SendButton
            to={toNumbers}
            state={analysis && { text, file, marks, captures, piece: isNumbered ? state.piece : analysis.piece }}
            label={isNumbered ? "Solve it under Numbers" : "Set a number puzzle on it"}
          />
          {outline && <SendButton to={toTiling} state={{ text: outline, grid: "square" }} label="Tile it" />}
        </div>
      )}
      {wanted && (
        <SearchBox search={search} progress={wanted.progress} finding={finding}>
          {search.error !== undefined && wanted.recovery}
        </SearchBox>
      )}
    </Panel>
  );
}

/** A search waits for the board's analysis, which decides the piece. A comparison goes on while another piece is analysed. */
function chooseSearch(
  { value, known, rewrite }: TabReading<BoardModel, BoardAnalysis>,
  state: TabState<BoardModel>,
): BoardSearch | undefined {
  if (state.search === "compare") return known && comparison(known, state);
  if (state.search === "mend") return value && mendSearch(value, state, rewrite);
  return state.search === "tour" || state.search === "closed" ? value && tourSearch(value, state) : undefined;
}

function boardVerdict({ answer, compound }: BoardAnalysis): VerdictText {
  const { leapers, limitReached, board } = answer;
  const size = `${plural(board.squareCount, "square")} within ${board.width} × ${board.height}.`;
  if (board.clues)
    return { tone: "plain", headline: "This is a number puzzle", summary: `${size} Here its numbers are ignored.` };
  if (leapers.length > 0) {
    const count = `${limitReached ? "At least " : ""}${plural(leapers.length, "leaper")}`;
    return { tone: "yes", headline: `${count} ${leapers.length === 1 ? "covers" : "cover"} this board`, summary: size };
  }
  const advice =
    compound.answer === undefined
      ? (compound.problem?.cause ?? "")
      : `A compound of ${plural(compound.answer.leaps.length, "leap")} does, ${compound.answer.minimal ? "and no fewer will do" : "though fewer might"}.`;
  return { tone: "no", headline: "No leaper covers this board", summary: `${size} ${advice}` };
}

/** Lets the user pick or type a piece, says which squares it reaches, and offers the searches. */
function Pieces({ tab, analysis }: { tab: Tab; analysis: BoardAnalysis }): VNode {
  const { state } = tab;
  const { answer, compound } = analysis;
  const { answer: reach, problem } = analysis.reach;
  const covering = compound.answer === undefined ? answer.leapers.map((leaper) => [leaper]) : [compound.answer.leaps];
  const leaps = reach?.leaps ?? [];
  const shown = leaps.every(({ range, directions, lame }) => range === 1 && !directions && !lame) ? pieceOf(leaps) : "";
  const chip = (piece: Leaper[]): VNode => (
    <EditButton change={{ piece: pieceOf(piece) }} class="chip" aria-pressed={pieceOf(piece) === shown}>
      {formatPiece(piece)}
    </EditButton>
  );
  // People expect a tour to be the knight's.
  const knight = !state.piece?.trim() && answer.leapers.some(({ name }) => name === "knight") && { piece: "knight" };
  const hasCaptures = state.captures === true || reach?.warnings.some(({ code }) => code === "moves_ignored");
  return (
    <>
      <div class="chips row" role="group" aria-label="Pieces that cover the board">
        {covering.map(chip)}
      </div>
      <PieceField tab={tab} isInvalid={problem !== undefined} noteId="reach" />
      <p id="reach" aria-live="polite" class={problem && "notice error"}>
        {reach ? describeReach(reach, answer.board.clues ? [] : markersOf(reach)) : problem?.cause}
      </p>
      <div class="actions row">
        <SearchButton change={{ search: "compare", compared: piecesToCompare(state, analysis) }}>
          Compare pieces
        </SearchButton>
        {!answer.board.clues && <SearchButton change={{ search: "tour", ...knight }}>Find a tour</SearchButton>}
        {!answer.board.clues && (
          <SearchButton change={{ search: "closed", ...knight }}>Find a closed tour</SearchButton>
        )}
        {reach?.covers === false && !reach.oneWay && (
          <SearchButton change={{ search: "mend" }}>Mend the board</SearchButton>
        )}
        {hasCaptures && (
          <EditButton change={{ captures: !state.captures || undefined }} aria-pressed={state.captures === true}>
            Count captures
          </EditButton>
        )}
      </div>
    </>
  );
}
