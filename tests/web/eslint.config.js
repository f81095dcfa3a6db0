import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  // A page must run on a phone that is some years old.
  { files: ["assets/**"], languageOptions: { ecmaVersion: 2020 } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
