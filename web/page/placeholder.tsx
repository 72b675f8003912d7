import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type ApiRequest, Client, urlOf } from "../api.js";
import { useLast } from "./hooks.js";
import { useRequest } from "./use-request.js";

/** A picture of more cells than this is slow to paint. */
const MAX_PICTURED = 20_000;
const ADVICE = "Clear starts a new drawing.";

interface Props {
  request: ApiRequest;
  body: string | File;
  cellCount: number;
  description: string;
}

/** Shows the service's picture in place of a puzzle that cannot be edited by hand. The last stays until the next has come. */
export function Placeholder({ request, body, cellCount, description }: Props): VNode {
  const ask = (signal: AbortSignal): Promise<Blob> => new Client(body, signal).picture(request, "svg");
  const { status, value } = useRequest(cellCount > MAX_PICTURED ? undefined : ask, [urlOf(request), body], {
    mayTakeLong: true,
  });
  const picture = useLast(status === "waiting" ? undefined : (value ?? null));
  const source = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useLayoutEffect(
    () => () => {
      URL.revokeObjectURL(source ?? "");
    },
    [source],
  );
  return (
    <div class="placeholder" data-state={status}>
      {source === null && <p class="no-picture">This is too large to draw here. {ADVICE}</p>}
      {source && <img src={source} alt={description} />}
      {source && <p class="hint">This is too large or too sparse to edit by hand. {ADVICE}</p>}
    </div>
  );
}
