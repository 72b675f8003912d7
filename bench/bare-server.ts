import Fastify from "fastify";

// The baseline for requests a second: a route that parses the same JSON body and does nothing with it.
const app = Fastify();
app.post("/leaper", (request) => ({ squareCount: (request.body as unknown[]).length }));
await app.listen({ host: "127.0.0.1", port: Number(process.env.PORT) });
