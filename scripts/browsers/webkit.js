import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { aptInstall } from "../lib/install.js";
import { findProgram } from "../lib/run.js";
import { eventually } from "./driver.js";

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * WebKitGTK on a virtual screen, spoken to over plain WebDriver. It has the engine of Safari.
 * @returns {Promise<import("./driver.js").Driver>}
 */
export async function startWebKit() {
  const installed = () => ["WebKitWebDriver", "xvfb-run", "xauth"].every((program) => findProgram([program]));
  if (!installed() && !aptInstall(["webkit2gtk-driver", "xvfb", "xauth"])) {
    throw new Error("WebKit could not be installed. On Debian: apt-get install webkit2gtk-driver xvfb xauth");
  }
  const port = await freePort();
  // A process group of its own, so that the screen, the driver and the browser end together.
  const group = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  group.unref();
  process.once("SIGINT", () => process.exit(130));
  process.once("exit", () => group.pid && group.exitCode === null && process.kill(-group.pid));

  /**
   * @param {string} path
   * @param {object} [body]
   * @param {string} [method]
   * @returns {Promise<any>}
   */
  async function send(path, body = {}, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path} ${JSON.stringify(body)}: ${value.error}`);
    return value;
  }

  await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
  // With no browser named, the driver starts its own MiniBrowser.
  const { sessionId, capabilities } = await send("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;

  /**
   * @param {string} xpath
   * @param {string} action
   * @param {object} [body]
   * @returns {Promise<unknown>}
   */
  function act(xpath, action, body) {
    return eventually(async () => {
      const [element] = Object.values(await send(`${session}/element`, { using: "xpath", value: xpath }));
      return send(`${session}/element/${element}/${action}`, body);
    });
  }

  return {
    version: `WebKitGTK/${capabilities.browserVersion}`,
    open: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`),
    click: (xpath) => act(xpath, "click"),
    type: (xpath, text) => act(xpath, "value", { text }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => send(session, {}, "DELETE"),
  };
}
