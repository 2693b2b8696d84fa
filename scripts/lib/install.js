import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { findProgram, ROOT, run, tryRun } from "./run.js";

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const file = path.join(ROOT, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

/**
 * Installs the locked packages, unless they are there already.
 * @param {string} [folder] The package's folder in the project.
 * @returns {void}
 */
export function ensureInstalled(folder = ".") {
  const installed = packagesIn(`${folder}/node_modules/.package-lock.json`);
  const wanted = Object.entries(packagesIn(`${folder}/package-lock.json`)).filter(
    ([name, { optional }]) => name && !optional,
  );
  if (wanted.every(([name, { version }]) => installed[name]?.version === version)) return;
  // No package needs an install script, and our own would build before it is asked to.
  run("npm", [
    "ci",
    "--prefix",
    folder,
    "--no-dry-run",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  ]);
}

/**
 * Installs system packages where that needs no password, as on a CI machine.
 * @param {string[]} packages
 * @returns {boolean}
 */
export function aptInstall(packages) {
  if (process.getuid?.() !== 0 || !findProgram(["apt-get"])) return false;
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  tryRun("apt-get", ["update", "-qq"], env);
  return tryRun("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], env);
}
