// Chromium's CPU throttling slows only a page's main thread, and a worker's target refuses the command. So this slows
// whole processes, by stopping and continuing them from a thread of its own.
import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

export const SLOWDOWN = 4;
/** Short, so that a stop adds little to any one task. */
const RUN_MS = 2;

/**
 * @param {{ pids: number[], share: number, done: Int32Array }} order
 * @returns {void}
 */
function pace({ pids, share, done }) {
  const living = new Set(pids);
  /** @type {(signal: NodeJS.Signals) => void} */
  const send = (signal) => {
    for (const pid of living) {
      try {
        process.kill(pid, signal);
      } catch (error) {
        if (/** @type {NodeJS.ErrnoException} */ (error).code !== "ESRCH") throw error;
        living.delete(pid);
      }
    }
  };
  const start = performance.now();
  let ran = 0;
  while (Atomics.load(done, 0) === 0) {
    const continued = performance.now();
    send("SIGCONT");
    Atomics.wait(done, 0, 0, RUN_MS);
    send("SIGSTOP");
    ran += performance.now() - continued;
    // Timers run late on a busy machine, so each stop is as long as keeps the totals in proportion.
    Atomics.wait(done, 0, 0, start + ran / share - performance.now());
  }
  send("SIGCONT");
}

/**
 * Does `work` with every thread of the browser's open pages slowed, their workers included.
 * @template T
 * @param {import("@playwright/test").BrowserContext} context
 * @param {number} share The part of the time for which they run.
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function slowed(context, share, work) {
  if (process.platform === "win32") throw new Error("Slowing a worker takes SIGSTOP, which Windows lacks.");
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) throw new Error("The context has no browser to ask for its processes.");
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const pids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const done = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const pacer = new Worker(import.meta.filename, { workerData: { pids, share, done }, execArgv: [] });
  const ended = once(pacer, "exit");
  await once(pacer, "message");
  try {
    return await work();
  } finally {
    Atomics.store(done, 0, 1);
    await ended;
  }
}

if (!isMainThread) {
  parentPort?.postMessage("pacing");
  pace(workerData);
}
