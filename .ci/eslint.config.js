import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "bench/"] },
  js.configs.recommended,
  {
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" },
  },
  {
    files: ["*/src/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    // A page's scripts are joined into one scope, which tsc checks as a whole.
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
];
