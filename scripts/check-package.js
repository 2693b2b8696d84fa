// Installs the app outside the checkout, from a tarball and from the last commit by git URL, and tries its command.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ensureInstalled } from "./lib/install.js";
import { ROOT } from "./lib/run.js";

ensureInstalled();
// Imported late: they need the packages, and are TypeScript.
(await import("tsx/esm/api")).register();
const { newInvitation } = await import("../lib/sync/transport/invitation");
const { Wire } = await import("../relay/testing/wire");

/**
 * @param {string} cwd
 * @param {string[]} args
 * @returns {void}
 */
function npm(cwd, args) {
  execFileSync("npm", [...args, "--no-audit", "--no-fund", "--loglevel=error"], {
    cwd,
    stdio: ["ignore", "ignore", "inherit"],
  });
}

/**
 * Starts the command on a free port, and hands over what it has printed once that matches `ready`.
 * @param {string} command
 * @param {string[]} flags
 * @param {RegExp} ready
 * @param {(url: URL, printed: string) => Promise<void>} check
 * @returns {Promise<void>}
 */
async function whileServing(command, flags, ready, check) {
  const server = spawn(command, flags, {
    env: { ...process.env, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 60_000,
  });
  const closed = once(server, "close");
  try {
    let printed = "";
    for await (const chunk of server.stdout.iterator({ destroyOnReturn: false }))
      if (ready.test((printed += chunk))) break;
    assert.match(printed, ready);
    await check(new URL(/http:\/\/localhost:\d+\//.exec(printed)?.[0] ?? ""), printed);
  } finally {
    server.kill();
    server.stdout.resume();
    await closed;
  }
  assert.equal(server.exitCode, 0, "The command did not shut down cleanly");
}

/**
 * @param {string} command
 * @returns {Promise<void>}
 */
async function checkCommand(command) {
  assert.match(execFileSync(command, ["--help"], { encoding: "utf8" }), /--host[^]*PORT/);
  const table = newInvitation("table");
  await whileServing(command, [], /is at http\S+\n/, async (url) => {
    const html = await (await fetch(new URL("game/?id=any", url))).text();
    const files = [...html.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, file = ""]) => file);
    assert.ok(
      files.some((file) => file.endsWith(".js")),
      "The page names no script",
    );
    for (const file of ["sw.js", ...files]) assert.equal((await fetch(new URL(file, url))).status, 200, file);

    assert.equal((await (await fetch(new URL("relay/health", url))).json()).relay, "svarta-maja");
    const anna = new Wire(url.href, table);
    await anna.enter();
    assert.equal((await anna.put("a deal")).type, "stored");

    const second = spawnSync(command, { env: { ...process.env, PORT: url.port }, encoding: "utf8", timeout: 60_000 });
    assert.equal(second.status, 1);
    assert.match(second.stderr, new RegExp(`^Port ${url.port} is already in use`));
  });
  await whileServing(command, ["--host"], /On a phone on the same network|on no network/, async (url) => {
    assert.equal((await fetch(url)).status, 200);
    const bo = new Wire(url.href, table);
    await bo.enter();
    assert.deepEqual(await bo.readAll(), ["a deal"]);
  });
}

const scratch = mkdtempSync(path.join(tmpdir(), "svarta-maja-package-"));
process.env.DATA_DIR = path.join(scratch, "data");
try {
  npm(ROOT, ["pack", "--pack-destination", scratch]);
  const sources = {
    tarball: path.join(scratch, readdirSync(scratch)[0] ?? ""),
    git: `git+${pathToFileURL(ROOT).href}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const project = path.join(scratch, name);
    mkdirSync(project);
    writeFileSync(path.join(project, "package.json"), "{}");
    // npm 12 refuses a git URL without this.
    npm(project, ["install", "--allow-git=root", source]);
    await checkCommand(path.join(project, "node_modules", ".bin", "svarta-maja"));
    console.log(`Installed from ${name}: the command serves the app and the relay.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
