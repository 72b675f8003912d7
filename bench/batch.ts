import assert from "node:assert/strict";
import { judge, median, printHeader, printRow, send, spread, timeInTurn, withServer } from "./harness.js";
import { rectangle, seeded } from "./inputs.js";

const COUNT = 5000;

export async function benchBatch(): Promise<void> {
  const columns = ["One at a time, ms", "Batch, ms", "Times as fast", "Target"];
  printHeader(`A batch of ${COUNT} boards`, "Boards", ...columns);
  const random = seeded();
  const pitted = (side: number): unknown[] =>
    Array.from({ length: COUNT }, () => rectangle(side, side, (x, y) => x + y === 0 || random() > 0.1));
  const drawRow = (): string => `##${Array.from({ length: 6 }, () => (random() > 0.1 ? "#" : ".")).join("")}`;
  const draw = (): object => ({ board: Array.from({ length: 8 }, drawRow) });
  const rows: [name: string, operation: string, path: string, boards: unknown[]][] = [
    ["/leaper, 5 × 5 with pits", "leaper", "/leaper", pitted(5)],
    ["/leaper, 8 × 8 with pits", "leaper", "/leaper", pitted(8)],
    ["/leaper/tour, 5 × 5 with pits", "tour", "/leaper/tour", pitted(5)],
    ["/leaper, 8 × 8 drawn in #", "leaper", "/leaper", Array.from({ length: COUNT }, draw)],
  ];
  await withServer(async ({ url }) => {
    for (const [name, operation, path, boards] of rows) {
      const bodies = boards.map((board) => Buffer.from(JSON.stringify(board)));
      const lines = Buffer.from(boards.map((body, id) => JSON.stringify({ id, operation, body })).join("\n"));
      const [single, batch] = await timeInTurn(
        async () => {
          for (const body of bodies) assert.equal((await send(url + path, body)).status, 200);
        },
        async () => {
          assert.equal((await send(`${url}/batch`, lines)).text.split('"answer":').length, COUNT + 1);
        },
      );
      printRow(name, spread(single), spread(batch), ...judge(median(single) / median(batch), "≥", 5));
    }
  });
}
