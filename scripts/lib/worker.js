import { statSync } from "node:fs";
import path from "node:path";
import { injectManifest } from "@serwist/build";
import { build } from "esbuild";
import { filesUnder } from "./files.js";
import { ROOT } from "./run.js";

/** Only the detector of text encodings is this large. */
const HEAVY_BYTES = 1_000_000;

/**
 * Writes `sw.js`, which keeps every file of the export on the device. Its addresses are relative, so it works under
 * any path.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function addWorker(folder) {
  const outfile = path.join(folder, "sw.js");
  const heavy = filesUnder(folder)
    .filter((file) => statSync(file).size > HEAVY_BYTES)
    .map((file) => path.relative(folder, file).replaceAll(path.sep, "/"));
  await build({
    entryPoints: [path.join(ROOT, "lib/workers/service-worker.ts")],
    outfile,
    bundle: true,
    minify: true,
    target: "es2020",
    define: { "process.env.NODE_ENV": '"production"', HEAVY_PARTS: JSON.stringify(heavy) },
  });
  const { warnings } = await injectManifest({
    swSrc: outfile,
    swDest: outfile,
    globDirectory: folder,
    // The .txt files too: they are what Next fetches on a change of page.
    globPatterns: ["**/*"],
    // The large icons are only needed on installing, when there is a network.
    globIgnores: ["icons/*-512.png", ...heavy],
    dontCacheBustURLsMatching: /^_next\/static\//,
  });
  // A warning means that a file was left out, and would be missing offline.
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
}
