import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { aptInstall } from "./install.js";
import { findProgram, tryRun } from "./run.js";

/** Keeps the browser from calling home during a test. */
const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

const HEADLESS_SHELL = "chromium-headless-shell";

/** @returns {string | undefined} */
function findChromium() {
  const onPath = findProgram(["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]);
  return onPath ?? [chromium.executablePath()].find((file) => existsSync(file));
}

/**
 * The Chromium named by CHROMIUM_PATH, else one on the PATH, else a newly installed one.
 * @returns {string}
 */
export function ensureChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names a file that does not exist: ${chosen}`);
  const found =
    chosen ||
    findChromium() ||
    (aptInstall(["chromium"]) && findChromium()) ||
    (tryRun("playwright", ["install", "--no-shell", "chromium"]) && findChromium());
  if (!found) throw new Error("Chromium could not be installed. Install it, or set CHROMIUM_PATH to its program.");
  return found;
}

/**
 * Installs Chromium's headless shell where that is easy. The tests also run without it.
 * @returns {void}
 */
export function installHeadlessShell() {
  if (!process.env.CHROMIUM_PATH && !findProgram([HEADLESS_SHELL])) aptInstall([HEADLESS_SHELL]);
}

/**
 * The whole browser draws a window and an address bar for every test, which more than doubles its work.
 * @returns {{ executablePath: string, args: string[] }} The headless shell's options, if it is there.
 */
export function headlessOptions() {
  const shell = !process.env.CHROMIUM_PATH && findProgram([HEADLESS_SHELL]);
  return shell ? { executablePath: shell, args: QUIET_FLAGS } : launchOptions();
}

/** @returns {{ executablePath: string, args: string[] }} What Playwright needs to launch it. */
export function launchOptions() {
  return { executablePath: ensureChromium(), args: QUIET_FLAGS };
}
