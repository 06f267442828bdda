import { defineConfig } from "@playwright/test";

import { launchOptions } from "./tests/browser/support/site.js";

export default defineConfig({
  testDir: "tests/browser",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  forbidOnly: true,
  // Software WebGL on two shared cores can miss a deadline. A test that needed its retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  use: {
    launchOptions,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
