import path from "node:path";
import { injectManifest } from "@serwist/build";
import { build } from "esbuild";
import { ROOT } from "./run.js";

/**
 * Writes `sw.js`, which keeps every file of the export on the device. Its addresses are relative, so it works under
 * any path.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function addWorker(folder) {
  const outfile = path.join(folder, "sw.js");
  await build({
    entryPoints: [path.join(ROOT, "lib/workers/service-worker.ts")],
    outfile,
    bundle: true,
    minify: true,
    target: "es2020",
    define: { "process.env.NODE_ENV": '"production"' },
  });
  const { warnings } = await injectManifest({
    swSrc: outfile,
    swDest: outfile,
    globDirectory: folder,
    // The .txt files too: they are what Next fetches on a change of page.
    globPatterns: ["**/*"],
    // Only needed on installing, when there is a network.
    globIgnores: ["icons/*-512.png"],
    dontCacheBustURLsMatching: /^_next\/static\//,
  });
  // A warning means that a file was left out, and would be missing offline.
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
}
