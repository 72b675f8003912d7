// Writes pages as PDF, with pdfkit. It embeds the glyphs that are used.
import type { Bidi } from "bidi-js";
import { type Element, type Page, type Text } from "./drawing.js";
import { EMBOLDENING, type Fonts, type Run } from "./fonts.js";
import { type Paint, paintOf } from "./theme.js";

export type PdfWriter = (document: { pages: Iterable<Page>; title: string }) => Uint8Array;

const POINTS_PER_PIXEL = 72 / 96;
const OPERATORS_PER_WRITE = 1000;

/** pdfkit takes a third of a second to load, so it is loaded only for a PDF. */
export async function loadPdfWriter(fonts: Fonts): Promise<PdfWriter> {
  const [{ default: PdfDocument }, { default: createBidi }] = await Promise.all([import("pdfkit"), import("bidi-js")]);
  // The package's types describe its build as an ES module, and Node loads its CommonJS.
  const bidi = (createBidi as unknown as () => Bidi)();
  return ({ pages, title }) => {
    const pdf = new PdfDocument({
      autoFirstPage: false,
      // With no font, pdfkit does not load its Helvetica.
      font: "",
      // The file's id is a digest of these, so a fixed date gives the same bytes every time.
      info: { Title: title, Creator: "gridwalk", CreationDate: new Date(0) },
    });
    // This asks a viewer to print at 100%. pdfkit has no option for it.
    const { _root: catalog } = pdf as unknown as { _root: { data: Record<string, object> } };
    catalog.data.ViewerPreferences = pdf.ref({ PrintScaling: "None" });
    fonts.faces.forEach(({ bytes, font, isInCollection }, i) => {
      pdf.registerFont(`face ${i}`, bytes, (isInCollection && font.postscriptName) || undefined);
    });
    const painter = new Painter(pdf, fonts, bidi);
    // pdfkit would keep a buffer for each operator until the page ends, which takes much memory. So they are joined first.
    const operators: string[] = [];
    const flush = (): void => {
      pdf.page.write(operators.splice(0).join("\n"));
    };
    pdf.addContent = (operator: string) => {
      if (operators.push(operator) === OPERATORS_PER_WRITE) flush();
      return pdf;
    };
    for (const { width, height, elements } of pages) {
      pdf.addPage({ size: [width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL], margin: 0 }).scale(POINTS_PER_PIXEL);
      for (const element of elements) painter.draw(element, false);
      flush();
    }
    // pdfkit writes the whole file before `end` returns.
    pdf.end();
    const chunks: Buffer[] = [];
    while (pdf.readableLength > 0) chunks.push(pdf.read() as Buffer);
    return new Uint8Array(Buffer.concat(chunks));
  };
}

class Painter {
  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly fonts: Fonts,
    private readonly bidi: Bidi,
  ) {}

  draw(element: Element, ink: boolean): void {
    const { pdf } = this;
    pdf.save();
    if (element.kind === "group") {
      const { x, y, zoom = 1 } = element;
      pdf.transform(zoom, 0, 0, zoom, x, y);
      for (const child of element.elements) this.draw(child, element.ink ?? ink);
    } else {
      const paint = paintOf(element, ink);
      if (paint && element.kind === "text") this.drawText(element, paint);
      else if (paint && element.kind !== "text") this.drawShape(element, paint);
    }
    pdf.restore();
  }

  private drawShape(
    shape: Extract<Element, { kind: "path" | "circle" }>,
    { fill, stroke, dash, isSharp }: Paint,
  ): void {
    const { pdf } = this;
    if (fill) pdf.fillColor(fill);
    if (stroke) pdf.strokeColor(stroke).lineWidth(shape.width ?? 1);
    if (!isSharp) pdf.lineCap("round").lineJoin("round");
    if (dash) pdf.dash(dash[0], { space: dash[1] });
    if (shape.kind === "path") pdf.path(shape.data);
    else pdf.circle(...shape.centre, shape.radius);
    if (fill && stroke) pdf.fillAndStroke();
    else if (fill) pdf.fill();
    else pdf.stroke();
  }

  private drawText({ labels, size, anchor }: Text, { fill = "black", isBold = false }: Paint): void {
    const { pdf, fonts } = this;
    pdf
      .fontSize(size)
      .fillColor(fill)
      .strokeColor(fill)
      .lineWidth(size * EMBOLDENING);
    const use = ({ face }: Run): PDFKit.PDFDocument => pdf.font(`face ${fonts.faces.indexOf(face)}`);
    for (const [x, y, text] of labels) {
      const runs = this.runsFromLeft(text, isBold);
      const widths = runs.map((run) => use(run).widthOfString(run.text));
      let left = x - widths.reduce((a, b) => a + b, 0) * (anchor === "middle" ? 0.5 : anchor === "end" ? 1 : 0);
      runs.forEach((run, i) => {
        const stroke = isBold && !run.face.isBold;
        // pdfkit sets each word by itself, from the left, unless it is given features.
        const features = run.isRightToLeft ? [] : undefined;
        use(run).text(run.text, left, y, { baseline: "alphabetic", lineBreak: false, fill: true, stroke, features });
        left += widths[i];
      });
    }
  }

  /** Orders a line's runs by Unicode's bidirectional algorithm, which matters for Hebrew and Arabic. */
  private runsFromLeft(text: string, isBold: boolean): (Run & { isRightToLeft?: boolean })[] {
    if (/^[ -~]*$/.test(text)) return this.fonts.runsOf(text, isBold);
    const embedding = this.bidi.getEmbeddingLevels(text, "ltr");
    const { levels } = embedding;
    const order = this.bidi.getReorderedIndices(text, embedding);
    const starts = Array.from(levels.keys()).filter((i) => levels[i] !== levels[i - 1]);
    return starts
      .map((start, i) => ({ start, stretch: text.slice(start, starts.at(i + 1)) }))
      .sort((a, b) => order.indexOf(a.start) - order.indexOf(b.start))
      .flatMap(({ start, stretch }) => {
        const runs = this.fonts.runsOf(stretch, isBold);
        return levels[start] % 2 === 0 ? runs : runs.reverse().map((run) => ({ ...run, isRightToLeft: true }));
      });
  }
}
