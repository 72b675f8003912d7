// Rasterizes SVG with resvg. It is given only the font in this package, so every machine produces the same bytes.
import type { Resvg } from "@resvg/resvg-wasm";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { SvgDocument } from "./svg.js";

/** A larger picture is scaled down to fit, because rasterizing takes about ten bytes for each pixel. */
export const MAX_PIXELS = 16_000_000;
/** Browsers and forums refuse a longer side. */
export const MAX_SIDE = 16_000;

let loading: Promise<void> | undefined;
let rasterizer: { Renderer: typeof Resvg; font: Uint8Array } | undefined;

/** Loads resvg and the font, once for each thread. This must finish before `toPng` is called. */
export function loadRasterizer(): Promise<void> {
  return (loading ??= load());
}

async function load(): Promise<void> {
  const read = (name: string): Promise<Buffer> => readFile(createRequire(import.meta.url).resolve(name));
  const { initWasm, Resvg: Renderer } = await import("@resvg/resvg-wasm");
  await initWasm(await read("@resvg/resvg-wasm/index_bg.wasm")).catch((error: unknown) => {
    // A program that uses the library may have started resvg for pictures of its own.
    if (!String(error).includes("Already initialized")) throw error;
  });
  rasterizer = { Renderer, font: await read("#font") };
}

export function toPng({ svg, width, height }: SvgDocument): Uint8Array {
  if (rasterizer === undefined) throw new Error("The rasterizer has not been loaded");
  // resvg rounds each side up.
  const fitting = Math.min(Math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / Math.max(width, height));
  const scale = fitting >= 1 ? 1 : Math.min(...[width, height].map((side) => Math.floor(side * fitting) / side));
  const renderer = new rasterizer.Renderer(svg, {
    font: { fontBuffers: [rasterizer.font] },
    fitTo: { mode: "zoom", value: scale },
  });
  const image = renderer.render();
  const png = image.asPng();
  // WebAssembly's memory is not garbage collected.
  image.free();
  renderer.free();
  return png;
}
