import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { makeRules } from "../hearts";
import { read } from "./database";
import { loadHouseRules, saveHouseRules, setHouseRulesDeleted } from "./house-rules";

const CLASSIC = makeRules("classic", 4);
const SPOT = makeRules("spot", 4);
const listed = async () => (await read(loadHouseRules)).value;

beforeEach(() => read((db) => db.houseRules.clear()));

test("saved rules are listed by name, without a damaged record", async () => {
  await saveHouseRules("  work ", SPOT, "a", 10);
  await saveHouseRules("Cabin", CLASSIC, "b", 20);
  await read((db) => db.houseRules.put({ id: "c", format: 1, name: "Broken" }));
  expect(await listed()).toMatchObject([
    { name: "Cabin", rules: CLASSIC },
    { name: "work", rules: SPOT },
  ]);
});

test("the same name in any case replaces the rules, as a later edit even on a slow clock", async () => {
  await saveHouseRules("Cabin", CLASSIC, "a", 10);
  await saveHouseRules("cabin", SPOT, "b", 5);
  expect(await listed()).toMatchObject([{ id: "a", name: "cabin", rules: SPOT, editedAt: 11 }]);
});

test("deleting leaves a marker, and undoing it brings back the latest rules", async () => {
  const stale = (await saveHouseRules("Cabin", CLASSIC, "a", 10)).value;
  await saveHouseRules("Cabin", SPOT, "b", 20);
  await setHouseRulesDeleted(stale, true, 30);
  expect(await listed()).toEqual([]);
  await setHouseRulesDeleted(stale, false, 40);
  expect(await listed()).toMatchObject([{ id: "a", rules: SPOT, editedAt: 40 }]);
});
