import { readFileSync } from "node:fs";
import { SHARED_FILES, splitPagesAlone } from "./scripts/lib/bundling.js";
import { relayUrl } from "./scripts/lib/relay-url.js";

const { version } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

/** @type {import("next").NextConfig} */
const config = {
  output: "export",
  // In an export this names the folder for the result. The build's own files stay in `.next`.
  distDir: process.env.EXPORT_TO,
  trailingSlash: true,
  basePath: process.env.BASE_PATH ?? "",
  env: {
    APP_VERSION: version,
    BASE_PATH: process.env.BASE_PATH ?? "",
    SITE_URL: process.env.SITE_URL ?? "",
    RELAY_URL: relayUrl(),
  },
  // Or the development server writes a file of its own into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false, optimisticRouting: false },
  turbopack: { root: import.meta.dirname },
  webpack(bundler, { dev, isServer, webpack }) {
    // Dexie's default build is for browsers older than any that the app runs in, and 1 KiB larger.
    bundler.resolve.alias.dexie$ = "dexie/dist/modern/dexie.mjs";
    if (!dev && !isServer) {
      Object.assign(bundler.optimization.splitChunks.cacheGroups, SHARED_FILES);
      splitPagesAlone(bundler.optimization.splitChunks);
      // Shorter names for files, modules and exports save 4 KiB on a game.
      bundler.output.hashDigestLength = 8;
      bundler.optimization.moduleIds = "size";
      bundler.optimization.mangleExports = "size";
      // Such names move with any change, and a cached module can then keep an old one and call the wrong function.
      bundler.cache = false;
      // By default anything under 20 kB is copied into each page and dialog that uses it.
      bundler.optimization.splitChunks.minSize = 6000;
      // Tells Chromium to compile each script in the background as it arrives, not piecemeal on the main thread.
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      bundler.plugins.push(
        new webpack.BannerPlugin({ banner: "//# allFunctionsCalledOnLoad", raw: true, test: /\.js$/, stage }),
      );
    }
    return bundler;
  },
  // `npm test` runs the type checker; a second run would only slow every build.
  typescript: { ignoreBuildErrors: true },
};

export default config;
