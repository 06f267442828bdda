import { defineConfig } from "@playwright/test";

import { launchOptions } from "./tests/browser/support/site.js";

export default defineConfig({
  testDir: "tests/browser",
  // scripts/soak runs the long random test instead.
  testMatch: process.env.SOAK_SEED ? "*.soak.js" : "*.spec.js",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  forbidOnly: true,
  // A test that would pass on a second try has found something, in the page or in itself.
  retries: 0,
  use: {
    launchOptions,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
