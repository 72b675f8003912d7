import type { Problem } from "../schemas/problem.js";

/** The options of a query. A list repeats its option, and an undefined value leaves it out. */
export type Options = Record<string, string | number | true | string[] | undefined>;

/** A request to the service. Its path is relative to the page, so that a proxy's path prefix is kept. */
export interface ApiRequest {
  path: string;
  options?: Options;
  /** A request without a body is sent with GET, and any other with POST. */
  hasBody?: false;
  /** This is sent in place of the puzzle's own text. */
  body?: string;
}

const mediaTypes = { svg: "image/svg+xml", png: "image/png", pdf: "application/pdf" };
export type PictureFormat = keyof typeof mediaTypes;

/** The service answered with a problem document. */
export class ProblemError extends Error {
  constructor(
    readonly problem: Problem,
    readonly retryAfterSeconds: number,
  ) {
    super(problem.detail);
  }
}

/** No response came, or it came from something other than the service, such as a proxy. */
export class NoResponseError extends Error {}

export function withOptions(request: ApiRequest, options: Options): ApiRequest {
  return { ...request, options: { ...request.options, ...options } };
}

export function urlOf({ path, options = {} }: ApiRequest): string {
  const url = new URL(path, document.baseURI);
  for (const [name, value = []] of Object.entries(options)) {
    for (const item of [value].flat()) url.searchParams.append(name, String(item));
  }
  url.search = url.search.replaceAll("%2C", ",");
  return url.href;
}

/** Sends requests that all have the same body, which is the text of one puzzle. */
export class Client {
  constructor(
    private readonly body: string | Blob,
    private readonly signal?: AbortSignal,
  ) {}

  async ask<Answer>(request: ApiRequest): Promise<Answer> {
    return JSON.parse(await (await this.send(request, "application/json")).text()) as Answer;
  }

  /** Asks for one more list too, and asks again without it if the service finds the list too long. */
  async askWithList<Answer>(request: ApiRequest, list: "cells" | "moves"): Promise<Answer> {
    try {
      return await this.ask(
        withOptions(request, { include: [request.options?.include ?? [], list].flat().map(String) }),
      );
    } catch (error) {
      if (error instanceof ProblemError && error.problem.code === "too_large") return this.ask(request);
      throw error;
    }
  }

  picture(request: ApiRequest, format: PictureFormat): Promise<Blob> {
    return this.send(request, mediaTypes[format]);
  }

  private async send(request: ApiRequest, accept: string): Promise<Blob> {
    const { signal } = this;
    const body = request.body ?? this.body;
    const post = { method: "POST", headers: { accept, "content-type": "text/plain" }, body, signal };
    let response: Response;
    let content: Blob;
    try {
      response = await fetch(urlOf(request), request.hasBody === false ? { headers: { accept }, signal } : post);
      content = await response.blob();
    } catch (cause) {
      throw new NoResponseError("Check that it is running, and that you are online.", { cause });
    }
    const type = response.headers.get("content-type") ?? "";
    if (response.ok && type.startsWith(accept)) return content;
    if (type.startsWith("application/problem+json")) {
      throw new ProblemError(
        JSON.parse(await content.text()) as Problem,
        Number(response.headers.get("retry-after")) || 1,
      );
    }
    throw new NoResponseError(`Something else replied in its place, with HTTP status ${response.status}.`);
  }
}

/** Returns a 4xx problem as a value, so that a follow-up request can fail without losing the first answer. */
export async function orProblem<Answer>(asked: Promise<Answer>): Promise<{ answer?: Answer; problem?: Problem }> {
  try {
    return { answer: await asked };
  } catch (error) {
    if (error instanceof ProblemError && error.problem.status < 500) return { problem: error.problem };
    throw error;
  }
}
