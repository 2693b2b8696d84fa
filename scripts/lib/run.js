import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../..");

/**
 * @param {Record<string, string>} env
 * @returns {import("node:child_process").SpawnOptions} For the project's folder, with its installed tools on the PATH.
 */
function inProject(env) {
  const PATH = [path.join(ROOT, "node_modules", ".bin"), process.env.PATH].join(path.delimiter);
  return {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", PATH, ...env },
    // npm's tools are batch files on Windows.
    shell: process.platform === "win32",
  };
}

/**
 * Runs a program in the project's folder, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {boolean}
 */
export function tryRun(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, inProject(env));
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  return status === 0;
}

/**
 * Like `tryRun`, but a failure ends this process.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function run(command, args, env) {
  if (tryRun(command, args, env)) return;
  console.error(`Failed: ${[command, ...args].join(" ")}`);
  process.exit(1);
}

/**
 * Like `run` for several programs at once. All get to finish, so that one failure does not hide another.
 * @param {[string, ...string[]][]} commands
 * @returns {Promise<void>}
 */
export async function runTogether(commands) {
  const endings = await Promise.all(
    commands.map(([command, ...args]) => once(spawn(command, args, inProject({})), "exit")),
  );
  const failed = commands.filter((_, index) => endings[index]?.[0] !== 0);
  for (const command of failed) console.error(`Failed: ${command.join(" ")}`);
  if (failed.length > 0) process.exit(1);
}

/**
 * @param {string[]} names
 * @returns {string | undefined} The full path of the first of these programs that is on the PATH.
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => existsSync(file));
}

/**
 * npm hands a signal to its shell, and some shells die without passing it on. A server would then keep its port.
 * @returns {void}
 */
export function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 250).unref();
}
