import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../lists";
import { type Drawn, summarise } from "../protocol";
import { standingsOf } from "../stats/evenings";
import { seededRandom } from "../stats/invent-game";
import { FRIDAY_EVENING, opened, playerId, testGame, testPlayers } from "../testing/games";
import { cutOf, drawRound, nextDraw } from "./next-round";
import { currentTables, nightFrom, playersAt } from "./rounds";
import { clubStandings, USUAL_POINTS } from "./standings";

const playersCalled = (names: string[]) => new Map(testPlayers(names).map((player) => [player.id, player]));
const PLAYERS = playersCalled([..."abcdefghi"]);

/** With no totals it has no play yet. */
function tableOf(names: string[], totals: number[] | null, drawn: Partial<Drawn>, deals = 10) {
  const play = totals && [
    { type: "carry", totals, deals, dealer: 0 },
    { type: "end", how: "finished" },
  ];
  const game = testGame({
    id: `${drawn.round}-${drawn.draw}-${names.join("")}`,
    names,
    play: play ?? [],
    now: FRIDAY_EVENING + drawn.round,
  });
  const usual = { table: 1, draw: "draw", points: USUAL_POINTS, strict: true, clock: 1, by: "phone" };
  return summarise(opened({ ...game, drawn: { ...usual, ...drawn } }));
}

/** "a10 b20 c30 d40" is one table's totals. */
function game(round: number, result: string, drawn: Partial<Drawn> = {}, deals = 10) {
  const seats = result.split(" ");
  return tableOf(
    seats.map(([name]) => name),
    seats.map((seat) => Number(seat.slice(1))),
    { round, ...drawn },
    deals,
  );
}

const rowsOf = (games) => clubStandings(games, PLAYERS).rows;
const order = (games) =>
  rowsOf(games)
    .map(({ name }) => name)
    .join("");
const TWO_TABLES = [game(1, "a10 b20 c30 d40"), game(1, "e11 f19 g31 h39", { table: 2 })];

test("places give the club's points, and those who are level share theirs", () => {
  const games = [game(1, "a10 b20 c20 d40", { points: [10, 6, 3, 1] })];
  expect(rowsOf(games).map(({ points }) => points)).toEqual([10, 4.5, 4.5, 1]);
});

test("ties go by wins, then by penalty points a deal, and then by a lot that is shown", () => {
  const byWins = rowsOf([game(1, "a1 b2 c3 d4"), game(2, "c1 b2 d3 a4")]);
  expect(byWins.slice(1, 3)).toMatchObject([
    { name: "a", points: 4, partedBy: "wins" },
    { name: "b", points: 4 },
  ]);
  expect(order(TWO_TABLES)).toBe("aefbcghd");
  expect(order([TWO_TABLES[0], game(1, "e11 f19 g31 h39", { table: 2 }, 20)])).toBe("eafbgchd");
  const level = rowsOf([TWO_TABLES[0], game(1, "e9 f20 g31 h39", { table: 2 })]);
  expect(level.map(({ rank, partedBy }) => `${rank} ${partedBy}`).slice(1, 5)).toEqual([
    "2 perDeal",
    "3 lot",
    "4 lot",
    "5 perDeal",
  ]);
});

test("a round that is sat out or missed gives the mean, and so does a table of any size", () => {
  const rows = rowsOf([game(1, "a1 b2 c3 d4"), game(2, "a1 b2 i3")]);
  const points = Object.fromEntries(rows.map((row) => [row.name, row.points]));
  expect(points).toEqual({ a: 7.5, b: 3.5, c: 2.75, d: 1.75, i: 2 });
  expect(points.a - 4 + points.b - 2 + points.i - 1.75).toBe(3 * 1.75);
});

test("whoever walks out of a game comes last in it, and a stand-in who hands the seat back loses nothing", () => {
  const pointsIn = (table) => Object.fromEntries(rowsOf([table, TWO_TABLES[1]]).map((row) => [row.name, row.points]));
  const [table] = TWO_TABLES;
  expect(pointsIn({ ...table, seated: [1, 2, 3] })).toMatchObject({ a: 0, b: 4, c: 2, d: 1 });
  const withStandIn = { ...game(1, "a10 b20 c30 d40 i5"), began: 4 };
  expect(pointsIn({ ...withStandIn, seated: [0, 1, 2, 3] })).toMatchObject({ a: 4, b: 2, c: 1, d: 0, i: 1.75 });
  expect(pointsIn({ ...withStandIn, seated: [1, 2, 3, 4] })).toMatchObject({ a: 0, i: 4, b: 2, c: 1, d: 0 });
});

describe("a slow table", () => {
  const plan = { name: "", rounds: 2, ending: "final" as const, points: USUAL_POINTS };
  const [quick, slow] = TWO_TABLES;
  const second = game(2, "a10 b20 c30 d40");
  const draw = (games, anyway = false) =>
    nextDraw({ games, attendance: new Map(), players: PLAYERS, plan }, { anyway });
  const theirs = [..."efgh"].map(playerId);

  test("has sat out nothing while it plays, and no lot parts it from anyone", () => {
    const rows = rowsOf([quick, { ...slow, status: "playing" }, second]);
    expect(rows.slice(3)).toMatchObject([
      { name: "d", partedBy: "points" },
      ...theirs.map(() => ({ satOut: 0, rank: null })),
    ]);
  });

  test("gets the last round after the others have had it, unless the night goes on without", () => {
    const games = [quick, { ...slow, playedAt: second.playedAt + 1 }, second];
    expect(draw(games)).toMatchObject({ round: 2, stage: undefined, free: theirs, behind: theirs, taken: [1] });
    expect(draw(games, true)).toMatchObject({ round: 3, stage: "final" });
    expect(draw([...games, game(2, "e1 f2 g3 h4", { table: 2 })])).toMatchObject({ stage: "final", behind: [] });
  });

  test("holds the final up once it has been played at, whatever is wished", () => {
    const games = [
      ...TWO_TABLES,
      second,
      { ...game(2, "e1 f2 g3 h4", { table: 2 }), status: "playing", shelf: "open" },
    ];
    expect(draw(games, true)).toMatchObject({ stage: "final", free: [], awaitsResult: true });
  });
});

test("a game beside the rounds gives points only on a night with no set number of them", () => {
  const beside = { ...game(2, "d1 c2 b3 a4"), drawn: undefined };
  expect(order([...TWO_TABLES, beside])).toBe(order(TWO_TABLES));
  const casual = TWO_TABLES.map((table) => ({ ...table, drawn: { ...table.drawn, strict: undefined } }));
  const points = Object.fromEntries(rowsOf([...casual, beside]).map((row) => [row.name, row.points]));
  expect(points).toMatchObject({ a: 4, b: 3, d: 4, e: 5.75 });
});

test("one table that is kept from a club's night does not take over a family's evening", () => {
  const own = { ...game(2, "d1 c2 b3 a4"), drawn: undefined };
  expect(standingsOf([TWO_TABLES[0], own], PLAYERS).map(({ rank }) => rank)).toEqual([1, 1, 3, 3]);
});

test("the final decides the top places wherever an evening is ranked, and a tie in it goes to whoever led", () => {
  const games = [...TWO_TABLES, game(2, "a50 b20 e30 f20", { stage: "final" })];
  expect(order(games)).toBe("fbeacghd");
  expect(standingsOf(games, PLAYERS).filter(({ rank }) => rank === 1)).toMatchObject([{ name: "f" }]);
});

test("the semi-finals are 1, 4, 5 and 8 against 2, 3, 6 and 7, and two from each go on", () => {
  const plan = { name: "", rounds: 1, ending: "semi" as const, points: USUAL_POINTS };
  const seated = (games) =>
    drawRound(nextDraw({ games, attendance: new Map(), players: PLAYERS, plan }), PLAYERS, { seed: "" }).tables.map(
      (ids) => ids.map((id) => id.at(-1)).join(""),
    );
  expect(seated(TWO_TABLES)).toEqual(["abcd", "efgh"]);
  const semis = [
    game(2, "a40 b30 c20 d10", { stage: "semi" }),
    game(2, "e10 f40 g20 h20", { stage: "semi", table: 2 }),
  ];
  expect(seated([...TWO_TABLES, ...semis])).toEqual(["edcg"]);
});

test("a correction says if it would have changed the cut, but a withdrawal or a choice by hand does not", () => {
  function changes(finalists: string, left: string, corrected: string) {
    const attendance = new Map([...left].map((name) => [playerId(name), false]));
    const cut = cutOf(
      nextDraw({ games: TWO_TABLES, attendance, players: PLAYERS }),
      [...finalists].map(playerId),
      PLAYERS,
    );
    const final = tableOf([...finalists], null, { round: 2, stage: "final", cut });
    return clubStandings([{ ...game(1, corrected), id: TWO_TABLES[0].id }, TWO_TABLES[1], final], PLAYERS).changedCuts;
  }
  expect(changes("aefb", "", "a10 b31 c30 d40")).toEqual([{ stage: "final", comes: ["p-c"], goes: ["p-b"] }]);
  expect(changes("aefb", "", "a21 b20 c30 d40")).toEqual([]);
  expect(changes("aefb", "c", "a10 b29 c28 d40")).toEqual([]);
  expect(changes("efbc", "a", "a10 b20 c30 d40")).toEqual([]);
  expect(changes("aefd", "", "a10 b20 c30 d40")).toEqual([]);
});

/** A whole night with many ties, a latecomer, people who leave, and a second phone that draws some rounds too. */
function playNight(people: number, ending, rounds: number, seed: number) {
  const random = seededRandom(seed);
  const players = playersCalled(range(people).map((index) => `n${index}`));
  const ids = [...players.keys()];
  const attendance = new Map(ids.slice(people > 4 ? 1 : 0).map((id) => [id, true]));
  const night = { games: [], attendance, players, plan: { name: "", rounds, ending, points: USUAL_POINTS } };
  for (let next = nextDraw(night); !next.complete; next = nextDraw(night)) {
    const { round, stage } = next;
    for (const draw of random() < 0.4 ? ["ours", "theirs"] : ["ours"]) {
      const { tables } = drawRound(next, players, {
        seed: `${draw} ${seed}`,
        byStanding: draw === "ours" && random() < 0.5,
      });
      const cut = stage && cutOf(next, tables.flat(), players);
      for (const [index, table] of tables.entries()) {
        const totals = draw === "theirs" && random() < 0.8 ? null : table.map(() => 10 + 10 * Math.floor(random() * 2));
        const drawn = { round, table: index + 1, draw, by: draw, ...(stage && { stage, cut }) };
        night.games.push(
          tableOf(
            table.map((id) => players.get(id).name),
            totals,
            drawn,
          ),
        );
      }
    }
    attendance.set(ids[0], true);
    if (next.present.length > 5)
      attendance.set(next.present[Math.floor(random() * next.present.length)], random() < 0.5);
    expect(round).toBeLessThanOrEqual(rounds + 2);
  }
  return { ...night, random };
}

function expectOneChampion(people: number, ending, rounds: number, seed: number) {
  const { games, players, random } = playNight(people, ending, rounds, seed);
  const night = nightFrom(games, players);
  for (const tables of [...night.rounds.map((round) => round.tables), currentTables(night, players)]) {
    const seated = tables.flatMap(({ game }) => playersAt(game, players));
    expect(new Set(seated).size).toBe(seated.length);
    expect(new Set(tables.map(({ table }) => table)).size).toBe(tables.length);
  }
  const { rows, changedCuts } = clubStandings(games, players);
  expect(rows.map(({ rank }) => rank)).toEqual(range(rows.length).map((index) => index + 1));
  expect(changedCuts).toEqual([]);
  const [final] = night.rounds.at(-1).tables;
  expect(final.stage).toBe(ending === "none" ? undefined : "final");
  if (final.stage) expect(final.game.winners.map((place) => final.game.roster[place].playerId)).toContain(rows[0].key);
  // Another phone has the games in another order, and History has none that lack play.
  const elsewhere = games.filter(({ shelf }) => shelf !== "empty").sort(() => random() - 0.5);
  expect(clubStandings(elsewhere, players).rows).toEqual(rows);
}

const ENDINGS = ["final", "semi", "none"];

test("a night ends with one champion, nobody is at two tables, and every phone has the same standings", () => {
  const nights = [
    fc.integer({ min: 4, max: 24 }),
    fc.constantFrom(...ENDINGS),
    fc.integer({ min: 1, max: 3 }),
    fc.nat(),
  ] as const;
  fc.assert(fc.property(...nights, expectOneChampion), { numRuns: 15 });
});

test("so does one of any number from 4 to 60 @long", () => {
  for (const people of range(57)) for (const ending of ENDINGS) expectOneChampion(people + 4, ending, 3, people);
}, 200_000);
