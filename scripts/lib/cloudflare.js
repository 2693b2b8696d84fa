import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildIfStale } from "./export.js";
import { KEPT_FOR_GOOD, SITE_HEADERS } from "./headers.js";
import { ensureInstalled } from "./install.js";
import { ROOT, run } from "./run.js";

const PACKAGE = path.join(ROOT, "relay", "cloudflare");
/** At the root, where the Deploy to Cloudflare button looks for it. */
const CONFIG = path.join(ROOT, "wrangler.jsonc");
export const SITE = path.join(ROOT, "relay", "dist", "site");
export const WORKER_FOLDER = path.join("relay", "dist", "worker");

const HEADERS = [
  "/*",
  ...Object.entries(SITE_HEADERS).map(([name, value]) => `  ${name}: ${value}`),
  "/_next/static/*",
  `  Cache-Control: ${KEPT_FOR_GOOD}`,
].join("\n");

/** No metrics, no error reports, and no looking for a newer wrangler, which would not run on Node 20. */
const QUIET = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_LOG_PATH: path.join(PACKAGE, ".wrangler", "logs"),
};

/**
 * Builds the app, and hands it and the relay to `wrangler deploy`.
 * @param {string[]} flags
 * @returns {Promise<void>}
 */
export async function deploy(flags) {
  ensureInstalled();
  ensureInstalled("relay/cloudflare");
  // There the app is at the root, beside its own relay.
  delete process.env.BASE_PATH;
  delete process.env.RELAY_URL;
  await buildIfStale();
  rmSync(SITE, { recursive: true, force: true });
  // Cloudflare compresses by itself.
  cpSync(path.join(ROOT, "out"), SITE, { recursive: true, filter: (file) => !/\.(gz|built-from)$/.test(file) });
  writeFileSync(path.join(SITE, "_headers"), HEADERS);
  const wrangler = path.relative(ROOT, path.join(PACKAGE, "node_modules", "wrangler", "bin", "wrangler.js"));
  run("node", [wrangler, "deploy", "--config", path.relative(ROOT, CONFIG), ...flags], QUIET);
}

/**
 * Runs what a dry run left in `WORKER_FOLDER` on Cloudflare's own runtime, on loopback and in a temporary folder.
 * @param {Record<string, string>} [settings] Limits.
 * @param {string} [folder] The files to serve, as they are at each start.
 * @returns {Promise<{ url: string, dataDir: string, log: () => string, stop: () => Promise<void>, restart: (settings?: Record<string, string>) => Promise<void>, close: () => Promise<void> }>}
 */
export async function serveOnMiniflare(settings = {}, folder = SITE) {
  Object.assign(process.env, QUIET);
  // Only this package has them, so they are not imported by name.
  const load = createRequire(path.join(PACKAGE, "package.json"));
  const { workerOptions } = load("wrangler").unstable_getMiniflareWorkerOptions(CONFIG);
  const dataDir = mkdtempSync(path.join(tmpdir(), "svarta-maja-miniflare-"));
  let log = "";
  const options = {
    ...workerOptions,
    modules: [{ type: "ESModule", path: path.join(ROOT, WORKER_FOLDER, "worker.js") }],
    modulesRoot: ROOT,
    assets: { ...workerOptions.assets, directory: folder },
    bindings: { ...workerOptions.bindings, ...settings },
    // Or it asks Cloudflare where this machine is.
    cf: false,
    host: "127.0.0.1",
    port: 0,
    durableObjectsPersist: dataDir,
    handleRuntimeStdio: (/** @type {import("node:stream").Readable[]} */ ...streams) =>
      streams.forEach((stream) => stream.on("data", (text) => (log += text))),
  };
  const { Miniflare } = load("miniflare");
  let miniflare = new Miniflare(options);
  const port = Number((await miniflare.ready).port);
  async function stop() {
    await miniflare?.dispose();
    miniflare = undefined;
  }
  return {
    url: `http://localhost:${port}/`,
    dataDir,
    log: () => log,
    stop,
    async restart(next = {}) {
      await stop();
      miniflare = new Miniflare({ ...options, port, bindings: { ...workerOptions.bindings, ...next } });
      await miniflare.ready;
    },
    async close() {
      await stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
