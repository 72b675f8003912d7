// Puts the playground's markup, styles and icon beside its compiled scripts.
import { cpSync } from "node:fs";

for (const name of ["index.html", "icon.svg", "styles"]) {
  cpSync(new URL(`../web/${name}`, import.meta.url), new URL(`../dist/web/${name}`, import.meta.url), {
    recursive: true,
  });
}
