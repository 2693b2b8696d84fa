import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newInvitation } from "../../lib/sync/transport/invitation";
import { runCommand } from "../../relay/testing/command";
import { Wire } from "../../relay/testing/wire";
import { atMost, type Figure, percentile, ratio } from "./figures";

const PHONES = 4;
const DEAL_EVERY = 10_000;
const DEALS = 3;

interface Load {
  /** From a deal leaving one phone to its reaching another, in ms. */
  delays: number[];
  lost: number;
  cpu: number;
  megabytes: number;
}

/** Sends a table's deals from each phone in turn, and notes when the others get them. */
async function play(phones: Wire[], offset: number, delays: number[]): Promise<void> {
  const sent = new Map<string, { at: number; by: Wire }>();
  for (const phone of phones) {
    phone.listener = (message) => {
      if (message.type !== "page") return;
      for (const { id } of message.envelopes) {
        const deal = sent.get(id);
        if (deal && deal.by !== phone) delays.push(performance.now() - deal.at);
      }
      phone.say({ type: "more" });
    };
  }
  for (const [deal, by] of phones.slice(0, DEALS).entries()) {
    await sleep(deal === 0 ? offset : DEAL_EVERY);
    // About the size of a deal with its game's set-up.
    const envelope = by.envelope(randomBytes(600).toString("base64"));
    sent.set(envelope.id, { at: performance.now(), by });
    by.say(envelope);
  }
}

async function loadWith(count: number): Promise<Load> {
  const dataDir = mkdtempSync(path.join(tmpdir(), "svarta-maja-load-"));
  // Here every table comes from one address.
  const relay = await runCommand(dataDir, { RELAY_NEW_ROOMS_PER_HOUR: String(count) });
  try {
    const tables: Wire[][] = [];
    while (tables.length < count) {
      const invitation = newInvitation("table");
      const phones = Array.from({ length: PHONES }, () => new Wire(relay.url, invitation));
      await Promise.all(phones.map((phone) => phone.enter().then(() => phone.readAll())));
      tables.push(phones);
    }
    const delays: number[] = [];
    const expected = count * DEALS * (PHONES - 1);
    const before = await relay.usage();
    await Promise.all(tables.map((phones, index) => play(phones, (index / count) * DEAL_EVERY, delays)));
    for (let waited = 0; waited < 50 && delays.length < expected; waited++) await sleep(100);
    const after = await relay.usage();
    const cpu = (after.userCPUTime + after.systemCPUTime - before.userCPUTime - before.systemCPUTime) / 1000;
    return { delays, lost: expected - delays.length, cpu, megabytes: after.maxRSS / 1024 };
  } finally {
    await relay.end("SIGTERM");
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** The built command's relay, under tables of four phones with a deal every ten seconds each. No browser takes part. */
export async function measureRelayLoad(): Promise<Figure[]> {
  const [few, many] = [await loadWith(100), await loadWith(1000)];
  const name = "Relay with 1,000 tables";
  return [
    {
      measure: `${name}, deliveries lost`,
      result: `${many.lost} of ${many.lost + many.delays.length}`,
      target: "0",
      met: many.lost === 0,
    },
    atMost(`${name}, phone to phone, 99th percentile`, percentile(many.delays, 0.99), 100, "ms"),
    atMost(`${name}, peak memory`, many.megabytes, 300, "MB"),
    ratio(`${name}, CPU against 100 tables`, [many.cpu], [few.cpu], 12),
  ];
}
