import { type ApiRequest, Client } from "../api.js";
import { html } from "../dom.js";
import { describeError } from "./messages.js";
import { toast } from "./toast.js";

export function numberInput(min: number, max: number, value = ""): HTMLInputElement {
  return html("input", { type: "number", min, max, value, required: "" });
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;
}

/** Asks the service to make a puzzle. If it gives none, this says why and returns nothing. */
export async function make<Answer>(what: string, request: ApiRequest): Promise<Answer | undefined> {
  const notice = setTimeout(toast, 500, `Making a ${what}…`);
  try {
    return await new Client("").ask<Answer>(request);
  } catch (error) {
    toast(`The service gave no ${what}. ${describeError(error)}`);
    return undefined;
  } finally {
    clearTimeout(notice);
  }
}

/** A form that calls `submit` once its fields are valid, and never leaves the page. */
export function form(submit: () => Promise<void>, ...children: HTMLElement[]): HTMLElement {
  const element = html("form", { class: "maker row" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    void submit();
  });
  return element;
}
