// A picture as pixels, by resvg. It sees one font, which the package ships, so every machine paints the same bytes.
import type { Resvg } from "@resvg/resvg-wasm";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Sheet } from "./svg.js";

/** A larger picture is scaled down to fit. Painting takes some ten bytes a pixel. */
export const MAX_PIXELS = 16_000_000;
/** Browsers and forums refuse a longer side. */
export const MAX_SIDE = 16_000;

let loading: Promise<void> | undefined;
let painter: { Painting: typeof Resvg; font: Uint8Array } | undefined;

/** Reads resvg and the font, once for each thread. `toPng` needs them. */
export function loadPainter(): Promise<void> {
  return (loading ??= load());
}

async function load(): Promise<void> {
  const read = (name: string): Promise<Buffer> => readFile(createRequire(import.meta.url).resolve(name));
  const { initWasm, Resvg: Painting } = await import("@resvg/resvg-wasm");
  await initWasm(await read("@resvg/resvg-wasm/index_bg.wasm")).catch((error: unknown) => {
    // A program that uses the library may have started resvg for pictures of its own.
    if (!String(error).includes("Already initialized")) throw error;
  });
  painter = { Painting, font: await read("#font") };
}

export function toPng({ svg, width, height }: Sheet): Uint8Array {
  if (painter === undefined) throw new Error("The painter has not been loaded");
  // resvg rounds each side up.
  const fitting = Math.min(Math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / Math.max(width, height));
  const scale = fitting >= 1 ? 1 : Math.min(...[width, height].map((side) => Math.floor(side * fitting) / side));
  const painting = new painter.Painting(svg, {
    font: { fontBuffers: [painter.font] },
    fitTo: { mode: "zoom", value: scale },
  });
  const image = painting.render();
  const png = image.asPng();
  // WebAssembly's memory is not collected.
  image.free();
  painting.free();
  return png;
}
