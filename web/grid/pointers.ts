/** A finger that rests this long draws when it moves. Otherwise it scrolls. */
const HOLD_MS = 500;
/** A finger that has moved less than this, in pixels, is at rest. */
const SLACK = 8;

export interface Hand {
  press(event: PointerEvent): void;
  /** With or without a press. */
  move(event: PointerEvent): void;
  release(): void;
}

/** A mouse or a pen draws from the moment it is pressed. A finger draws by a tap or after a rest, so swipes and pinches pass. */
export function watchPointers(element: HTMLElement, hand: Hand): void {
  let touch: { start: PointerEvent; state: "down" | "resting" | "drawing" } | undefined;
  let timer: number | undefined;
  const forgetTouch = (): void => {
    clearTimeout(timer);
    touch = undefined;
    element.classList.remove("held");
  };

  // On the window, since a pinch's second finger may land beside the grid.
  addEventListener("pointerdown", forgetTouch, { capture: true });
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    if (event.pointerType !== "touch") {
      element.setPointerCapture(event.pointerId);
      hand.press(event);
      return;
    }
    const started: typeof touch = (touch = { start: event, state: "down" });
    timer = setTimeout(() => {
      started.state = "resting";
      hand.move(event);
      element.classList.add("held");
    }, HOLD_MS);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch" && touch?.state !== "drawing") {
      if (touch === undefined) return;
      const { start, state } = touch;
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SLACK) return;
      if (state === "down") {
        forgetTouch();
        return;
      }
      touch.state = "drawing";
      hand.press(start);
    }
    hand.move(event);
  });
  element.addEventListener("lostpointercapture", () => {
    clearTimeout(timer);
    element.classList.remove("held");
    hand.release();
  });
  // The browser knows a tap from the touch that stops a scroll, and sends a click for the tap alone.
  element.addEventListener("click", () => {
    if (touch !== undefined && touch.state !== "drawing") {
      hand.press(touch.start);
      hand.release();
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
