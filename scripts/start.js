import { readCommand, serveApp } from "./lib/command.js";
import { buildIfStale } from "./lib/export.js";
import { ensureInstalled } from "./lib/install.js";

const command = readCommand();
ensureInstalled();
await buildIfStale();
await serveApp(command);
