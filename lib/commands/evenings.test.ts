import "fake-indexeddb/auto";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { mergeIn } from "../storage/merge-in";
import { loadNotes } from "../storage/queries/evenings";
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
  await change((db) => db.evenings.put({ id: "eve", format: 4, night: NIGHT }));
  await saveNote(NIGHT, KITCHEN);
  expect(await get((db) => db.evenings.get("eve"))).toEqual({ id: "eve", format: 4, night: NIGHT });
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

describe("two phones", () => {
  const records = () => get((db) => db.evenings.toArray());
  const shown = async () => (await notes())[NIGHT];
  const paragraphs = async () => (await shown()).note.split("\n\n").sort();
  const edit = async (changes) => saveNote(NIGHT, { place: "", note: "", ...(await shown()), ...changes });

  /** What a phone holds after it has received these copies, and then made an edit. */
  async function phone(copies, changes = {}) {
    await emptyDatabase();
    for (const evenings of copies) await change((db) => mergeIn(db, { evenings }));
    await edit(typeof changes === "function" ? changes(await shown()) : changes);
    return records();
  }

  test("that write different notes show both, each once, also after further edits and merges", async () => {
    const [anna, bo] = [await phone([], { note: "Buns" }), await phone([], { note: "Snow" })];
    await phone([anna, bo, anna]);
    expect(await paragraphs()).toEqual(["Buns", "Snow"]);

    const added = await phone([anna, bo], ({ note }) => ({ note: `${note}\n\nTea` }));
    const alsoAdded = await phone([bo, anna], ({ note }) => ({ note: `${note}\n\nCake` }));
    const unaware = await phone([bo], { note: "Snow all night" });
    const copies = [anna, added, unaware, bo, alsoAdded];
    await phone(copies);
    const all = await shown();
    expect(await paragraphs()).toEqual(["Buns", "Cake", "Snow all night", "Tea"]);
    await phone(copies.toReversed());
    expect(await shown()).toEqual(all);

    const tidied = await phone(copies, { note: "Buns and tea in the snow" });
    await phone([...copies, tidied, ...copies]);
    expect(await paragraphs()).toEqual(["Buns and tea in the snow"]);
  });

  test.each([
    ["changed the place", { place: "Attic" }, "Attic"],
    ["only saved", {}, "Kitchen"],
  ])("keep an addition to the note though the other %s", async (_, changes, place) => {
    const first = await phone([], KITCHEN);
    const copies = [await phone([first], { note: "Buns, and tea" }), await phone([first], changes)];
    for (const order of [copies, copies.toReversed()]) {
      await phone(order);
      expect(await shown()).toEqual({ place, note: "Buns, and tea" });
    }
  });

  test("lose nothing that arrives while the note is being edited", async () => {
    const [anna, bo] = [await phone([], KITCHEN), await phone([], { note: "Snow" })];
    await phone([anna, bo]);
    await saveNote(NIGHT, { ...KITCHEN, place: "Attic" }, KITCHEN);
    expect(await paragraphs()).toEqual(["Buns", "Snow"]);
    await saveNote(NIGHT, { ...KITCHEN, note: "Rolls" }, KITCHEN);
    expect([(await shown()).place, await paragraphs()]).toEqual(["Attic", ["Rolls", "Snow"]]);
  });
});

describe("an evening's only game", () => {
  const OTHER = "2026-12-11";
  const ATTIC = { place: "Attic", note: "Snow" };
  const moveTo = (date) => setGameDate("a", { date, time: null });
  beforeEach(async () => {
    await store([played("a"), { ...played("b"), date: OTHER }]);
    await saveNote(NIGHT, KITCHEN);
  });

  test("takes its note to another evening and back, and an older backup changes nothing", async () => {
    await saveNote(OTHER, ATTIC);
    await moveTo(OTHER);
    expect((await notes())[OTHER].note.split("\n\n").sort()).toEqual(["Buns", "Snow"]);
    const evenings = await get((db) => db.evenings.toArray());
    await moveTo(NIGHT);
    await change((db) => mergeIn(db, { evenings }));
    expect(await notes()).toEqual({ [NIGHT]: KITCHEN, [OTHER]: ATTIC });
  });

  test("takes only its own paragraphs back after the two notes were edited as one", async () => {
    await saveNote(OTHER, ATTIC);
    await moveTo(OTHER);
    const edited = { place: "Cellar / Kitchen", note: "Snow\n\nBuns\n\nTea" };
    await saveNote(OTHER, edited);
    expect(await notes()).toEqual({ [OTHER]: edited });
    await moveTo(NIGHT);
    expect(await notes()).toEqual({ [NIGHT]: KITCHEN, [OTHER]: { place: "Cellar", note: "Snow\n\nTea" } });
  });

  test("keeps its note through a time with no date", async () => {
    expect((await moveTo(null)).value.game.date).toBeNull();
    await moveTo("2026-11-01");
    expect(await notes()).toEqual({ "2026-11-01": KITCHEN });
  });
});
