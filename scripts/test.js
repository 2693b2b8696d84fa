import { buildIfStale } from "./lib/export.js";
import { ensureInstalled } from "./lib/install.js";
import { run } from "./lib/run.js";

ensureInstalled();
// Imported late: it needs the packages.
const { ensureChromium } = await import("./lib/chromium.js");
ensureChromium();

run("prettier", ["--check", "."]);
run("next", ["typegen"]);
run("eslint", ["--max-warnings", "0", "."]);
run("tsc", ["--noEmit"]);
run("vitest", ["run"]);
await buildIfStale();
run("playwright", ["test", "--config", "e2e"]);
