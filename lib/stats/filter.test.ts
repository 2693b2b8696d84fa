import { expect, test } from "vitest";
import { dateOf } from "../dates";
import { makeRules } from "../hearts";
import { summarise } from "../protocol";
import { notesOf, readEvening } from "../records";
import { opened, playerId, testGame, testPlayers } from "../testing/games";
import { eveningsOf } from "./evenings";
import { filterEvenings } from "./filter";

const game = (id, date, time, names, preset = "classic") => {
  const play = [{ written: names.map(() => 1) }];
  return summarise(opened({ ...testGame({ id, names, rules: makeRules(preset, names.length), play }), date, time }));
};
const GAMES = [
  game("a", "2026-01-01", "04:59", ["Åke", "Bo", "Ann"]),
  game("b", "2026-01-01", "05:00", ["Anna", "Bo", "Cecilia"], "spot"),
  game("c", "2026-01-01", "20:00", ["Åke", "Bo", "Cecilia"]),
];
const renamed = { Ann: { aliasOf: playerId("Anna") }, Anna: { name: "Anna Lind" } };
const players = new Map(
  testPlayers(["Åke", "Bo", "Ann", "Anna", "Cecilia"]).map((player) => [
    player.id,
    { ...player, ...renamed[player.name] },
  ]),
);
const record = (id, place, note, editedAt) =>
  readEvening({ format: 1, id, night: "2025-12-31", place, note, editedAt }).value;
const notes = notesOf([record("x", "Stugan", "Nyår (100%)", 2), record("y", "Stugan", "Snöstorm", 1)]);

test.each([
  [{}, "bca"],
  [{ year: "2025" }, "a"],
  [{ variant: "spot" }, "b"],
  [{ player: playerId("Anna") }, "ba"],
  [{ player: playerId("Ann"), variant: "classic" }, "a"],
  [{ player: "nobody" }, ""],
  [{ search: "åKE" }, "ca"],
  [{ search: "A\u030Ake" }, "ca"],
  [{ search: "ake" }, ""],
  [{ search: "lind" }, "ba"],
  [{ search: " cecilia  ÅKE " }, "c"],
  [{ search: "STUGAN bo" }, "a"],
  [{ search: "snö (100%" }, "a"],
  [{ search: "stugan cecilia" }, ""],
  [{ search: "31 december" }, "a"],
  [{ search: "1 januari" }, "bca"],
  [{ search: "åke 1/1 2026" }, "ca"],
  [{ search: "31 dec cecilia" }, ""],
  [{ search: "cécilia" }, "bc"],
])("%o finds %s", (filter, ids) => {
  const found = filterEvenings(
    eveningsOf(GAMES),
    { player: "", variant: "", year: "", search: "", ...filter },
    { players, notes },
  );
  expect(found.flatMap((evening) => evening.found.map(({ id }) => id)).join("")).toBe(ids);
});

test("two phones' notes on one night are both kept", () => {
  expect(notes.get("2025-12-31")).toEqual({ place: "Stugan", note: "Snöstorm\n\nNyår (100%)" });
});

test("a game in the small hours keeps its own date", () => {
  expect([GAMES[0].night, dateOf(GAMES[0])]).toEqual(["2025-12-31", "2026-01-01"]);
});
