import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { addContentPolicy } from "./content-policy.js";
import { filesUnder } from "./files.js";
import { relayUrl } from "./relay-url.js";
import { bundleRelay } from "./relay.js";
import { ROOT, run } from "./run.js";

const OUT = path.join(ROOT, "out");
const STAMP = path.join(OUT, ".built-from");
const SOURCES = ["app", "components", "lib", "public", "scripts/lib", "next.config.js", "package-lock.json"];

/** @returns {string} A fingerprint of all that goes into the export. */
function sourceHash() {
  const hash = createHash("sha256").update(
    `${process.env.BASE_PATH ?? ""} ${process.env.SITE_URL ?? ""} ${relayUrl()}`,
  );
  const files = SOURCES.map((source) => path.join(ROOT, source))
    .filter((source) => existsSync(source))
    .flatMap((source) => (statSync(source).isDirectory() ? filesUnder(source) : [source]))
    .map((file) => path.relative(ROOT, file))
    .filter((file) => !/\.test\.ts$|\btesting\b/.test(file));
  for (const file of files) hash.update(file).update(readFileSync(path.join(ROOT, file)));
  return hash.digest("hex");
}

/**
 * On Windows, Next writes `__next.game/__PAGE__.txt` where its router asks for `__next.game.__PAGE__.txt`.
 * https://github.com/vercel/next.js/issues/85374
 * @param {string} folder
 * @returns {void}
 */
export function flattenPrefetchFiles(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const inner = path.join(folder, entry.name);
    if (entry.name.startsWith("__next.")) {
      for (const file of filesUnder(inner)) {
        renameSync(file, path.join(folder, path.relative(folder, file).replaceAll(path.sep, ".")));
      }
      rmSync(inner, { recursive: true });
    } else {
      flattenPrefetchFiles(inner);
    }
  }
}

/**
 * Puts the styles inside the pages that are exported with their words. As files they would share a slow network with
 * every script, and nothing is painted before them. The links stay, or React would add them again and wait.
 * @param {string} folder
 * @param {string} basePath
 * @returns {void}
 */
function inlineStyles(folder, basePath) {
  for (const page of ["index.html", "rules/index.html"].map((name) => path.join(folder, name))) {
    const inlined = readFileSync(page, "utf8").replace(/<link rel="stylesheet" href="([^"]+)"/g, (link, href) => {
      const styles = readFileSync(path.join(folder, String(href).slice(basePath.length)), "utf8");
      return `<style>${styles}</style>${link} media="not all"`;
    });
    writeFileSync(page, inlined);
  }
}

/**
 * Writes the app to a folder of the project.
 * @param {string} folder
 * @param {string} basePath The path that it will be served under.
 * @returns {Promise<void>}
 */
export async function exportTo(folder, basePath) {
  // Webpack drops the unused parts of zod and shares code between pages: about 20 KiB less than Turbopack on every page.
  run("next", ["build", "--webpack"], { BASE_PATH: basePath, EXPORT_TO: path.relative(ROOT, folder) });
  // In CI and in containers Next makes this for its telemetry settings, even with telemetry off.
  const cache = path.join(ROOT, "cache");
  if (existsSync(cache) && readdirSync(cache).length === 0) rmdirSync(cache);
  flattenPrefetchFiles(folder);
  inlineStyles(folder, basePath);
  addContentPolicy(folder);
  // Imported late: it needs the packages.
  const { addWorker } = await import("./worker.js");
  await addWorker(folder);
}

/**
 * Writes the app to `out/`.
 * @returns {Promise<void>}
 */
export async function buildExport() {
  const builtFrom = sourceHash();
  await exportTo(OUT, process.env.BASE_PATH ?? "");
  // Our server sends these as they are, rather than compressing while a page loads.
  for (const file of filesUnder(OUT).filter((name) => /_next.*\.(js|css)$|\bindex\.html$/.test(name))) {
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  }
  writeFileSync(STAMP, builtFrom);
  await bundleRelay();
}

/** @returns {Promise<void>} */
export async function buildIfStale() {
  if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== sourceHash()) await buildExport();
  // It takes a moment, so it needs no stamp.
  else await bundleRelay();
}
