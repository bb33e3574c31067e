import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page.js"], languageOptions: { globals: globals.browser } },
  { files: ["*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
