import "fake-indexeddb/auto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { makeRules } from "../hearts";
import { read } from "../storage/database";
import { loadHouseRules } from "../storage/queries/house-rules";
import { saveHouseRules, setHouseRulesDeleted } from "./house-rules";

const CLASSIC = makeRules("classic", 4);
const SPOT = makeRules("spot", 4);
const listed = async () => (await read(loadHouseRules)).value;

beforeEach(() => read((db) => db.houseRules.clear()));
afterEach(() => vi.useRealTimers());

test("saved rules are listed by name, without a damaged record", async () => {
  vi.setSystemTime(10);
  await saveHouseRules("  work ", SPOT);
  vi.setSystemTime(20);
  await saveHouseRules("Cabin", CLASSIC);
  await read((db) => db.houseRules.put({ id: "c", format: 1, name: "Broken" }));
  expect(await listed()).toMatchObject([
    { name: "Cabin", rules: CLASSIC },
    { name: "work", rules: SPOT },
  ]);
});

test("the same name in any case replaces the rules, as a later edit even on a slow clock", async () => {
  vi.setSystemTime(10);
  await saveHouseRules("Cabin", CLASSIC);
  const [{ id }] = await listed();
  vi.setSystemTime(5);
  await saveHouseRules("cabin", SPOT);
  expect(await listed()).toMatchObject([{ id, name: "cabin", rules: SPOT, edits: { rules: { clock: 1 } } }]);
});

test("deleting leaves a marker, and undoing it brings back the latest rules", async () => {
  vi.setSystemTime(10);
  await saveHouseRules("Cabin", CLASSIC);
  const [stale] = await listed();
  vi.setSystemTime(20);
  await saveHouseRules("Cabin", SPOT);
  vi.setSystemTime(30);
  await setHouseRulesDeleted(stale, true);
  expect(await listed()).toEqual([]);
  vi.setSystemTime(40);
  await setHouseRulesDeleted(stale, false);
  expect(await listed()).toMatchObject([{ id: stale.id, rules: SPOT, edits: { deleted: { clock: 2 } } }]);
});
