import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { ensureInstalled } from "./lib/install.js";
import { bundleRelay, openRelay } from "./lib/relay.js";
import { endWithNpm, ROOT } from "./lib/run.js";

endWithNpm();
ensureInstalled();
// Imported late: it needs the packages.
const { serve } = await import("./lib/server.js");
await bundleRelay();
// Next owns the app's port, so the relay gets one of its own. Its rooms are kept apart from those of real games.
const relay = await openRelay(process.env.DATA_DIR || path.join(ROOT, "relay", ".data"));
const site = await serve({ relay });

const args = [path.join(ROOT, "node_modules/next/dist/bin/next"), "dev", "--hostname", "localhost"];
const next = spawn(process.execPath, [...args, ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: "inherit",
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", RELAY_URL: process.env.RELAY_URL || site.url },
});
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) process.on(signal, () => next.kill(signal));
const [status] = await once(next, "exit");
await Promise.all([relay.close(), site.close()]);
process.exitCode = status ?? 0;
