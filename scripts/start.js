import { readCommand, serveApp } from "./lib/command.js";
import { buildIfStale } from "./lib/export.js";
import { ensureInstalled } from "./lib/install.js";
import { endWithNpm } from "./lib/run.js";

const command = readCommand();
endWithNpm();
ensureInstalled();
await buildIfStale();
await serveApp(command);
