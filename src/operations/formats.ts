import type { Envelope, Format, Warning } from "../../schemas/common.js";
import { warningLine } from "../render/messages.js";
import { loadRasterizer, toPng } from "../render/png.js";
import { type Picture, type Style, toSvg } from "../render/picture.js";
import type { Medium } from "./operation.js";

export type Output = string | Uint8Array;

/** An answer, and the ways to show it. */
export interface Showable {
  answer: Envelope;
  text(): string[];
  picture(): Picture;
  style: Style;
}

interface FormatRow {
  mediaType: string;
  /** The value of the Content-Type header. */
  contentType: string;
  /** A file with this extension gets this format. */
  extension: string;
  medium: Medium;
  /** This must be awaited before `write`. Such a format is never written on the service's event loop. */
  load?: () => Promise<void>;
  write(shown: Showable, warnings: readonly Warning[]): Output;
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
    write: ({ answer }) => `${JSON.stringify(answer)}\n`,
  },
  text: {
    ...utf8("text/plain"),
    extension: ".txt",
    medium: "text",
    write: (shown, warnings) => `${[...shown.text(), ...warnings.map(warningLine)].join("\n")}\n`,
  },
  svg: {
    ...utf8("image/svg+xml"),
    extension: ".svg",
    medium: "picture",
    write: (shown, warnings) => toSvg(shown.picture(), warnings, shown.style).svg,
  },
  png: {
    mediaType: "image/png",
    contentType: "image/png",
    extension: ".png",
    medium: "picture",
    load: loadRasterizer,
    write: (shown, warnings) => toPng(toSvg(shown.picture(), warnings, shown.style)),
  },
};

export const formatNames = Object.keys(formats) as Format[];
