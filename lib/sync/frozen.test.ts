import { readFileSync } from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { newPhone } from "./testing/phone";
import { newWorld, valueOf } from "./testing/world";
import { isOwner, readInvitation } from "./transport/invitation";

// Two phones and their rooms, as 0.2.0 left them. Anna has yet to send a deal, a move and the deletion of a game that
// she has erased. Bo has yet to send a deal at the table, and has stepped over one in the group. Never edit the fixture.

const { rooms, relay, phones } = JSON.parse(
  readFileSync(path.join(import.meta.dirname, "testing/phones-format-2.json.txt"), "utf8"),
);
const [group, table] = rooms.map(({ fragment }) => valueOf(readInvitation(fragment)));
const TWO = [16, 5, 19, 12];

let world;
beforeEach(async () => {
  world = newWorld();
  await world.relay.restore(relay);
});
afterEach(() => world.end());

const updated = (name) => newPhone(world, name, {}, phones[name]);

test("after the update, all that waited arrives, and what was stepped over is found @long", async () => {
  const [anna, bo] = [await updated("anna"), await updated("bo")];
  await world.settle();
  for (const phone of [anna, bo]) {
    for (const game of ["played", "skipped", "table"]) expect(await phone.totals(game), game).toEqual(TWO);
    expect(await phone.dump()).toMatchObject({ outbox: [], rooms: [{ skipped: 0 }, { skipped: 0 }] });
    expect(isOwner((await phone.room(group)).invitation)).toBe(true);
  }
  expect([await bo.isDeleted("moved"), await bo.isDeleted("erased"), await anna.isDeleted("moved")]).toEqual([
    true,
    true,
    false,
  ]);
  expect((await anna.dump()).games.map(({ id }) => id)).not.toContain("erased");
});

test("an update uploads only what the room lacks, which is the record of the game that two phones changed", async () => {
  const before = world.relay.contents(group).length;
  await updated("bo");
  await world.settle();
  const sent = world.relay.contents(group).slice(before);
  expect(sent.flatMap(({ changes }) => changes.filter(({ list }) => list !== "phones"))).toEqual([
    { list: "games", id: "skipped", record: expect.anything() },
  ]);
});

test("a new phone gets the old rooms whole from their invitations", async () => {
  const cecilia = await newPhone(world, "cecilia");
  valueOf(await cecilia.joinGroup(group));
  valueOf(await cecilia.joinTable(table));
  await world.settle();
  const { games, players, groups } = await cecilia.dump();
  expect([games.length, players.length, groups[0].name]).toEqual([5, 4, "Family"]);
  expect(await cecilia.totals("skipped")).toEqual(TWO);
});
