import type { ComponentChildren } from "preact";
import type { Pair } from "../../schemas/common.js";
import type { ApiRequest } from "../api.js";
import type { Marker } from "../board/draw.js";
import type { GridGeometry } from "../grid/geometry.js";
import type { Pictures } from "../page/picture-box.js";
import type { VerdictText } from "../puzzle.js";

/** One of the leaper tab's searches, and how its answer is shown. */
export interface BoardSearch<Answer = never> {
  request: ApiRequest;
  progress: string;
  /** This control is offered if the service refuses the request. */
  recovery?: ComponentChildren;
  read: (answer: Answer, request: ApiRequest) => Finding;
}

export interface Finding {
  verdict: VerdictText;
  body: ComponentChildren;
  pictures?: Pictures;
  isUndecided?: boolean;
  /** These take the place of the piece's distances and moves on the board. */
  markers?: Marker[];
  /** These squares are marked though the board lacks them. */
  added?: Pair[];
  draw?: (squares: readonly Pair[], geometry: GridGeometry) => ComponentChildren;
}
