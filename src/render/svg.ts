// Writes a page as SVG.
import { type Element, type Page, PIXELS_PER_MM, px, type Text } from "./drawing.js";
import { colours, type Paint, paintOf } from "./theme.js";

type Attributes = Record<string, string | number | false | undefined>;

/** Writes what stands within a `text` element. */
export type TextWriter = (text: string, paint: Paint, size: number) => string;

export function escapeXml(text: string): string {
  return text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Attribute values are escaped, but `children` is markup and is not. */
export function tag(name: string, attributes: Attributes, children?: string): string {
  let markup = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "number") markup += ` ${key}="${px(value)}"`;
    else if (typeof value === "string") markup += ` ${key}="${escapeXml(value)}"`;
  }
  return children === undefined ? `${markup}/>` : `${markup}>${children}</${name}>`;
}

export function toSvg(page: Page, writeText: TextWriter = escapeXml): string {
  const { width, height, isToScale, background } = page;
  const length = (pixels: number): string =>
    isToScale ? `${Number((pixels / PIXELS_PER_MM).toFixed(3))}mm` : String(pixels);
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width: length(width),
    height: length(height),
    viewBox: `0 0 ${width} ${height}`,
  };
  const drawn = page.elements.map((element) => writeElement(element, false, writeText));
  // A cutting file holds nothing but its contours.
  if (background === "none") return `${tag("svg", root, `\n${drawn.join("\n")}\n`)}\n`;
  const border = { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 8, stroke: colours.line };
  const content = [
    tag("title", {}, escapeXml(page.title)),
    tag("desc", {}, escapeXml(page.description ?? "")),
    tag("rect", { width, height, ...(background === "bordered" && border), fill: colours.paper }),
    ...drawn,
  ];
  const font = { role: "img", "font-family": "Helvetica, Arial, sans-serif" };
  return `${tag("svg", { ...root, ...font }, `\n${content.join("\n")}\n`)}\n`;
}

function writeElement(element: Element, ink: boolean, writeText: TextWriter): string {
  if (element.kind === "group") {
    const { x, y, zoom, elements } = element;
    const children = elements.map((child) => writeElement(child, element.ink ?? ink, writeText)).join("");
    const transform = `translate(${px(x)} ${px(y)})${zoom ? ` scale(${zoom})` : ""}`;
    return x === 0 && y === 0 && !zoom ? children : tag("g", { transform }, children);
  }
  const paint = paintOf(element, ink);
  if (paint === undefined) return "";
  if (element.kind === "text") return writeLabels(element, paint, writeText);
  const { fill = "none", stroke, dash, isSharp } = paint;
  const line = stroke && {
    stroke,
    "stroke-width": element.width,
    "stroke-dasharray": dash?.join(" "),
    ...(!isSharp && { "stroke-linecap": "round", "stroke-linejoin": "round" }),
  };
  if (element.kind === "path") return tag("path", { fill, ...line, d: element.data });
  return tag("circle", { cx: element.centre[0], cy: element.centre[1], r: element.radius, fill, ...line });
}

function writeLabels({ labels, size, anchor }: Text, paint: Paint, writeText: TextWriter): string {
  const weight = paint.isBold ? ' font-weight="bold"' : "";
  const lines = labels.map(([x, y, text]) => `<text x="${x}" y="${y}"${weight}>${writeText(text, paint, size)}</text>`);
  return tag("g", { fill: paint.fill, "font-size": size, "text-anchor": anchor }, lines.join(""));
}
