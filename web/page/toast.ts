let timer: number | undefined;

/** Shows a message for a few seconds. Screen readers announce it too. */
export function toast(message: string): void {
  const element = document.getElementById("toast") as HTMLElement;
  element.textContent = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    element.textContent = "";
  }, 5000);
}

export function explainLock(): void {
  toast("The drawing is locked until the text has been read, so that it cannot replace the text.");
}
