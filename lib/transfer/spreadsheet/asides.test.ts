import { expect, test } from "vitest";
import { clean, csv, essence, GAME, NAMES, read, running, totalsOf } from "./testing/spreadsheets";

// Sheets and notes that say more than who got what.

const TOTALS = totalsOf(GAME);
const told = (row, pair = (name, point) => `${name} ${point}`) =>
  NAMES.map((name, seat) => pair(name, row[seat], seat));
const line = (row) => told(row).join(", ");
const tally = (row, pair?) => told(row, pair).filter((_, seat) => row[seat] !== 0);
const withDeal = (deal, text) => GAME.map((row, index) => (index === deal ? text : tally(row).join(", "))).join("\n");
const table = (rows) => csv([NAMES, ...rows], ";");
const each = (write, between = "\n") => GAME.map((row, deal) => write(row, running(GAME)[deal], deal)).join(between);
const RESULT = [54, 106, 33, 41];

test.each([
  ["a verb", each((row) => tally(row, (name, point) => `${name} får ${point}`).join(", "))],
  ["a nought in letters", each((row) => told(row, (name, point) => `${name} ${point || "nil"}`).join(" "))],
  [
    "a mark for the queen",
    each((row) => told(row, (name, n) => `${name} ${n}${n > 12 && n < 26 ? " Q" : ""}`).join(" ")),
  ],
  ["a number that two share", withDeal(4, "Åsa 16, Björn och Cecilia 5 var")],
  ["a moon in words", withDeal(2, "Cecilia shot the moon")],
  ["a moon for the others", withDeal(2, "Cecilia 0, övriga 26")],
  ["a moon as a list", withDeal(2, "Åsa, Björn, David 26")],
  ["a remark on a moon that is written too", withDeal(2, `${tally(GAME[2]).join(", ")}\nCecilia tog alla!`)],
  ...["Cecilia tried to shoot the moon", "Björn stoppade en slam", "David bjöd övriga på kaffe", "Sida 26"].map(
    (remark) => [`the remark ${remark}`, withDeal(7, `${tally(GAME[7]).join(", ")}\n${remark}`)],
  ),
  ["a count of tricks", withDeal(2, `${line(GAME[2])} (Cecilia tog alla 13 stick)`)],
  ["totals under each deal", each((row, totals) => `${line(row)}\nTotalt: ${line(totals)}`)],
  ["totals beside each deal", each((row, totals) => `${line(row)} | Total: ${line(totals)}`)],
  ["totals halfway", each((row, totals, deal) => line(row) + (deal === 3 ? `\nStällning: ${line(totals)}` : ""))],
  [
    "totals in brackets",
    each((row, totals) => told(row, (name, n, seat) => `${name}: ${n} (total ${totals[seat]})`).join("\n"), "\n\n"),
  ],
  [
    "sums written out",
    each((row, totals) => told(row, (name, n, seat) => `${name} ${totals[seat] - n}+${n}=${totals[seat]}`).join(", ")),
  ],
  ["a second table with the running totals", `${table(GAME)}\nRunning total\n${table(running(GAME))}`],
])("one game of deals, with %s", async (_, text) => {
  const spreadsheet = await read(text);
  expect([essence(spreadsheet), spreadsheet.questions], text).toEqual([[clean()], []]);
});

test.each([
  ...[" after 9 hands", " efter 9 givar", ", spelade till 100", " - Björn betalar 20 kr"].map(
    (tail) => line(RESULT) + tail,
  ),
  `Win for ${line(RESULT)}`,
  `Fredag, Stugan, ${line(RESULT)}`,
  told(RESULT, (name, total) => `${name} ${total} kr`).join(", "),
  `hos Cecilia ${told(RESULT).join(" ")}`,
  `Saga sjuk ${told(RESULT).join(" ")}`,
  "Åsa on 54, then Björn lost with 106, Cecilia 33 and finally David 41",
  ...[
    ["3rd:", "4th:", "1st:", "2nd:"],
    ["3:e", "4:e", "1:a", "2:a"],
    ["Trea", "Fyra", "Etta", "Tvåa"],
    ["🥉", "💩", "🥇", "🥈"],
  ].map((places) => `\n${told(RESULT, (name, total, seat) => `${places[seat]} ${name} ${total}`).join("\n")}`),
])("one result in %j", async (text) => {
  const { games, questions } = await read(`2025-03-14 ${text}`);
  expect([games, questions]).toMatchObject([[{ players: NAMES, points: [RESULT], date: "2025-03-14" }], []]);
});

test("two who always share a seat are one player, and a name may look like a word", async () => {
  const names = ["Mormor & Liv", "Etta", "Beat", "Sen"];
  const lines = GAME.map((row) => names.map((name, seat) => `${name} fick ${row[seat]}`).join(", "));
  expect(essence(await read(lines.join("\n")))).toEqual([clean(GAME, names)]);
});

test("someone who only ever scores alone is at the table", async () => {
  const { games } = await read("Åsa 13, Bo 13\nCia 26\nBo 5, Dan 21\nÅsa 4, Dan 22\nDan 20, Bo 6");
  expect([games[0].players, games[0].points[1]]).toEqual([
    ["Åsa", "Bo", "Cia", "Dan"],
    [0, 0, 26, 0],
  ]);
});

test("two who are level both get the total, and two who always share one are a side", async () => {
  expect((await read("2025-03-14: Åsa & Björn 37, Cecilia 54, David 106")).games).toMatchObject([
    { players: NAMES, points: [[37, 37, 54, 106]] },
  ]);
  const sides = GAME.map(([a, b, c, d]) => `Åsa & Cecilia ${a + c}, Björn och David ${b + d}`).toSpliced(2, 1);
  expect((await read(sides.join("\n"))).games[0].players).toEqual(["Åsa & Cecilia", "Björn & David"]);
});

test("“Saga för David” is Saga, in David's seat", async () => {
  const { games, questions } = await read(
    each((row, _, deal) => line(row).replace("David", deal > 5 ? "Saga för David" : "David")),
  );
  expect([games[0].players, questions]).toMatchObject([[...NAMES, "Saga"], [{ kind: "seat", guess: "for:David" }]]);
});

test("someone whose column ends in noughts, or who is said to have left, is asked about and cannot win meanwhile", async () => {
  const three = [
    [13, 9, 4],
    [20, 6, 0],
    [14, 6, 6],
    [21, 1, 4],
    [19, 5, 2],
    [13, 7, 6],
  ];
  const rows = [GAME[0], GAME[1], ...three.map((row) => [...row, 0])];
  const note = rows.map((row) => tally(row).join(", ")).toSpliced(2, 0, "David gick hem");
  for (const text of [table(rows), table(running(rows)), note.join("\n")]) {
    const { games, questions } = await read(text);
    expect(questions, text).toMatchObject([{ kind: "seat", written: "David", deal: 3, guess: "left" }]);
    expect(games[0].lines[2]).toMatchObject({ type: "leave", goes: games[0].players.indexOf("David") });
    const stayed = await read(text, { answers: { [questions[0].id]: "played" } });
    expect(stayed.games[0].lines.map(({ type }) => type)).toEqual(rows.map(() => "deal"));
  }
});

test("the names written again on a new page part no game unasked", async () => {
  const game = [...GAME.slice(0, 8), [0, 25, 1, 0]];
  const { games, questions } = await read(table(game.toSpliced(5, 0, NAMES)));
  expect([games, questions]).toMatchObject([[clean(game)], [{ kind: "row", guess: "nothing" }]]);
});

test("a result under another game's name is left out, and asked about", async () => {
  const blocks = [
    ["Hjärter", RESULT],
    ["Plump", [85, 110, 62, 55]],
    ["Hjärter", TOTALS],
  ];
  const { games, questions } = await read(
    blocks.map(([name, totals], day) => `${name} 2025-03-1${day}\n${told(totals).join("\n")}`).join("\n\n"),
  );
  expect([games.map(({ points }) => points[0]), questions]).toMatchObject([
    [RESULT, TOTALS],
    [{ cause: "other-game", guess: "leave-out" }],
  ]);
});

test.each([[[5, 3, 1, 0]], [[1, 0, 0, 0]]])("%j in every row, in any order, is places", async (awards) => {
  const rows = [0, 1, 2].map((turn) => [`2025-03-1${turn}`, ...awards.slice(turn), ...awards.slice(0, turn)]);
  await expect(read([["Datum", ...NAMES], ...rows])).rejects.toThrow("no-scores");
});

test.each([
  [`14 mars 2024\n${line(RESULT)}\nPåsk 2025: ${line(TOTALS)}`, ["2024-03-14", null]],
  [`14 March 2024\n${line(RESULT)}\nNext day: ${line(TOTALS)}`, ["2024-03-14", null]],
  [`14 mars 2024\n${line(RESULT)}\nRevansch: ${line(TOTALS)}`, ["2024-03-14", "2024-03-14"]],
  [
    csv([
      ["Datum", ...NAMES],
      ["2024-03-14", ...RESULT],
      ["Påsk", ...TOTALS],
    ]),
    ["2024-03-14", null],
  ],
  [`NYE 2024\n${table(GAME)}`, ["2024-12-31"]],
  [`Julafton24\n${table(GAME)}`, ["2024-12-24"]],
])("the dates in %j", async (text, dates) => {
  expect((await read(text)).games.map(({ date }) => date)).toEqual(dates);
});

test.each([
  ["7:30 p.m.", "19:30"],
  ["12:30 a.m.", "00:30"],
  ["12 a.m.", "00:00"],
])("%s is %s", async (written, time) => {
  expect((await read(`15 March 2025, ${written}\n${table(GAME)}`)).games[0].time).toBe(time);
});

test.each([[["Anna 1", "Anna 2", "Per", "Ola"]], [["Spelare 1", "Spelare 2", "Spelare 3", "Spelare 4"]]])(
  "%j are names, though they end in numbers",
  async (names) => {
    const pairs = (row, sign) => names.map((name, seat) => name + sign + row[seat]);
    for (const text of [
      each((row) => pairs(row, ": ").join(", ")),
      each((row) => pairs(row, ": ").join("\n"), "\n\n"),
      names.map((name, seat) => `${name}: ${each((row) => row[seat], ", ")}`).join("\n"),
      csv([names, ...GAME], " "),
    ])
      expect(essence(await read(text)), text).toEqual([clean(GAME, names)]);
  },
);

test("someone whose lists begin with 1 and with 2 is one person", async () => {
  const games = [GAME.slice(5), GAME.slice(3)];
  const lists = games.map((rows) => NAMES.map((name, seat) => `${name} ${rows.map((row) => row[seat]).join(" ")}`));
  expect(essence(await read(lists.map((own) => own.join("\n")).join("\n\n")))).toEqual(
    games.map((rows) => clean(rows)),
  );
});

test.each([[["", "", "slam"]], [["-", "-", "Storslam!", "-"]], [[0, 0, "moon", 0]], [["Cecilia shot the moon"]]])(
  "%j in a table is a moon, unless that has a row of numbers too",
  async (words) => {
    const sheets = [GAME.with(2, words), ...(words.includes(0) ? [] : [GAME.toSpliced(3, 0, words)])];
    for (const rows of sheets) {
      const spreadsheet = await read(table(rows));
      expect([essence(spreadsheet), spreadsheet.questions]).toEqual([[clean()], []]);
    }
  },
);

test.each([";", ",", "\t", " "])("a table with %j and typed notes in one file are both read", async (separator) => {
  const deals = `14 mars 2025\n${csv([NAMES, ...GAME], separator)}`;
  const played = { ...clean(), date: "2025-03-14" };
  for (const [note, points] of [
    [`21 mars 2025: ${line(RESULT)}`, [RESULT]],
    [`21 mars 2025\n${told(RESULT).join("\n")}`, [RESULT]],
    [`21 mars 2025\n${GAME.slice(0, 4).map(line).join("\n")}`, GAME.slice(0, 4)],
  ]) {
    const noted = { ...clean(points), date: "2025-03-21" };
    expect(await read(`${deals}\n${note}`)).toMatchObject({ games: [played, noted], questions: [], skipped: [] });
    expect(await read(`${note}\n\n${deals}`)).toMatchObject({ games: [noted, played], questions: [], skipped: [] });
  }
});

test("a typed line that sums up a table dates it, and is no second game", async () => {
  const { games } = await read(`14 mars 2025: ${line(TOTALS)}\n\n${table(GAME)}`);
  expect(games).toMatchObject([{ ...clean(), date: "2025-03-14" }]);
});

test("typed scores beside a table that the game does not confirm are listed as left out", async () => {
  const { games, skipped } = await read(`${table(GAME)}\n${told([27, 21, 74, 8]).join("\n")}`);
  expect([games.length, skipped.map(({ from }) => from)]).toEqual([1, [12, 13, 14, 15]]);
  expect((await read(`${table(GAME)}\n${told(TOTALS).join("\n")}`)).skipped).toEqual([]);
});
