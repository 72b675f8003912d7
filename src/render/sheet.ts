// A sheet is one page of HTML to print, with a picture for each line of a batch. It is written as the lines are answered.
import { type Page, PIXELS_PER_MM } from "./drawing.js";
import { refuseScale } from "./paper.js";
import { type FigureDrawer, layOutPage, PAGE_MM, type Style } from "./picture.js";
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
@media print { svg { max-height: 100vh } }
</style>
`;

export const SHEET_END = "</html>\n";

/** No picture is split between pages. One that is larger than the page is shrunk, or refused if it has a scale. */
export function pictureOnSheet(draw: FigureDrawer, style: Style): string {
  const page = layOutPage(draw(style));
  if (!page.isToScale || fitsOnSheet(page)) return `<figure>${toSvg(page)}</figure>\n`;
  const cause = `At this scale the picture does not fit on a sheet's page, of ${PAGE_MM.width} × ${PAGE_MM.height} mm.`;
  throw refuseScale(style, (other) => fitsOnSheet(layOutPage(draw(other))), cause);
}

function fitsOnSheet({ width, height }: Page): boolean {
  return width / PIXELS_PER_MM <= PAGE_MM.width && height / PIXELS_PER_MM <= PAGE_MM.height;
}

export function problemOnSheet(line: number, detail: string): string {
  return `<figure class="problem"><p>Line ${line}: ${escapeXml(detail)}</p></figure>\n`;
}
