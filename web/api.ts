import type { Problem } from "../schemas/problem.js";

/** A route, relative to the page so that a path prefix is kept, and its options. */
export interface Question {
  path: string;
  options?: [name: string, value: string][];
  /** False for a route that is asked with GET. */
  hasBody?: false;
}

/** The service answered with a problem document. */
export class Refusal extends Error {
  constructor(
    readonly problem: Problem,
    readonly retryAfterSeconds: number,
  ) {
    super(problem.detail);
  }
}

/** Nothing answered, or something other than the service did. */
export class Absence extends Error {}

export function withOption(question: Question, name: string, ...values: string[]): Question {
  const added = values.map((value): [string, string] => [name, value]);
  return { ...question, options: [...(question.options ?? []), ...added] };
}

export function withEffort(question: Question, effort: number | undefined): Question {
  return effort === undefined ? question : withOption(question, "effort", String(effort));
}

export function urlOf({ path, options }: Question): string {
  const url = new URL(path, document.baseURI);
  url.search = new URLSearchParams(options).toString().replaceAll("%2C", ",");
  return url.href;
}

/** Asks the service about one body. */
export class Client {
  constructor(
    private readonly body: string | Blob,
    private readonly signal?: AbortSignal,
  ) {}

  async ask<Answer>(question: Question): Promise<Answer> {
    return JSON.parse(await (await this.send(question, "application/json")).text()) as Answer;
  }

  /** With the cells listed, unless there are more than the service will list. */
  async askWithCells<Answer>(question: Question): Promise<Answer> {
    try {
      return await this.ask(withOption(question, "include", "cells"));
    } catch (error) {
      if (error instanceof Refusal && error.problem.code === "too_large") return this.ask(question);
      throw error;
    }
  }

  picture(question: Question, format: "svg" | "png"): Promise<Blob> {
    return this.send(question, format === "svg" ? "image/svg+xml" : "image/png");
  }

  private async send(question: Question, accept: string): Promise<Blob> {
    const { body, signal } = this;
    const post = { method: "POST", headers: { accept, "content-type": "text/plain" }, body, signal };
    let response: Response;
    let content: Blob;
    try {
      response = await fetch(urlOf(question), question.hasBody === false ? { headers: { accept }, signal } : post);
      content = await response.blob();
    } catch (cause) {
      throw new Absence("Check that it is running, and that you are online.", { cause });
    }
    const type = response.headers.get("content-type") ?? "";
    if (response.ok && type.startsWith(accept)) return content;
    if (type.startsWith("application/problem+json")) {
      throw new Refusal(JSON.parse(await content.text()) as Problem, Number(response.headers.get("retry-after")) || 1);
    }
    throw new Absence(`Something else replied in its place, with HTTP status ${response.status}.`);
  }
}

/** For a follow-up question, whose refusal leaves the first answer standing. A failing service still throws. */
export async function orProblem<Answer>(asked: Promise<Answer>): Promise<{ answer?: Answer; problem?: Problem }> {
  try {
    return { answer: await asked };
  } catch (error) {
    if (error instanceof Refusal && error.problem.status < 500) return { problem: error.problem };
    throw error;
  }
}
