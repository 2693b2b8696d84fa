// `npm test` runs the quick tests: the static checks, the unit tests without `@long` in their titles, and the browser
// tests with `@journey`. `npm run test:all` goes on to the rest, and with `--skip-quick` runs only the rest.
import { parseArgs } from "node:util";
import { buildIfStale } from "./lib/export.js";
import { ensureInstalled } from "./lib/install.js";
import { run, runTogether } from "./lib/run.js";

const { values } = parseArgs({ options: { all: { type: "boolean" }, "skip-quick": { type: "boolean" } } });

ensureInstalled();
// Imported late: it needs the packages.
const { ensureChromium, installHeadlessShell } = await import("./lib/chromium.js");
ensureChromium();
installHeadlessShell();

if (!values["skip-quick"]) {
  run("next", ["typegen"]);
  // The static checks use one core, and Vitest leaves one free.
  await runTogether([
    ["npm", "run", "--silent", "check"],
    ["vitest", "run", "--mode", "quick"],
  ]);
  await buildIfStale();
  run("playwright", ["test", "--config", "e2e", "--grep", "@journey"]);
}

if (values.all || values["skip-quick"]) {
  run("vitest", ["run", "--mode", "long", "--maxWorkers", "100%"]);
  await buildIfStale();
  run("playwright", ["test", "--config", "e2e", "--grep-invert", "@journey"]);
}
