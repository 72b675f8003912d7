import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", ".tap"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts", "**/*.tsx", "**/*.cts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["web/**"],
    rules: {
      // What people type stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
      "no-restricted-syntax": ["error", "JSXAttribute[name.name='dangerouslySetInnerHTML']"],
    },
  },
  // These hold functions that run in the page.
  { files: ["test/browser/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/core/**"],
    rules: {
      // The solvers know no clock, environment or chance.
      "no-restricted-globals": ["error", "process", "performance", "Date", "setTimeout", "console", "fetch", "Buffer"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
