import type { Pair } from "../../schemas/common.js";
import type { Sketch } from "./sketch.js";

/** A touch that is held still for this long draws when it moves. A shorter one scrolls. */
const LONG_PRESS_MS = 500;
/** A touch that has moved fewer pixels than this counts as still. */
const TOUCH_SLOP = 8;

/** A mouse or pen draws as soon as it is pressed. A touch draws by a tap or a long press, so swipes still scroll. */
export function watchPointers(element: HTMLElement, sketch: Sketch): void {
  const pointOf = ({ clientX, clientY }: PointerEvent): Pair => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      element.querySelector("svg")?.getScreenCTM()?.inverse(),
    );
    return [x, y];
  };
  let touch: { start: PointerEvent; state: "down" | "resting" | "drawing" } | undefined;
  let timer: number | undefined;
  const forgetTouch = (): void => {
    clearTimeout(timer);
    touch = undefined;
    element.classList.remove("held");
  };

  // This listens on the window, because the second finger of a pinch may land outside the grid.
  addEventListener("pointerdown", forgetTouch, { capture: true });
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    if (event.pointerType !== "touch") {
      element.setPointerCapture(event.pointerId);
      sketch.pressAt(pointOf(event));
      return;
    }
    const started: typeof touch = { start: event, state: "down" };
    touch = started;
    timer = window.setTimeout(() => {
      started.state = "resting";
      sketch.moveTo(pointOf(event));
      element.classList.add("held");
    }, LONG_PRESS_MS);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch" && touch?.state !== "drawing") {
      if (touch === undefined) return;
      const { start, state } = touch;
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < TOUCH_SLOP) return;
      if (state === "down") {
        forgetTouch();
        return;
      }
      touch.state = "drawing";
      sketch.pressAt(pointOf(start));
    }
    sketch.moveTo(pointOf(event));
  });
  element.addEventListener("lostpointercapture", () => {
    clearTimeout(timer);
    element.classList.remove("held");
    sketch.release();
  });
  // Taps are detected by `click`, because the browser sends none for a touch that only stops a scroll.
  element.addEventListener("click", () => {
    if (touch !== undefined && touch.state !== "drawing") {
      sketch.pressAt(pointOf(touch.start));
      sketch.release();
    }
    forgetTouch();
  });
  element.addEventListener("pointercancel", forgetTouch);
  for (const type of ["touchmove", "contextmenu"]) {
    const keepFromBrowser = (event: Event): void => {
      if (touch !== undefined && (type === "contextmenu" || touch.state !== "down")) event.preventDefault();
    };
    element.addEventListener(type, keepFromBrowser, { passive: false });
  }
}
