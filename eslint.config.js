import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "fuzz", "test-results"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and hand functions to the browser.
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["web/worker-loader.js"],
    languageOptions: { globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
];
