import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "public/", "static/assets/js/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // What authors and pupils type stays text.
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
    },
  },
  {
    files: ["src/**/*.js"],
    languageOptions: { globals: { ...globals.browser, CodeMirror: "readonly" } },
  },
  {
    // Tests run in Node and hand functions to the page.
    files: ["**/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
