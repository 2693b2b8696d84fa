import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/testing/**", "e2e/**"];
const DEXIE = { group: ["dexie*"], message: "Only lib/storage knows Dexie." };
const SCREENS = { group: ["**/components/**", "**/app/**"], message: "lib does not know the screens." };
const IMPURE = {
  group: ["react*", "next", "next/*", "**/storage", "**/storage/**", "**/platform/**", "**/i18n", "**/i18n/**"],
  message: "This folder is pure: pass the value in.",
};
const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

export default defineConfig(
  { ignores: [".next", "out", "next-env.d.ts", "test-results"] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["{app,components,lib}/**/*.{ts,tsx}"], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ["{app,components,lib,scripts}/**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ["{app,components}/**/*.{ts,tsx}"], rules: forbid(DEXIE) },
  { files: ["lib/**"], ignores: TESTS, rules: forbid(DEXIE, SCREENS) },
  { files: ["lib/storage/**"], rules: forbid(SCREENS) },
  {
    files: ["lib/{hearts,entry,protocol,stats,example,transfer}/**"],
    ignores: TESTS,
    rules: {
      ...forbid(DEXIE, SCREENS, IMPURE),
      "no-restricted-globals": ["error", "crypto", "performance", "window", "document", "localStorage"],
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now" },
        { object: "Math", property: "random" },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: "Pass the time in." },
      ],
    },
  },
);
