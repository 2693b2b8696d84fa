// Runs the sync simulation: `npm run simulate -- --seeds 1000`. `--from 17 --seeds 1` repeats one run.
// A failure gets one line, and with `--full` every act and what each phone ended with.
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { range } from "../lib/lists";

/** What the app stores is plain data, which this copies several times faster than Node does. */
function clone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  if (Object.getPrototypeOf(value) !== Object.prototype) return nativeClone(value);
  const copy = { ...value };
  for (const key in copy) copy[key] = clone(copy[key]);
  return copy;
}
const nativeClone = structuredClone;
// Without a channel, Dexie does not post each commit to other tabs, of which there are none.
Object.assign(globalThis, { structuredClone: clone, BroadcastChannel: undefined });

const { values } = parseArgs({
  options: {
    full: { type: "boolean" },
    seeds: { type: "string", default: "100" },
    from: { type: "string", default: "1" },
  },
});
const [seeds, from] = [Number(values.seeds), Number(values.from)];
if (![seeds, from].every((number) => Number.isInteger(number) && number > 0)) {
  throw new Error("--seeds and --from take a whole number above 0.");
}

/** A process keeps some 8 MB of each run, and so is given only this many. */
const BATCH = 30;

/** Figures by name, to be added up. */
type Counts = [name: string, count: number][];

async function runHere(): Promise<Counts> {
  const { simulate } = await import("../lib/sync/testing/simulation");
  const counts: Counts = [];
  for (let seed = from; seed < from + seeds; seed++) {
    try {
      counts.push(["passed", 1], ...Object.entries(await simulate(seed)));
    } catch (error) {
      const { message, account = "" } = error as Error & { account?: string };
      console.error(values.full ? `${message}\n${account}` : message.split("\n")[0]);
    }
  }
  return counts;
}

async function runInBatches(): Promise<Counts> {
  const starts = range(Math.ceil(seeds / BATCH)).map((batch) => from + batch * BATCH);
  const counts: Counts = [];
  async function work(): Promise<void> {
    for (let start; (start = starts.shift()) !== undefined;) {
      const flags = [`--from=${start}`, `--seeds=${Math.min(BATCH, from + seeds - start)}`];
      const child = fork(import.meta.filename, values.full ? [...flags, "--full"] : flags);
      child.on("message", (more) => counts.push(...(more as Counts)));
      await once(child, "close");
    }
  }
  await Promise.all(range(availableParallelism()).map(work));
  return counts;
}

if (process.send) process.send(await runHere(), () => process.exit());
else {
  const totals = new Map<string, number>();
  for (const [name, count] of await runInBatches()) totals.set(name, (totals.get(name) ?? 0) + count);
  const { passed = 0, ...figures } = Object.fromEntries(totals);
  console.log(`${passed} of ${seeds} seeds passed, in ${(performance.now() / 1000).toFixed(0)} s.`);
  console.log(
    Object.entries(figures)
      .map(([name, count]) => `${name}: ${count}`)
      .join(", "),
  );
  process.exitCode = passed === seeds ? 0 : 1;
}
