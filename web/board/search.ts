import type { ComponentChildren } from "preact";
import type { Pair } from "../../schemas/common.js";
import type { ApiRequest } from "../api.js";
import type { GridGeometry } from "../grid/geometry.js";
import type { Pictures } from "../page/picture-box.js";
import type { Finding } from "../puzzle.js";
import type { Marker } from "./draw.js";

/** One of the searches on a board, and how its answer is shown. */
export interface BoardSearch<Answer = never> {
  request: ApiRequest;
  progress: string;
  /** This control is offered if the service refuses the request. */
  recovery?: ComponentChildren;
  read: (answer: Answer, request: ApiRequest) => BoardFinding;
}

export interface BoardFinding extends Finding {
  pictures?: Pictures;
  /** On the leaper tab, these take the place of the piece's distances and moves. */
  markers?: Marker[];
  /** These squares are marked though the board lacks them. */
  added?: Pair[];
  draw?: (squares: readonly Pair[], geometry: GridGeometry) => ComponentChildren;
}
