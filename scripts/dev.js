import { ensureInstalled } from "./lib/install.js";
import { run } from "./lib/run.js";

ensureInstalled();
run("next", ["dev", "--hostname", "localhost", ...process.argv.slice(2)]);
