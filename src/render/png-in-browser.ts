// The library's bundle for browsers has this in place of png.ts, which reads resvg and its font from Node's file system.
export function loadRasterizer(): Promise<void> {
  return Promise.reject(new Error("renderPng needs Node. In a browser, draw the picture from renderSvg on a canvas."));
}

export function toPng(): never {
  throw new Error("The rasterizer has not been loaded");
}
