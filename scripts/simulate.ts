// Runs the sync simulation: `npm run simulate -- --seeds 1000`. `--from 17 --seeds 1` repeats one run.
import { parseArgs } from "node:util";
import { simulate } from "../lib/sync/testing/simulation";

const { values } = parseArgs({
  options: { seeds: { type: "string", default: "100" }, from: { type: "string", default: "1" } },
});
const [seeds, from] = [Number(values.seeds), Number(values.from)];
if (![seeds, from].every((number) => Number.isInteger(number) && number > 0)) {
  throw new Error("--seeds and --from take a whole number above 0.");
}

const totals = new Map<string, number>();
const failed: number[] = [];
for (let seed = from; seed < from + seeds; seed++) {
  try {
    for (const [name, count] of Object.entries(await simulate(seed))) totals.set(name, (totals.get(name) ?? 0) + count);
  } catch (error) {
    failed.push(seed);
    console.error(String(error));
  }
}

const { user, system } = process.cpuUsage();
console.log(`${seeds - failed.length} of ${seeds} seeds passed, in ${((user + system) / 1e6).toFixed(0)} s of CPU.`);
console.log([...totals].map(([name, count]) => `${name}: ${count}`).join(", "));
process.exitCode = failed.length > 0 ? 1 : 0;
