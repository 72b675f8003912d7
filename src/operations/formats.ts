import type { Envelope, Format, Warning } from "../../schemas/common.js";
import { type Fonts, loadFonts } from "../render/fonts.js";
import { warningLine } from "../render/messages.js";
import { toPages } from "../render/paper.js";
import { loadPdfWriter } from "../render/pdf.js";
import { type FigureDrawer, type Style, toPage } from "../render/picture.js";
import { loadPngWriter } from "../render/png.js";
import { toSvg } from "../render/svg.js";
import type { Medium } from "./operation.js";

export type Output = string | Uint8Array;

/** An answer, and the ways to show it. */
export interface Showable {
  answer: Envelope;
  warnings: readonly Warning[];
  text: () => string[];
  draw: FigureDrawer;
  style: Style;
}

export interface Writer {
  write: (shown: Showable) => Output;
  /** A writer that has fonts can set only the characters that are in them. */
  fonts?: Fonts;
}

interface FormatRow {
  mediaType: string;
  /** The value of the Content-Type header. */
  contentType: string;
  /** A file with this extension gets this format. */
  extension: string;
  medium: Medium;
  /** A writer that has to be loaded, with the files of GRIDWALK_FONTS, is never run on the service's event loop. */
  writer: Writer | ((fontFiles?: string) => Promise<Writer>);
}

function utf8(mediaType: string): Pick<FormatRow, "mediaType" | "contentType"> {
  return { mediaType, contentType: `${mediaType}; charset=utf-8` };
}

/** Every format of an answer. Where an Accept header ranks several equally, the first wins. */
export const formats: Record<Format, FormatRow> = {
  json: {
    ...utf8("application/json"),
    extension: ".json",
    medium: "none",
    writer: { write: ({ answer }) => `${JSON.stringify(answer)}\n` },
  },
  text: {
    ...utf8("text/plain"),
    extension: ".txt",
    medium: "text",
    writer: { write: ({ text, warnings }) => `${[...text(), ...warnings.map(warningLine)].join("\n")}\n` },
  },
  svg: {
    ...utf8("image/svg+xml"),
    extension: ".svg",
    medium: "picture",
    writer: { write: ({ draw, style }) => toSvg(toPage(draw(style))) },
  },
  png: {
    mediaType: "image/png",
    contentType: "image/png",
    extension: ".png",
    medium: "picture",
    writer: async (fontFiles) => {
      const fonts = await loadFonts(fontFiles);
      const toPng = await loadPngWriter(fonts);
      return { fonts, write: ({ draw, style }) => toPng(toPage(draw(style))) };
    },
  },
  pdf: {
    mediaType: "application/pdf",
    contentType: "application/pdf",
    extension: ".pdf",
    medium: "picture",
    writer: async (fontFiles) => {
      const fonts = await loadFonts(fontFiles);
      const toPdf = await loadPdfWriter(fonts);
      return { fonts, write: ({ draw, style }) => toPdf(toPages(draw, style)) };
    },
  },
};

export async function loadWriter(format: Format, fontFiles?: string): Promise<Writer> {
  const { writer } = formats[format];
  return typeof writer === "function" ? writer(fontFiles) : writer;
}

export const formatNames = Object.keys(formats) as Format[];
