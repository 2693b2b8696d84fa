import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{lib,components,relay,scripts}/**/*.test.ts"],
    setupFiles: ["lib/testing/seed.ts"],
    testTimeout: 60_000,
  },
});
