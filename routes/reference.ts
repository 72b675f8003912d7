import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";

const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';
/** These are settings of Swagger UI that the plugin's types do not list. */
const snippets: object = { requestSnippetsEnabled: true, requestSnippets: { languages: ["curl_bash"] } };

interface SentRequest {
  toJS(): { url: string; headers?: Record<string, string>; body?: string | { name: string } };
}

/**
 * Replaces Swagger UI's curl snippet, which leaves a body unquoted if it starts with a slash. This function is sent to
 * the browser as source text, so it must not refer to anything outside itself.
 */
function quotedCurl(): object {
  const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  const write = (request: SentRequest): string => {
    const { url, headers = {}, body } = request.toJS();
    return [
      `curl ${quote(url)}`,
      ...Object.entries(headers).map(([name, value]) => `-H ${quote(`${name}: ${value}`)}`),
      ...(typeof body === "string" ? [`--data-raw ${quote(body)}`] : []),
      ...(typeof body === "object" ? [`--data-binary ${quote(`@./${body.name}`)}`] : []),
    ].join(" \\\n  ");
  };
  return { fn: { requestSnippetGenerator_curl_bash: write } };
}

/** Swagger UI takes any type with "json" in its name for one JSON value. This too is sent to the browser as source text. */
function jsonLinesAsText(): object {
  const responseBody =
    (Original: unknown, { React }: { React: { createElement(type: unknown, props: object): unknown } }) =>
    (props: { contentType?: string }): unknown =>
      React.createElement(
        Original,
        props.contentType?.includes("ndjson") ? { ...props, contentType: "text/plain" } : props,
      );
  return { wrapComponents: { responseBody } };
}

interface SwaggerSystem {
  oas3Selectors: { requestBodyValue(...pathMethod: string[]): unknown };
  oas3Actions: { setRequestBodyValue(change: { value: undefined; pathMethod: string[] }): void };
}

/** Swagger UI would go on sending a file after a change to text, or the other way, though it no longer shows that. This too is sent as source text. */
function sendWhatIsShown(): object {
  const setRequestContentType =
    (original: (change: object) => unknown, { oas3Selectors, oas3Actions }: SwaggerSystem) =>
    (change: { value: string; pathMethod: string[] }): unknown => {
      const { value, pathMethod } = change;
      if (value.includes("ndjson") || oas3Selectors.requestBodyValue(...pathMethod) instanceof Blob)
        oas3Actions.setRequestBodyValue({ value: undefined, pathMethod });
      return original(change);
    };
  return { statePlugins: { oas3: { wrapActions: { setRequestContentType } } } };
}

/** Serves Swagger UI, the viewer of the OpenAPI document, at /docs. */
export async function referenceRoutes(app: FastifyInstance): Promise<void> {
  app.addHook("onSend", async (_request, reply, payload) => {
    const isPage = typeof payload === "string" && String(reply.getHeader("content-type")).startsWith("text/html");
    return isPage ? payload.replace("<title>", `${VIEWPORT}<title>`) : payload;
  });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    theme: { title: "gridwalk API" },
    uiConfig: { layout: "BaseLayout", plugins: [quotedCurl, jsonLinesAsText, sendWhatIsShown], ...snippets },
    // Every URL is relative, so that the viewer works under a path prefix. Its document is at /docs/json.
    indexPrefix: ".",
    transformSpecification: (document) => ({ ...document, servers: [{ url: ".." }] }),
    transformSpecificationClone: false,
    uiHooks: {
      // The viewer tells /docs/ from /docs by the URL's last character, which a query would hide.
      onRequest: ({ raw, routeOptions }, reply, done) => {
        raw.url = raw.url?.split("?")[0];
        // The plugin would write the document as YAML anew for each request, and hold up every other caller.
        if (routeOptions.url === "/docs/yaml") reply.callNotFound();
        else done();
      },
    },
  });
}
