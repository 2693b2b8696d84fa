import puppeteer from "puppeteer-core";
import { aptInstall } from "../lib/install.js";
import { findProgram } from "../lib/run.js";
import { puppeteerDriver } from "./driver.js";

/**
 * An ordinary Firefox, which Puppeteer can drive and Playwright cannot.
 * @returns {Promise<import("./driver.js").Driver>}
 */
export async function startFirefox() {
  const find = () => process.env.FIREFOX_PATH || findProgram(["firefox-esr", "firefox"]);
  const executablePath = find() || (aptInstall(["firefox-esr"]) && find());
  if (!executablePath) throw new Error("Firefox could not be installed. Install it, or set FIREFOX_PATH.");
  return puppeteerDriver(
    await puppeteer.launch({
      browser: "firefox",
      executablePath,
      timeout: 120_000,
      // Firefox 140 lacks a command that Puppeteer needs to set a viewport, so the window is made narrow instead.
      defaultViewport: null,
      args: ["--width=500", "--height=800"],
      // Starting a game asks for persistent storage, and Firefox would put the question on screen.
      extraPrefsFirefox: { "permissions.default.persistent-storage": 1 },
    }),
  );
}
