// A sheet is one page of HTML to print, with a picture for each line of a batch. It is written as the lines are answered.
import { type Page, PIXELS_PER_MM } from "./drawing.js";
import { PAGE_MM } from "./picture.js";
import { escapeXml, toSvg } from "./svg.js";

export const SHEET_START = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>gridwalk</title>
<style>
@page { size: portrait; margin: 10mm }
body { margin: 0; font: 10pt Helvetica, Arial, sans-serif; line-height: 0; word-spacing: -1em }
figure { display: inline-block; vertical-align: top; max-width: 100%; margin: 0; word-spacing: normal; break-inside: avoid }
svg { display: block; max-width: 100%; height: auto }
p { max-width: 80mm; margin: 3mm; line-height: 1.3; overflow-wrap: anywhere }
@media print { svg { max-height: calc(100vh - 4em) } .fits svg { max-height: 100vh } }
</style>
`;

export const SHEET_END = "</html>\n";

/** No picture is split between pages, so one that is larger than the page is shrunk. If it has a scale, it says so. */
export function pictureOnSheet(page: Page): string {
  const svg = toSvg(page);
  const [width, height] = [page.width, page.height].map((pixels) => (page.isToScale ? pixels / PIXELS_PER_MM : 0));
  if (width <= PAGE_MM.width && height <= PAGE_MM.height) return `<figure class="fits">${svg}</figure>\n`;
  const note = `This picture is ${Math.ceil(width)} × ${Math.ceil(height)} mm. On smaller paper it is shrunk, and is not to scale.`;
  return `<figure>${svg}<p>${note}</p></figure>\n`;
}

export function problemOnSheet(line: number, detail: string): string {
  return `<figure class="problem"><p>Line ${line}: ${escapeXml(detail)}</p></figure>\n`;
}
