import { useLayoutEffect, useRef, useState } from "preact/hooks";

export function useRedraw(): () => void {
  const [, redraw] = useState({});
  return () => {
    redraw({});
  };
}

/** Draws the component again whenever this source sends the event "change". */
export function useChanges(source: EventTarget): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    source.addEventListener("change", redraw);
    return () => {
      source.removeEventListener("change", redraw);
    };
  }, [source]);
}

/** Returns the value, or the last one that was defined. */
export function useLast<Value>(value: Value | undefined): Value | undefined {
  const last = useRef<Value | undefined>(value);
  if (value !== undefined) last.current = value;
  return last.current;
}
