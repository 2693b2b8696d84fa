import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Duplex } from "node:stream";
import { startRelay } from "../node";
import { serve } from "../../scripts/lib/server.js";

/** The app with a relay in a temporary folder. The app is still served while the relay is stopped. */
export async function serveWithRelay({
  basePath = "",
  folder = undefined as string | undefined,
  settings: first = {},
} = {}) {
  const scratch = mkdtempSync(path.join(tmpdir(), "svarta-maja-relay-"));
  const newFolder = () => mkdtempSync(path.join(scratch, "data-"));
  let dataDir = newFolder();
  let relay = startRelay(dataDir, first);
  let stalled = false;
  const held = new Set<Duplex>();
  const site = await serve({
    basePath,
    folder,
    relay: {
      answer: (...request) => relay.answer(...request),
      upgrade(file, request, stream, head) {
        held.add(stream.on("error", () => undefined).on("close", () => held.delete(stream)));
        if (!stalled) relay.upgrade(file, request, stream, head);
      },
    },
  });

  async function stop() {
    for (const stream of held) stream.destroy();
    stalled = false;
    await relay.close();
  }

  /** Starts it again, with limits such as `{ RELAY_ROOM_BYTES: "1000" }`, on the same data or on a `copy`. */
  async function restart(settings: Record<string, string> = {}, from = dataDir) {
    await stop();
    relay = startRelay((dataDir = from), settings);
  }

  return {
    url: site.url,
    get dataDir() {
      return dataDir;
    },
    /** Cuts every socket with no goodbye, as a crash does. */
    stop,
    restart,
    /** Starts it again with nothing in it. */
    empty: () => restart({}, newFolder()),
    /** Keeps sockets open and answers nothing, until `restart`. */
    stall() {
      stalled = true;
      for (const stream of held) stream.cork();
    },
    /** A folder with the data as it is now. */
    copy() {
      const copy = newFolder();
      cpSync(dataDir, copy, { recursive: true });
      return copy;
    },
    async close() {
      await stop();
      await site.close();
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}

export type TestRelay = Awaited<ReturnType<typeof serveWithRelay>>;
