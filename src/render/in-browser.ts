// The library's bundle for browsers has this in place of fonts.ts, png.ts and pdf.ts, which read Node's file system.
function refuse(): Promise<never> {
  return Promise.reject(
    new Error("renderPng and renderPdf need Node. In a browser, draw or print renderSvg's picture."),
  );
}

export { refuse as loadFonts, refuse as loadPdfWriter, refuse as loadPngWriter };
