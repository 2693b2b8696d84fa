import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { serve } from "../lib/server.js";
import { type Figure, tableOf } from "./figures";
import { measureFirstVisit } from "./first-visit";
import { measureGroups } from "./groups";
import { measureLive } from "./live";
import { measureOpening, measureRelaunch } from "./opening";
import { measureOwnCopy } from "./own-copy";
import type { Bench } from "./phone";
import { measureHeap, measureTaps } from "./playing";
import { measureRelayLoad } from "./relay-load";
import { buildRelease } from "./release";
import { measureReplay } from "./replay";
import { measureSeating } from "./seating";
import { measureSlowNetwork } from "./slow-network";
import { SLOWDOWN } from "./slowdown.js";
import { measureWholeHistory } from "./whole-history";

const PARTS: Record<string, (bench: Bench) => Promise<Figure[]>> = {
  "first-visit": measureFirstVisit,
  "slow-network": measureSlowNetwork,
  playing: measureTaps,
  heap: measureHeap,
  opening: measureOpening,
  relaunch: measureRelaunch,
  "whole-history": measureWholeHistory,
  "own-copy": measureOwnCopy,
  live: measureLive,
  replay: measureReplay,
  seating: measureSeating,
  groups: measureGroups,
  "relay-load": measureRelayLoad,
};
/** What `--quick` measures, and how many times. */
const QUICK: Record<string, number> = { "slow-network": 3, playing: 1, relaunch: 5, "whole-history": 1, "own-copy": 1 };
/** A tenth of it must hold a finished game besides the four in progress. */
const FEWEST_GAMES = 50;

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

function count(flag: string, text: string, least: number): number {
  if (!/^\d+$/.test(text) || Number(text) < least) refuse(`${flag} takes a whole number from ${least}, not "${text}".`);
  return Number(text);
}

const { values, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" }, runs: { type: "string" }, games: { type: "string", default: "5000" } },
});
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) refuse(`There is no part named "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
const games = count("--games", values.games, FEWEST_GAMES);
const runs = values.runs === undefined ? undefined : count("--runs", values.runs, 1);

const [site, release] = [await serve(), await serve({ folder: buildRelease() })];
const figures: Figure[] = [];
try {
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length > 0 ? !asked.includes(name) : values.quick && !(name in QUICK)) continue;
    console.error(`Measuring ${name}, at ${Math.round(performance.now() / 1000)} s…`);
    const bench = {
      url: site.url,
      releaseUrl: release.url,
      games,
      runs: runs ?? (values.quick ? QUICK[name] : undefined),
    };
    try {
      const found = await measure(bench);
      figures.push(...found);
      console.error(tableOf(found));
    } catch (error) {
      // A part that fails does not cost the others.
      console.error(error);
      process.exitCode = 1;
    }
  }
} finally {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
  console.log(`\nChromium at ${SLOWDOWN}× CPU slowdown with ${games} games, on ${machine}\n\n${tableOf(figures)}`);
  await Promise.all([site.close(), release.close()]);
}
