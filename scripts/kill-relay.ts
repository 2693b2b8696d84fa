// Kills the relay amid writes, and then fills its disk. Nothing that it acknowledged may be lost, and nothing doubled.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Invitation, newInvitation } from "../lib/sync/transport/invitation";
import { runCommand, type Running } from "../relay/testing/command";
import { Wire } from "../relay/testing/wire";

const KILLS = Number(process.argv[2] ?? 200);
assert.ok(Number.isInteger(KILLS) && KILLS > 0, "The number of kills must be a whole number above 0.");
const UNPACED = { RELAY_BURST: "100000", RELAY_MESSAGES_PER_SECOND: "100000" };
const AT_ONCE = 4;

/** A phone that numbers its envelopes, and sends again what was not acknowledged. */
class Writer {
  readonly invitation: Invitation = newInvitation("group");
  readonly acknowledged = new Set<number>();
  readonly unanswered = new Map<string, number>();
  refusal: string | undefined;
  private readonly padding = randomBytes(6000).toString("base64");
  private count = 0;
  private cursor: string | null = null;

  /** Writes without a pause until the socket closes or the relay refuses. Resolves at the first answer. */
  async start(site: string): Promise<Wire> {
    const wire = new Wire(site, this.invitation);
    const welcome = await wire.enter({ cursor: this.cursor });
    assert.ok(welcome.type === "welcome" && !welcome.lost, "The relay has lost an envelope that it had passed on.");
    const put = (number: number): void => {
      // From a part of a database page to several.
      const envelope = wire.envelope([number, this.padding.slice(0, (number * 997) % this.padding.length)]);
      this.unanswered.set(envelope.id, number);
      wire.say(envelope);
    };
    this.refusal = undefined;
    return new Promise((resolve) => {
      wire.say({ type: "more" });
      wire.listener = (message) => {
        if (message.type === "page") {
          this.cursor = message.cursor;
          return wire.say({ type: "more" });
        }
        if (message.type === "refused") this.refusal = message.reason;
        if (message.type === "stored") {
          this.acknowledged.add(this.unanswered.get(message.id) ?? -1);
          this.unanswered.delete(message.id);
          if (!this.refusal) put(this.count++);
        }
        resolve(wire);
      };
      for (const number of [...this.unanswered.values()]) put(number);
      while (this.unanswered.size < AT_ONCE) put(this.count++);
    });
  }

  /** Gives how many envelopes are stored that were never acknowledged. */
  async check(site: string): Promise<number> {
    const wire = new Wire(site, this.invitation);
    await wire.enter();
    const stored = (await wire.readAll()).map((content) => (content as [number])[0]);
    wire.socket.close();
    const once = new Set(stored);
    assert.equal(once.size, stored.length, "An envelope is stored twice.");
    const lost = [...this.acknowledged].filter((number) => !once.has(number));
    assert.deepEqual(lost, [], "Acknowledged envelopes are lost.");
    return stored.length - this.acknowledged.size;
  }
}

const scratch = mkdtempSync(path.join(tmpdir(), "svarta-maja-kill-"));
let relay: Running | undefined;

async function checkAll(dataDir: string, writers: Writer[]): Promise<string> {
  const { url } = (relay = await runCommand(dataDir, UNPACED));
  for (const writer of writers) await writer.check(url);
  const wires = await Promise.all(writers.map((writer) => writer.start(url)));
  assert.ok(!writers.some(({ refusal }) => refusal), "The relay does not take writes again.");
  assert.equal(await relay.end("SIGTERM"), 0, "The relay did not shut down cleanly amid writes.");
  await Promise.all(wires.map(({ closed }) => closed));
  relay = await runCommand(dataDir, UNPACED);
  for (const writer of writers) await writer.check(relay.url);
  await relay.end("SIGTERM");
  return `${writers.reduce((sum, { acknowledged }) => sum + acknowledged.size, 0)} acknowledged, none lost or doubled`;
}

async function killAmidWrites(): Promise<void> {
  const dataDir = path.join(scratch, "killed");
  const writers = Array.from({ length: 4 }, () => new Writer());
  let cutShort = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const { url } = (relay = await runCommand(dataDir, UNPACED));
    const wires = await Promise.all(writers.map((writer) => writer.start(url)));
    await sleep((kill * 37) % 60);
    await relay.end("SIGKILL");
    await Promise.all(wires.map(({ closed }) => closed));
    assert.ok(!writers.some(({ refusal }) => refusal), relay.log());
    cutShort += writers.reduce((sum, { unanswered }) => sum + unanswered.size, 0);
  }
  console.log(`${KILLS} kills, with ${cutShort} writes under way: ${await checkAll(dataDir, writers)}.`);
}

async function fillTheDisk(): Promise<void> {
  const dataDir = path.join(scratch, "full");
  const writers = Array.from({ length: 4 }, () => new Writer());
  const { url } = (relay = await runCommand(dataDir, UNPACED, 4000));
  await Promise.all(writers.map((writer) => writer.start(url)));
  for (let waited = 0; waited < 600 && writers.some(({ refusal }) => !refusal); waited++) await sleep(100);
  assert.deepEqual(new Set(writers.map(({ refusal }) => refusal)), new Set(["relay-full"]));
  // What it has is still served.
  for (const writer of writers) await writer.check(url);
  await relay.end("SIGKILL");
  console.log(`A full disk: writes were refused and reading went on. ${await checkAll(dataDir, writers)}.`);
}

try {
  await killAmidWrites();
  // The limit on a file's size is set by a Unix shell.
  if (process.platform !== "win32") await fillTheDisk();
} finally {
  await relay?.end("SIGKILL");
  rmSync(scratch, { recursive: true, force: true });
}
