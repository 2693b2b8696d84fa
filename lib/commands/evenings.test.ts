import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { loadNotes } from "../storage/evenings";
import { change, emptyDatabase, get, NIGHT, played, store } from "../storage/testing/history";
import { FRIDAY_EVENING } from "../testing/games";
import { saveNote, setGameDate } from "./evenings";

const NOW = FRIDAY_EVENING + 1e7;
vi.setSystemTime(NOW);
beforeEach(emptyDatabase);

const notes = async () => Object.fromEntries(await get((db) => loadNotes(db, "0", "9")));
const KITCHEN = { place: "Kitchen", note: "Buns" };

test("an evening keeps one note, also where two phones each made a record", async () => {
  const record = (id, note) => ({ format: 1, id, night: NIGHT, place: "", note, editedAt: NOW + 5 });
  await change((db) => db.evenings.bulkPut([record("x", "One"), record("y", "Two")]));
  await saveNote(NIGHT, KITCHEN);
  expect(await notes()).toEqual({ [NIGHT]: KITCHEN });
});

test("an evening gives a new note an id that no other phone with the same game gives its own", async () => {
  const ids = new Set();
  for (const phone of ["Anna's", "Bo's"]) {
    await emptyDatabase();
    await store([played("a")]);
    await saveNote(NIGHT, { place: phone, note: "" });
    ids.add((await get((db) => db.evenings.toArray()))[0].id);
  }
  expect(ids.size).toBe(2);
});

test("an evening never writes its note over a record that cannot be read", async () => {
  await store([played("a")]);
  await change((db) => db.evenings.put({ id: "eve", format: 3, night: NIGHT }));
  await saveNote(NIGHT, KITCHEN);
  expect(await get((db) => db.evenings.get("eve"))).toEqual({ id: "eve", format: 3, night: NIGHT });
  expect(await notes()).toEqual({ [NIGHT]: KITCHEN });
});

test("an evening keeps its note until its last game moves", async () => {
  await store([played("a"), played("b")]);
  await saveNote(NIGHT, KITCHEN);
  const first = await setGameDate("a", { date: "2026-12-12", time: "01:00" });
  expect(first.value.game).toMatchObject({ date: "2026-12-12", dateEdit: { clock: 1 } });
  expect(await notes()).toEqual({ [NIGHT]: KITCHEN });
  await setGameDate("b", { date: "2026-12-11", time: null });
  expect(await notes()).toEqual({ "2026-12-11": KITCHEN });
});
