// Rasterizes SVG with resvg. It is given only the font in this package, so every machine produces the same bytes.
import type { Resvg } from "@resvg/resvg-wasm";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { crc32 } from "node:zlib";
import { GridwalkError, overLimit } from "../core/errors.js";
import { PIXELS_PER_MM, type SvgDocument } from "./picture.js";

/** A larger picture is scaled down to fit, or refused if it is to scale, because rasterizing takes about ten bytes for each pixel. */
export const MAX_PIXELS = 16_000_000;
/** Browsers and forums refuse a longer side. */
export const MAX_SIDE = 16_000;

/** resvg turns each text into outlines, which takes a quarter of a millisecond. */
export const MAX_LABELS = 20_000;
const DOTS_PER_MM = 300 / 25.4;
/** A PNG's signature and its header chunk come first, and take this many bytes. */
const HEADER_BYTES = 33;

let loading: Promise<void> | undefined;
let rasterizer: { Renderer: typeof Resvg; font: Uint8Array } | undefined;

/** Loads resvg and the font, once for each thread. This must finish before `toPng` is called. */
export function loadRasterizer(): Promise<void> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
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

export function toPng({ svg, width, height, isToScale }: SvgDocument): Uint8Array {
  if (rasterizer === undefined) throw new Error("The rasterizer has not been loaded");
  const useSvg = ["Use ", { option: "format", value: "svg" }, "."];
  if (svg.split("<text", MAX_LABELS + 2).length > MAX_LABELS + 1) {
    const cause = `A PNG has at most ${MAX_LABELS} numbers and other labels, and this one needs more.`;
    throw new GridwalkError("too_large", overLimit("labels", MAX_LABELS, cause, useSvg));
  }
  // resvg rounds each side up.
  const fitting = Math.min(Math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / Math.max(width, height));
  const shrinking = fitting >= 1 ? 1 : Math.min(...[width, height].map((side) => Math.floor(side * fitting) / side));
  const zoom = isToScale ? DOTS_PER_MM / PIXELS_PER_MM : shrinking;
  if (isToScale && zoom > fitting) {
    const [value, what] = zoom * Math.max(width, height) > MAX_SIDE ? [MAX_SIDE, "on a side"] : [MAX_PIXELS, "in all"];
    const cause = `A PNG has at most ${value} pixels ${what}, and at 300 dots to the inch this one needs more.`;
    throw new GridwalkError("too_large", overLimit("pixels", value, cause, useSvg));
  }
  // resvg would round a size in millimetres to whole pixels before it zooms.
  const inPixels = svg.replace(/width="[\d.]+mm" height="[\d.]+mm"/, `width="${width}" height="${height}"`);
  const renderer = new rasterizer.Renderer(inPixels, {
    font: { fontBuffers: [rasterizer.font] },
    fitTo: { mode: "zoom", value: zoom },
  });
  const image = renderer.render();
  const png = image.asPng();
  // WebAssembly's memory is not garbage collected.
  image.free();
  renderer.free();
  return isToScale ? withResolution(png) : png;
}

/** Adds the pHYs chunk, which has the dots to a metre across and down, and 1 to say that the unit is the metre. */
function withResolution(png: Uint8Array): Uint8Array {
  const chunk = Buffer.alloc(21);
  chunk.writeUInt32BE(9);
  chunk.write("pHYs", 4);
  for (const at of [8, 12]) chunk.writeUInt32BE(Math.round(1000 * DOTS_PER_MM), at);
  chunk[16] = 1;
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  const joined = new Uint8Array(png.length + chunk.length);
  joined.set(png.subarray(0, HEADER_BYTES));
  joined.set(chunk, HEADER_BYTES);
  joined.set(png.subarray(HEADER_BYTES), HEADER_BYTES + chunk.length);
  return joined;
}
