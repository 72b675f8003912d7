import { extname } from "node:path";
import type { Format } from "../schemas/common.js";
import { listed } from "../src/notation/words.js";
import { formatNames, formats } from "../src/operations/formats.js";
import { FileError, STANDARD } from "./files.js";

/** Extensions of formats that gridwalk cannot write. Other programs would fail to open such a file with text in it. */
const OTHER_FORMATS =
  /^\.(?:jpe?g|jfif|jxl|gif|webp|avif|heic|heif|bmp|tiff?|ico|p[bgpn]m|tga|psd|apng|svgz|e?ps|[ew]mf|ai|dxf|stl|x?html?|xml|ya?ml|toml|[ct]sv|xlsx?|docx?|pptx?|od[gpst]|rtf|tex|pgn|zip|gz|mp4)$/;

/** The format that an output's name asks for. */
export function formatOf(outputPath: string): Format {
  const extension = extname(outputPath).toLowerCase();
  if (!OTHER_FORMATS.test(extension))
    return formatNames.find((name) => formats[name].extension === extension) ?? "text";
  const known = listed(
    formatNames.map((name) => formats[name].extension),
    "or",
  );
  throw new FileError(`gridwalk cannot write ${extension}. End --output in ${known}, or give --format.`);
}

export function batchFormatOf(outputPath: string): "json" | "html" | "pdf" {
  const extension = extname(outputPath).toLowerCase();
  if (extension === ".html" || extension === ".htm") return "html";
  if (extension === formats.pdf.extension) return "pdf";
  if (OTHER_FORMATS.test(extension) || extension === formats.svg.extension || extension === formats.png.extension) {
    throw new FileError(
      `A batch writes JSON Lines, a sheet or a booklet, and not ${extension}. End --output in .jsonl, .html or .pdf.`,
    );
  }
  return "json";
}

export function checkTerminal(format: string, outputPath: string): void {
  if (!["png", "pdf"].includes(format) || outputPath !== STANDARD || !process.stdout.isTTY) return;
  throw new FileError(`A ${format.toUpperCase()} would garble the terminal. Give --output FILE, or redirect it.`);
}
