import { defineConfig } from "@playwright/test";
import { headlessOptions } from "../scripts/lib/chromium.js";

export default defineConfig({
  outputDir: "../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  retries: Number(process.env.RETRIES ?? 0),
  reporter: "list",
  // Only a failing test waits this long, and a busy machine must not make one fail.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: headlessOptions(),
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    locale: "en-GB",
    timezoneId: "Europe/Stockholm",
    actionTimeout: 30_000,
    // The offline tests turn the worker on. Elsewhere it would only download the whole app for every test.
    serviceWorkers: "block",
  },
});
