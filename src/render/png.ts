// Rasterizes a page's SVG with resvg.
import type { Resvg } from "@resvg/resvg-wasm";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { crc32 } from "node:zlib";
import { GridwalkError, overLimit } from "../core/errors.js";
import { type Element, type Page, PIXELS_PER_MM } from "./drawing.js";
import { EMBOLDENING, type Fonts, has } from "./fonts.js";
import { escapeXml, tag, type TextWriter, toSvg } from "./svg.js";

/** A larger picture is scaled down to fit, or refused if it is to scale, because rasterizing takes about ten bytes for each pixel. */
export const MAX_PIXELS = 16_000_000;
/** Browsers and forums refuse a longer side. */
export const MAX_SIDE = 16_000;

/** resvg turns each text into outlines, which takes a quarter of a millisecond. */
export const MAX_LABELS = 20_000;
const DOTS_PER_MM = 300 / 25.4;
/** A PNG's signature and its header chunk come first, and take this many bytes. */
const HEADER_BYTES = 33;

const USE_SVG = ["Use ", { option: "format", value: "svg" }, "."];

let loading: Promise<typeof Resvg> | undefined;

/** Loads resvg, once for each thread. */
export async function loadPngWriter(fonts: Fonts): Promise<(page: Page) => Uint8Array> {
  loading ??= loadResvg().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  const Renderer = await loading;
  return (page) => {
    const zoom = zoomOf(page);
    // resvg would round a size in millimetres to whole pixels before it zooms.
    const renderer = new Renderer(toSvg({ ...page, isToScale: false }, writeRuns(fonts)), {
      font: { fontBuffers: [...new Set(fonts.faces.map(({ bytes }) => bytes))] },
      fitTo: { mode: "zoom", value: zoom },
    });
    const image = renderer.render();
    const png = image.asPng();
    // WebAssembly's memory is not garbage collected.
    image.free();
    renderer.free();
    return page.isToScale ? withResolution(png) : png;
  };
}

async function loadResvg(): Promise<typeof Resvg> {
  const { initWasm, Resvg: Renderer } = await import("@resvg/resvg-wasm");
  const wasm = await readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm"));
  await initWasm(wasm).catch((error: unknown) => {
    // A program that uses the library may have started resvg for pictures of its own.
    if (!String(error).includes("Already initialized")) throw error;
  });
  return Renderer;
}

/** Names the face of each run that the usual face lacks, since resvg's own choice would lose the bold. */
function writeRuns(fonts: Fonts): TextWriter {
  return (line, { fill, isBold = false }, size) => {
    const usual = fonts.faces[Number(isBold)];
    const runs = fonts.runsOf(line, isBold);
    // If another face has the whole line, resvg sets all of it in that face, whatever the markup says.
    const whole = runs.find(
      ({ face }) => face !== usual && Array.from(line).every((character) => has(face, character)),
    );
    const spans = (whole ? [{ ...whole, text: line }] : runs).map(({ text, face }) => {
      if (face === usual) return escapeXml(text);
      const font = { "font-family": `'${face.font.familyName}'`, "font-weight": face.isBold ? "bold" : "normal" };
      const outline = isBold && !face.isBold && { stroke: fill, "stroke-width": size * EMBOLDENING };
      return tag("tspan", { ...font, ...outline }, escapeXml(text));
    });
    return spans.join("");
  };
}

function countLabels(elements: readonly Element[]): number {
  const countIn = (element: Element): number =>
    element.kind === "group" ? countLabels(element.elements) : element.kind === "text" ? element.labels.length : 0;
  return elements.reduce((sum, element) => sum + countIn(element), 0);
}

/** Gives the dots for each pixel of the page, or refuses a page that is too large. */
function zoomOf({ width, height, isToScale, elements }: Page): number {
  if (countLabels(elements) > MAX_LABELS) {
    const cause = `A PNG has at most ${MAX_LABELS} numbers and other labels, and this one needs more.`;
    throw new GridwalkError("too_large", overLimit("labels", MAX_LABELS, cause, USE_SVG));
  }
  // resvg rounds each side up.
  const fitting = Math.min(Math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / Math.max(width, height));
  const shrinking = fitting >= 1 ? 1 : Math.min(...[width, height].map((side) => Math.floor(side * fitting) / side));
  const zoom = isToScale ? DOTS_PER_MM / PIXELS_PER_MM : shrinking;
  if (isToScale && zoom > fitting) {
    const [value, what] = zoom * Math.max(width, height) > MAX_SIDE ? [MAX_SIDE, "on a side"] : [MAX_PIXELS, "in all"];
    const cause = `A PNG has at most ${value} pixels ${what}, and at 300 dots to the inch this one needs more.`;
    throw new GridwalkError("too_large", overLimit("pixels", value, cause, USE_SVG));
  }
  return zoom;
}

/** Adds the pHYs chunk, which has the dots to a metre across and down, and 1 to say that the unit is the metre. */
function withResolution(png: Uint8Array): Uint8Array {
  const chunk = Buffer.alloc(21);
  chunk.writeUInt32BE(9);
  chunk.write("pHYs", 4);
  for (const at of [8, 12]) chunk.writeUInt32BE(Math.round(1000 * DOTS_PER_MM), at);
  chunk[16] = 1;
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  // The copy has memory of its own, which a worker can transfer.
  return new Uint8Array(Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)]));
}
