import { defineConfig } from "vitest/config";

/** Only a test that hangs waits this long. A busy machine must not make one fail, and set-up may load the whole app. */
const PATIENCE_MS = 300_000;

/** A test that takes seconds ends its title with `@long`, and `npm test` leaves it to `npm run test:all`. */
const TITLES = { quick: /^(?!.*@long)/s, long: /@long/ };

/** But for the two files that change the time zone. */
const PURE = "lib/{entry,format,hearts,protocol,records,seating,stats,transfer}/**/!(evenings|bg-stats).test.ts";

export default defineConfig(({ mode }) => ({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    projects: [
      // Pure code keeps no state, so its tests share their modules and need not load them anew for each file.
      { extends: true, test: { name: "pure", include: [PURE], isolate: false } },
      {
        extends: true,
        test: {
          name: "rest",
          include: ["{lib,components,relay,scripts}/**/*.test.ts"],
          exclude: [PURE, "**/node_modules/**"],
        },
      },
    ],
    setupFiles: ["lib/testing/seed.ts"],
    testNamePattern: TITLES[mode],
    testTimeout: PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
    expect: { poll: { timeout: 30_000 } },
  },
}));
