import { defineConfig } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";

export default defineConfig({
  outputDir: "../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    locale: "en-GB",
    timezoneId: "Europe/Stockholm",
    actionTimeout: 20_000,
    // The offline tests turn the worker on. Elsewhere it would only download the whole app for every test.
    serviceWorkers: "block",
  },
});
