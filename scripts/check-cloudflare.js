// A dry run of the deployment, then the relay's tests and the app against what it built, in Miniflare. Nothing is sent.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { deploy, serveOnMiniflare, WORKER_FOLDER } from "./lib/cloudflare.js";
import { ROOT, run } from "./lib/run.js";

await deploy(["--dry-run", "--outdir", path.join(ROOT, WORKER_FOLDER)]);
run("vitest", ["run", "relay/room.test.ts", "relay/secret-cookie.test.ts"], { TEST_HOST: "cloudflare" });

// Imported late: it needs the packages.
const { ensureChromium } = await import("./lib/chromium.js");
ensureChromium();
const site = await serveOnMiniflare();
const playwright = path.join(ROOT, "node_modules", "@playwright", "test", "cli.js");
const titles = "two phones play one game|the host's own";
// Not `run`, which would stop this process from serving meanwhile.
const tests = spawn(process.execPath, [playwright, "test", "--config", "e2e", "--grep", titles], {
  cwd: ROOT,
  stdio: "inherit",
  env: { ...process.env, TEST_SITE: site.url },
});
const [status] = await once(tests, "exit");
await site.close();
process.exitCode = status ?? 1;
