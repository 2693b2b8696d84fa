import { buildExport, buildIfStale } from "./lib/export.js";
import { ensureInstalled } from "./lib/install.js";

ensureInstalled();
await (process.argv.includes("--if-stale") ? buildIfStale() : buildExport());
