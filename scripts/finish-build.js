// What the build does after tsc: bundles the command, the server's worker, the playground, and the library for Node and
// for browsers, and copies the fonts and the playground's other files.
import { build } from "esbuild";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

/**
 * TypeBox is hundreds of modules, which take most of a second to load one by one. The schemas import it as a namespace,
 * so that what they do not use is left out.
 */
async function bundle(entry, more) {
  const outfile = more?.outfile ?? `dist/${entry.replace(/tsx?$/, "js")}`;
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    // jsonc-parser's `main` breaks in any bundle, a user's included, and its `module` loads only in one.
    mainFields: ["module", "main"],
    minifyWhitespace: true,
    sourcemap: true,
    metafile: true,
    logLevel: "warning",
    ...more,
    // These are loaded only for a PNG or a PDF.
    external: ["@resvg/resvg-wasm", "bidi-js", "fontkit", "pdfkit", ...(more?.external ?? [])],
  });
  const packages = Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  let notices = "";
  for (const folder of new Set(packages)) {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    notices += `${folder}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}\n`;
  }
  writeFileSync(`${outfile}.LICENSES.txt`, notices);
}

await bundle("src/index.ts");
await bundle("src/index.ts", {
  outfile: "dist/src/index.browser.js",
  platform: "browser",
  mainFields: ["browser", "module", "main"],
  // A browser has no settings, and no files to read fonts from.
  define: { "process.env": "{}" },
  plugins: [
    {
      name: "fonts",
      setup: ({ onResolve }) =>
        onResolve({ filter: /\/(fonts|pdf|png)\.js$/ }, () => ({ path: resolve("src/render/in-browser.ts") })),
    },
  ],
});
// The server starts a new worker after every timeout or disconnect. Its lines are kept for the stack traces in the log.
await bundle("src/runtime/worker.ts", { external: ["piscina"], minifyWhitespace: false });
await bundle("bin/gridwalk.ts", {
  // The server is not bundled: it finds its worker and the playground beside its own files.
  external: ["./serve.js"],
  // For commander, which requires Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
await bundle("web/main.tsx", { platform: "browser", mainFields: ["browser", "module", "main"] });

for (const name of ["index.html", "icon.svg", "styles"]) cpSync(`web/${name}`, `dist/web/${name}`, { recursive: true });

// The condensed cut is about as wide as Helvetica, for which pictures are laid out.
for (const name of ["DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf"])
  cpSync(`node_modules/dejavu-fonts-ttf/ttf/${name}`, `dist/font/${name}`);
cpSync("node_modules/dejavu-fonts-ttf/LICENSE", "dist/font/LICENSE");
