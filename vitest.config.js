import { defineConfig } from "vitest/config";

/** Only a test that hangs waits this long. A busy machine must not make one fail, and set-up may load the whole app. */
const PATIENCE_MS = 300_000;

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{lib,components,relay,scripts}/**/*.test.ts"],
    setupFiles: ["lib/testing/seed.ts"],
    tags: [{ name: "long", description: "Takes seconds, so `npm test` leaves it to `npm run test:all`." }],
    testTimeout: PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
    expect: { poll: { timeout: 30_000 } },
  },
});
