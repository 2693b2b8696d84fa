import { deploy } from "./lib/cloudflare.js";

// `npm run deploy --dry-run`, without the two dashes between, reaches us as a setting of npm's.
const dryRun = process.env.npm_config_dry_run === "true" && !process.argv.includes("--dry-run");
await deploy([...process.argv.slice(2), ...(dryRun ? ["--dry-run"] : [])]);
