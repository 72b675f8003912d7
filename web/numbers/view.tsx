import type { VNode } from "preact";
import type { Clue, Pair } from "../../schemas/common.js";
import type { HintAnswer, TourAnswer } from "../../schemas/tours.js";
import { holds } from "../../src/notation/squares.js";
import { type ApiRequest, withOptions } from "../api.js";
import { BoardEditor, drawTour, markNumbers } from "../board/draw.js";
import { type BoardReading, optionsOfPiece, optionsOfText, readBoard, withClues } from "../board/model.js";
import { PieceField } from "../board/piece-field.js";
import { Signs } from "../board/signs.js";
import type { BoardModel } from "../board/text.js";
import { keyOf, within } from "../grid/cells.js";
import type { Tool } from "../grid/sketch.js";
import { EditButton, SearchButton } from "../page/controls.js";
import { useLast } from "../page/hooks.js";
import { Panel } from "../page/panel.js";
import { SearchBox, useSearch } from "../page/search.js";
import type { Tab } from "../page/tab.js";
import { type TabReading, useReading } from "../page/use-reading.js";
import type { VerdictText } from "../puzzle.js";
import { plural } from "../words.js";
import { hintRequest, readHint, readSolution } from "./findings.js";
import { kinds } from "./puzzle.js";
import { Setter } from "./setter.js";

export function NumbersView({ tab }: { tab: Tab<BoardModel> }): VNode {
  const reading = useReading(tab, (state, client) => readBoard(state, client, 1));
  const { value, model } = reading;
  const { state } = tab;
  const { effort } = state;
  const { clues } = useLast(model) ?? tab.puzzle.blank.model;
  const piece = state.piece?.trim() || "knight";
  const rules = { ...optionsOfPiece({ ...state, piece }), closed: state.closed === true || undefined };
  // A number of one's own is out of sight while a clue has its square, or the board lacks that.
  const own = within(state.attempt ?? [], model?.squares ?? []).filter((entry) => !holds(clues, entry));
  const clueCount = value && (value.answer.board.clues?.length ?? 0);

  const solving: ApiRequest = { path: "leaper/tour", options: { ...optionsOfText(state), ...rules, effort } };
  const isHint = state.search === "check" || state.search === "hint";
  // A second tour is what tells one solution from several.
  const listing = clueCount !== value?.cellCount ? withOptions(solving, { limit: 2 }) : solving;
  const request = value && (isHint ? model && hintRequest(model, own, { ...rules, effort }) : state.search && listing);
  const search = useSearch<HintAnswer | TourAnswer>(state, request);
  const answer = search.last?.answer;
  const finding =
    answer && ("steps" in answer ? readHint(answer, state.search, own, clues) : readSolution(answer, clues));

  const all = [...clues, ...own];
  const repeated = all.filter((one) => all.some((other) => other !== one && other[2] === one[2]));
  const markers = [
    ...markNumbers(own, "own", "your number"),
    ...markNumbers(clues, "clue", "clue"),
    ...markNumbers(repeated, "obstacle", "repeated number"),
    ...(finding?.markers ?? []),
  ];
  const tour = answer && "tour" in answer ? answer.tour : null;
  const drawing = (
    <BoardEditor
      reading={reading}
      tools={toolsFor(reading)}
      markers={markers}
      draw={(_squares, geometry) => tour && drawTour(tour, rules.closed === true, geometry)}
    />
  );
  const puzzle = withOptions(solving, { view: "puzzle" });
  return (
    <Panel
      reading={reading}
      verdict={value && describePuzzle(value, piece, own.length)}
      pictures={value && { shown: tour ? solving : puzzle, puzzle, answer: solving }}
      requests={[solving]}
      searchRequest={request}
      drawing={drawing}
      controls={<Signs reading={reading} />}
    >
      <div class="chips row" role="group" aria-label="Kinds of puzzle">
        {Object.entries(kinds).map(([name, label]) => (
          <EditButton change={{ piece: name }} class="chip" aria-pressed={label === kindOf(piece)}>
            {label}
          </EditButton>
        ))}
        <EditButton change={{ closed: !state.closed || undefined }} class="chip" aria-pressed={state.closed === true}>
          Closed
        </EditButton>
      </div>
      <PieceField tab={tab} isInvalid={search.problem?.option === "leap"} noteId="rule" />
      <p id="rule">
        Each number is one {spellings.get(piece.toLowerCase()) ?? piece} move from the one before
        {state.closed && ", and the first from the last"}.
      </p>
      <div class="actions row">
        {model && <SearchButton change={{ search: "check" }}>Check</SearchButton>}
        {model && <SearchButton change={{ search: "hint" }}>Hint</SearchButton>}
        <SearchButton change={{ search: "tour" }}>Solve</SearchButton>
        {own.length > 0 && <EditButton change={{ attempt: undefined }}>Start again</EditButton>}
      </div>
      {request && <SearchBox search={search} progress={isHint ? "Checking…" : "Solving…"} finding={finding} />}
      <Setter tab={tab} model={model} rules={rules} isOpen={clueCount === 0} />
    </Panel>
  );
}

function toolsFor({ tab, rewrite }: TabReading<BoardModel>): Tool[] {
  const withNumber = (numbers: readonly Clue[], square: Pair, number: number | undefined): Clue[] => [
    ...numbers.filter((entry) => keyOf(entry) !== keyOf(square)),
    ...(number === undefined ? [] : [[...square, number] satisfies Clue]),
  ];
  return [
    {
      label: "Solve it",
      hint: "Press a square and type its number. Delete rubs it out.",
      typing: {
        isAtOnce: true,
        allows: (square) => !holds(tab.state.model?.clues ?? [], square),
        put: (square, number, gesture) => {
          const { attempt = [] } = tab.state;
          if (number === undefined && !holds(attempt, square)) return;
          tab.edit({ attempt: withNumber(attempt, square, number) }, gesture);
        },
      },
    },
    {
      label: "Type clues",
      hint: "Press a square, type its clue and move on. Delete takes it away.",
      typing: {
        allows: () => true,
        put: (square, number, gesture) => {
          const { clues = [] } = tab.state.model ?? {};
          if (number === undefined && !holds(clues, square)) return;
          rewrite(withClues(tab.state, withNumber(clues, square, number)), gesture);
        },
      },
    },
    { label: "Draw squares" },
  ];
}

/** These are other ways to write the usual pieces. The leaper tab writes a piece as its leaps. */
const spellings = new Map(
  Object.entries({ "0,1": "wazir", "1,2": "knight", "0,1 + 1,1": "king", hidato: "king", numbrix: "wazir" }),
);

function kindOf(piece: string): string | undefined {
  const name = spellings.get(piece.toLowerCase()) ?? piece.toLowerCase();
  return Object.entries(kinds).find(([known]) => known === name)?.[1];
}

function describePuzzle({ cellCount, answer }: BoardReading, piece: string, ownCount: number): VerdictText {
  const clueCount = answer.board.clues?.length ?? 0;
  const size = plural(cellCount, "square");
  const advice = `${size}. Set a puzzle on it, or type some clues.`;
  if (clueCount === 0) return { tone: "plain", headline: "A board with no clues", summary: advice };
  const headline = `${kindOf(piece) ?? "A puzzle"} with ${plural(clueCount, "clue")}`;
  return { tone: "plain", headline, summary: `${size}, ${cellCount - clueCount - ownCount} of them empty.` };
}
