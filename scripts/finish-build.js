// What the build does after tsc: bundles the two entries that people wait for, and copies the playground's other files.
import { cpSync, readFileSync } from "node:fs";
import { build } from "esbuild";

// TypeBox is hundreds of modules, which take most of a second to load one by one. jsonc-parser's `main` breaks in any
// bundle, a user's included, and its `module` loads only in one.
const inlined = { typebox: "license", "jsonc-parser": "LICENSE.md" };
const licences = Object.entries(inlined).map(
  ([name, file]) => `/*! ${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}*/`,
);
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

await build({
  entryPoints: ["bin/gridwalk.ts", "src/index.ts"],
  outdir: "dist",
  bundle: true,
  platform: "node",
  format: "esm",
  mainFields: ["module", "main"],
  // The server is not bundled: it finds its worker and the playground beside its own files.
  external: ["./serve.js", ...Object.keys(dependencies).filter((name) => !(name in inlined))],
  footer: { js: licences.join("\n") },
  sourcemap: true,
  logLevel: "warning",
});

for (const name of ["index.html", "icon.svg", "styles"]) cpSync(`web/${name}`, `dist/web/${name}`, { recursive: true });
