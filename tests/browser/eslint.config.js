// Run from the root of the repository, so that it reaches the page's scripts too.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["crates/web/page/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, embeddedEngine: "readonly" } },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
  { files: ["tests/browser/*.js"], languageOptions: { globals: globals.node } },
];
