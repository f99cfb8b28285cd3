import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    ignores: ["checker/tests/**"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, Prism: "readonly" } },
  },
  { files: ["checker/tests/**"], languageOptions: { globals: globals.node } },
];
