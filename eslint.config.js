import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import { importX } from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const SOURCE = ["{app,components,lib}/**/*.{ts,tsx}"];
const TESTS = ["**/*.test.ts", "**/testing/**", "e2e/**"];
const SHARED = ["features", "shell", "scores", "ui"];
const SCREENS = readdirSync(new URL("components", import.meta.url)).filter((folder) => !SHARED.includes(folder));
const PURE = ["lib/hearts", "lib/entry", "lib/format", "lib/protocol", "lib/records", "lib/stats", "lib/seating"];

/** A folder may import from the layers below its own, and from no other folder in its layer. */
const LAYERS = [
  ["app"],
  SCREENS.map((screen) => `components/${screen}`),
  ["components/shell"],
  ["components/features"],
  ["components/scores"],
  ["components/ui"],
  ["lib/workers"],
  ["lib/commands"],
  ["lib/sync"],
  ["lib/storage", "lib/transfer"],
  ["lib/i18n"],
  ["lib/platform"],
];

const BORDERS = [
  ...LAYERS.flatMap((layer, depth) =>
    layer.map((target) => ({
      target,
      from: LAYERS.slice(0, depth + 1).flatMap((folders) => folders.filter((folder) => folder !== target)),
      message: "Imports run one way: see docs/reference/architecture.md.",
    })),
  ).filter(({ from }) => from.length > 0),
  { target: PURE, from: LAYERS.flat(), message: "This folder is pure: pass the value in." },
  { target: "lib/transfer", from: ["lib/i18n", "lib/platform"], message: "This folder is pure: pass the value in." },
  {
    target: "lib/protocol",
    from: "lib/records",
    message: "The protocol is one game's log, and knows no other record.",
  },
  { target: "lib/storage", from: "lib/stats", message: "Storage knows no use case." },
];

const DEXIE = { group: ["dexie*"], message: "Only lib/storage knows Dexie." };
const REACT = { group: ["react*", "next", "next/*"], message: "This folder also runs in a worker." };
const WRITING = {
  group: ["**/storage/write", "**/storage/write-*", "**/storage/merge-in", "**/platform/ids"],
  message: "A component writes through a command.",
};
const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

const CLOCK = [
  "NewExpression[callee.name='Date'][arguments.length=0]",
  "MemberExpression[object.name='Date'][property.name='now']",
  "MemberExpression[object.name='Math'][property.name='random']",
].map((selector) => ({ selector, message: "The clock and chance come in through a command, or lib/platform." }));
const DIRECT_WRITE = {
  selector: "MemberExpression[object.object.name='db'][property.name=/^(bulk)?(put|add|update|delete|clear)$/i]",
  message: "Records are written in lib/storage/write.ts alone.",
};

export default defineConfig(
  { ignores: [".next", "out", "next-env.d.ts", "test-results", "relay/dist", "**/.wrangler"] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: SOURCE, extends: [reactHooks.configs.flat.recommended] },
  {
    files: [...SOURCE, "{relay,scripts}/**/*.ts"],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: SOURCE,
    ignores: TESTS,
    plugins: { "import-x": importX },
    settings: { "import-x/extensions": [".ts", ".tsx"], "import-x/resolver-next": [createTypeScriptImportResolver()] },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { zones: BORDERS, basePath: import.meta.dirname }],
      "no-restricted-syntax": ["error", DIRECT_WRITE],
      ...forbid(DEXIE),
    },
  },
  { files: ["lib/{commands,sync,workers}/**"], ignores: TESTS, rules: forbid(DEXIE, REACT) },
  { files: ["lib/storage/**"], rules: forbid(REACT) },
  { files: ["lib/storage/write{,-game,-summaries}.ts"], rules: { "no-restricted-syntax": "off" } },
  {
    files: ["{app,components}/**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: { ...forbid(DEXIE, WRITING), "no-restricted-syntax": ["error", DIRECT_WRITE, ...CLOCK] },
  },
  {
    files: [...PURE, "lib/transfer"].map((folder) => `${folder}/**/*.ts`),
    ignores: TESTS,
    rules: {
      ...forbid(DEXIE, REACT),
      "no-restricted-globals": ["error", "crypto", "performance", "window", "document", "localStorage"],
      "no-restricted-syntax": ["error", ...CLOCK],
    },
  },
);
