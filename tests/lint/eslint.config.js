const js = require("@eslint/js");
const globals = require("globals");

// Paths are from the top of the checkout, where tests/lint/run starts ESLint.
module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["service/web/**", "deploy/sdk/js/**", "docs/examples/**"], languageOptions: { globals: globals.browser } },
  // A browser test holds functions that run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
