import { homedir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

const RELAY = path.resolve(import.meta.dirname, "../../relay");
const BUNDLE = path.join(RELAY, "dist", "node.js");

/**
 * Turns the Node relay into one JavaScript file, so that running it needs no TypeScript.
 * @returns {Promise<void>}
 */
export async function bundleRelay() {
  // Imported late: it needs the packages.
  const { build } = await import("esbuild");
  await build({
    entryPoints: [path.join(RELAY, "node", "index.ts")],
    outfile: BUNDLE,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    external: ["libsql", "ws"],
  });
}

/** @returns {string} `DATA_DIR`, or else the place that this system has for a program's data. */
export function dataFolder() {
  const { DATA_DIR, LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (DATA_DIR) return path.resolve(DATA_DIR);
  if (process.platform === "darwin") return path.join(homedir(), "Library", "Application Support", "svarta-maja");
  const own = process.platform === "win32" ? LOCALAPPDATA : XDG_DATA_HOME;
  return path.join(own || path.join(homedir(), ".local", "share"), "svarta-maja");
}

/**
 * Starts the bundled relay, with its limits from the environment.
 * @param {string} folder
 * @returns {Promise<import("../../relay/node").Relay>}
 */
export async function openRelay(folder) {
  const { startRelay } = await import(pathToFileURL(BUNDLE).href);
  return startRelay(folder, process.env);
}
