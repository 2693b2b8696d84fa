import { existsSync, readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { dataFolder, openRelay } from "./relay.js";

const HELP = `Svarta Maja: the score sheet for Hearts played with real cards.

Usage: svarta-maja [--host]      (in a checkout: npm start, or npm run start:host)

  --host        Also serve phones on the same network, and print a QR code for them
  -h, --help    Show this text

  PORT          The port to listen on (default 3000)
  DATA_DIR      Where the relay keeps shared games, encrypted (default ${dataFolder()})
  TRUST_PROXY   Set to 1 behind a proxy that sets X-Forwarded-For
  RELAY_COPIES  Set to off to keep no sealed copies of people's own games
  BASE_PATH     A path to serve the app under, such as /maja. It must be set when the app is built`;

/**
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Reads the flags and PORT. It needs no installed package, so `--help` and a slip are answered at once.
 * @returns {{ port: number, onNetwork: boolean }}
 */
export function readCommand() {
  let flags;
  try {
    flags = parseArgs({ options: { host: { type: "boolean" }, help: { type: "boolean", short: "h" } } }).values;
  } catch (error) {
    refuse(`${/** @type {Error} */ (error).message}\n\n${HELP}`);
  }
  if (flags.help) {
    console.log(HELP);
    process.exit(0);
  }
  const port = process.env.PORT || "3000";
  if (!/^\d+$/.test(port) || Number(port) > 65535) refuse(`PORT must be a number from 0 to 65535, not "${port}".`);
  // `npm start --host`, without the two dashes between, reaches us as a setting of npm's.
  return { port: Number(port), onNetwork: flags.host ?? process.env.npm_config_host === "true" };
}

/**
 * @param {string} url The address on this computer.
 * @returns {Promise<void>}
 */
async function invitePhones(url) {
  const [first, ...others] = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => url.replace("localhost", address));
  if (!first) return console.log("This computer is on no network that a phone could join.");
  const { renderANSI } = await import("uqr");
  console.log(`On a phone on the same network: ${[first, ...others].join(" or ")}\n\n${renderANSI(first)}`);
}

/** @returns {Promise<import("../../relay/node").Relay | undefined>} */
async function tryRelay() {
  let fault = `The relay cannot run here: its SQLite library, libsql, has no working binary for ${process.platform} on ${process.arch}.`;
  let remedy = "Host the relay on another computer, or on Cloudflare.";
  if (await import("libsql").catch(() => undefined)) {
    try {
      return await openRelay(dataFolder());
    } catch (error) {
      if (error instanceof RangeError) refuse(error.message);
      fault = `The relay cannot keep its data in ${dataFolder()}: ${/** @type {Error} */ (error).message}`;
      remedy = "Set DATA_DIR to a folder that you can write to.";
    }
  }
  if (process.env.DATA_DIR) refuse(`${fault}\n${remedy}`);
  // Keeping score needs no relay.
  console.error(`${fault}\nGames cannot be shown on other phones, and no copy of them is kept. ${remedy}`);
  return undefined;
}

/**
 * The path is compiled into the pages, which would be blank under any other.
 * @param {string} startPage
 * @returns {string}
 */
function builtPath(startPage) {
  const built = /src="([^"]*)\/_next\/static\//.exec(readFileSync(startPage, "utf8"))?.[1] ?? "";
  const asked = process.env.BASE_PATH || built;
  if (asked === built) return built;
  refuse(
    `This copy was built for ${built || "/"}, not for ${asked}. In a checkout, BASE_PATH=${asked} npm start builds it anew.`,
  );
}

/**
 * @param {{ port: number, onNetwork: boolean }} command
 * @returns {Promise<void>}
 */
export async function serveApp({ port, onNetwork }) {
  const { EXPORT_FOLDER, serve } = await import("./server.js");
  const startPage = path.join(EXPORT_FOLDER, "index.html");
  if (!existsSync(startPage)) refuse("The app has not been built. Run `npm run build` in its checkout.");
  const basePath = builtPath(startPage);
  const host = onNetwork ? "0.0.0.0" : "127.0.0.1";
  const relay = await tryRelay();
  const site = await serve({ port, host, basePath, relay }).catch((error) => {
    if (error.code === "EADDRINUSE")
      refuse(`Port ${port} is already in use. Choose another, such as PORT=${port + 1}.`);
    if (error.code === "EACCES") refuse(`Port ${port} needs more rights than you have. Choose one above 1023.`);
    throw error;
  });
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => void Promise.all([relay?.close(), site.close()]));
  console.log(`Svarta Maja is at ${site.url}`);
  if (onNetwork) await invitePhones(site.url);
}
