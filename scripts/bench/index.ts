import { availableParallelism, cpus } from "node:os";
import { serve } from "../lib/server.js";
import { type Figure, tableOf } from "./figures";
import { measureFirstVisit } from "./first-visit";
import { measureOpening } from "./opening";
import { SLOWDOWN } from "./phone";
import { measureHeap, measureTaps } from "./playing";
import { measureWholeHistory } from "./whole-history";

const PARTS = {
  "first-visit": measureFirstVisit,
  playing: measureTaps,
  heap: measureHeap,
  opening: measureOpening,
  "whole-history": measureWholeHistory,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part named "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

const site = await serve();
const figures: Figure[] = [];
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.error(`Measuring ${name}…`);
  figures.push(...(await measure(site.url)));
}
await site.close();

console.log(
  `\nChromium at ${SLOWDOWN}× CPU slowdown, on ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}\n`,
);
console.log(tableOf(figures));
