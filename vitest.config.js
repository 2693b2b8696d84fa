import { defineConfig } from "vitest/config";

/** Only a test that hangs waits this long. A busy machine must not make one fail, and set-up may load the whole app. */
const PATIENCE_MS = 300_000;

/** A test that takes seconds ends its title with `@long`, and `npm test` leaves it to `npm run test:all`. */
const TITLES = { quick: /^(?!.*@long)/s, long: /@long/ };

export default defineConfig(({ mode }) => ({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{lib,components,relay,scripts}/**/*.test.ts"],
    setupFiles: ["lib/testing/seed.ts"],
    testNamePattern: TITLES[mode],
    testTimeout: PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
    expect: { poll: { timeout: 30_000 } },
  },
}));
