// Runs the sync simulation: `npm run simulate -- --seeds 1000`. `--from 17 --seeds 1` repeats one run.
// A failure gets one line, and with `--full` every act and what each phone ended with.
import { parseArgs } from "node:util";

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
const { simulate } = await import("../lib/sync/testing/simulation");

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

const totals = new Map<string, number>();
const failed: number[] = [];
// A run that is stopped finishes its seed, and still gives its figures.
let end = from + seeds;
let seed = from;
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => (end = seed + 1));
for (; seed < end; seed++) {
  try {
    for (const [name, count] of Object.entries(await simulate(seed))) totals.set(name, (totals.get(name) ?? 0) + count);
  } catch (error) {
    failed.push(seed);
    const { message, account = "" } = error as Error & { account?: string };
    console.error(values.full ? `${message}\n${account}` : message.split("\n")[0]);
  }
}

const { user, system } = process.cpuUsage();
console.log(
  `${end - from - failed.length} of ${end - from} seeds passed, in ${((user + system) / 1e6).toFixed(0)} s of CPU.`,
);
console.log([...totals].map(([name, count]) => `${name}: ${count}`).join(", "));
process.exitCode = failed.length > 0 ? 1 : 0;
