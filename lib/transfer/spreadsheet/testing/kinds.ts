import { makeRules, scoreGame } from "../../../hearts";
import { dealtBy } from "../../../testing/games";
import { numbered, running, totalsOf, transposed } from "./spreadsheets";

const MEMBERS = "Ines Otto Petra Ruben Saga Tom Uma Vide Åsa Björn Maj Jan Dag Per".split(" ");
const MONTHS = {
  en: "January February March April May June July August September October November December".split(" "),
  sv: "januari februari mars april maj juni juli augusti september oktober november december".split(" "),
};
const HEADINGS = {
  deal: ["Deal", "Hand", "Round", "Giv", "Omgång", "#", "Nr"],
  date: ["Date", "Datum", "Played", "När", "ended_on", "Speldag"],
  table: ["Table", "Bord", "Game", "Parti", "Match"],
  name: ["Player", "Name", "Spelare", "Namn", "Medlem"],
  score: ["Score", "Points", "Poäng", "Resultat", "Total", "Slutpoäng"],
  count: ["Antal givar", "Rounds played", "Deals", "Givar", "Number of hands", "Längd", "Öl", "Turns"],
  year: ["År", "Year", "Årtal", "Anno"],
};
const REMARKS = [
  "Fika",
  "Paus för kaffe nu",
  "coffee break",
  "# Otto: misdeal",
  "Otto gav fel",
  "Paus 10 min",
  "Kaffe och tårta, sedan mer",
  "Ines left the game",
];

/** Everything random about one spreadsheet, from a stream of whole numbers. */
export function chance(next) {
  const pick = (items) => items[next() % items.length];
  const language = pick(["en", "sv"]);
  const month = (m) => MONTHS[language][m - 1];
  const two = (n) => String(n).padStart(2, "0");
  const spell = pick([
    (y, m, d) => `${y}-${two(m)}-${d}`,
    (y, m, d) => `${y}${two(m)}${d}`,
    (y, m, d) => `${d}/${m}/${y}`,
    (y, m, d) => `${m}/${d}/${y}`,
    (y, m, d) => `${d}.${two(m)}.${y}`,
    (y, m, d) => `${d}/${m} ${y}`,
    (y, m, d) => `${d} ${month(m)} ${y}`,
    (y, m, d) => `${month(m).slice(0, 3)} ${d}, ${y}`,
    (y, m, d) => `${y}-${two(m)}-${d} 19:30`,
  ]);
  const spellDay = pick([
    (m, d) => `${d}/${m}`,
    (m, d) => `${d} ${month(m).slice(0, 3)}`,
    (m, d) => `${month(m)} ${d}`,
  ]);
  let dates = 0;
  return {
    pick,
    heading: (role) => pick(HEADINGS[role]),
    names: (count) =>
      MEMBERS.map((name) => [next(), name])
        .sort((a, b) => a[0] - b[0])
        .slice(0, count)
        .map(([, name]) => name),
    date() {
      const [year, m, d] = [2019 + (dates++ % 7), 1 + (next() % 12), 13 + (next() % 15)];
      return { year, iso: `${year}-${two(m)}-${d}`, written: spell(year, m, d), day: spellDay(m, d) };
    },
    game(players = 4) {
      const rules = makeRules("classic", players, { ties: "shared" });
      const deals = Array.from({ length: 40 }, () => dealtBy(rules, () => next() % players));
      return scoreGame(rules, deals).value.rows.flatMap((row) => (row.counted ? [row.points] : []));
    },
  };
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function club(c) {
  const [tables, size] = [c.pick([1, 2, 3]), c.pick([3, 4, 4, 4])];
  const members = c.names(tables * size + c.pick([0, 1, 2]));
  const games = times(c.pick([2, 3]), () => {
    const [date, present] = [c.date(), c.names(14).filter((name) => members.includes(name))];
    return times(tables, (table) => ({
      date,
      table: table + 1,
      players: present.slice(table * size, (table + 1) * size),
      totals: totalsOf(c.game(size)),
    }));
  }).flat();
  return {
    members,
    games,
    expected: games.map(({ players, totals, date }) => ({ players, points: [totals], date: date.iso })),
  };
}

function sheet(c, names, points) {
  const rows = c.pick([points, running(points)]);
  return c.pick([
    [names, ...rows],
    [[c.heading("deal"), ...names], ...numbered(rows)],
  ]);
}

function titled(c, title, below = false) {
  const [names, games] = [c.names(4), times(c.pick([1, 2, 3]), () => ({ points: c.game(), date: c.date() }))];
  const rows = games.flatMap(({ points, date }, index) => {
    const [own, words] = [sheet(c, names, points), title(date, index)];
    return below ? [...own, [words], []] : [[words], ...own, []];
  });
  return { rows, games, expected: games.map(({ points, date }) => ({ players: names, points, date: date.iso })) };
}

/** Kinds of spreadsheet that people keep, each as rows and the games in them. Those marked `spaced` also part by spaces. */
export const KINDS = {
  "members across"(c) {
    const { members, games, expected } = club(c);
    const [away, extra] = [c.pick(["", "", "-", "x"]), c.pick([0, 1])];
    const rows = games.map(({ date, table, players, totals }) => [
      date.written,
      table,
      ...members.map((name) => totals[players.indexOf(name)] ?? away),
      ...times(extra, () => 7 + (totals[0] % 6)),
    ]);
    const inOrder = ({ players, points, date }) => {
      const own = members.filter((name) => players.includes(name));
      return { players: own, points: [own.map((name) => points[0][players.indexOf(name)])], date };
    };
    return {
      rows: [[c.heading("date"), c.heading("table"), ...members, ...times(extra, () => c.heading("count"))], ...rows],
      expected: expected.map(inOrder),
    };
  },
  "a row per result"(c) {
    const { games, expected } = club(c);
    const [once, placed] = [c.pick([false, true]), c.pick([0, 1])];
    const rows = games.flatMap(({ date, table, players, totals }) =>
      players.map((name, seat) => [
        ...(once && seat > 0 ? ["", ""] : [date.written, table]),
        name,
        totals[seat],
        ...times(placed, () => 1 + totals.filter((total) => total < totals[seat]).length),
      ]),
    );
    return {
      rows: [
        [
          ...["date", "table", "name", "score"].map(c.heading),
          ...times(placed, () => c.pick(["Plats", "Rank", "Pos"])),
        ],
        ...rows,
      ],
      expected,
    };
  },
  "names and scores in pairs"(c) {
    const { games, expected } = club(c);
    const [name, score, number] = [c.heading("name"), c.heading("score"), c.pick([(n) => ` ${n}`, (n) => n, () => ""])];
    const headings = games[0].players.flatMap((_, seat) => [name + number(seat + 1), score + number(seat + 1)]);
    const rows = games.map(({ date, table, players, totals }) => [
      date.written,
      table,
      ...players.flatMap((player, seat) => [player, totals[seat]]),
    ]);
    return { rows: [[c.heading("date"), c.heading("table"), ...headings], ...rows], expected };
  },
  "results with a year and a count"(c) {
    const [names, games] = [c.names(c.pick([3, 4, 5])), times(c.pick([2, 3, 6]), () => c.date())];
    const played = games.map(() => c.game(names.length));
    const rows = games.map(({ year, day }, index) => [year, day, played[index].length, ...totalsOf(played[index])]);
    const expected = games.map(({ iso }, index) => ({ players: names, points: [totalsOf(played[index])], date: iso }));
    return { rows: [[...["year", "date", "count"].map(c.heading), ...names], ...rows], expected };
  },
  "tables as rows"(c) {
    const [names, games] = [c.names(8), [c.game().slice(0, 5), c.game().slice(0, 5)]];
    const [points, queen, mark] = c.pick([
      ["Points: Deal", "Queen: Deal", "q"],
      ["Giv", "Dam", "x"],
      ["Poäng giv", "Dam giv", 1],
      ["Hand", "Q", "*"],
    ]);
    const rows = games.flatMap((game, table) =>
      transposed(game).map((own, seat) => [
        names[table * 4 + seat],
        table + 1,
        ...own.flatMap((point) => [point, point > 12 ? mark : ""]),
        own.reduce((a, b) => a + b),
      ]),
    );
    const headings = [
      c.heading("name"),
      c.heading("table"),
      ...times(5, (deal) => [`${points} ${deal + 1}`, `${queen} ${deal + 1}`]).flat(),
      "Total",
    ];
    return {
      rows: [headings, ...rows],
      expected: games.map((game, table) => ({ players: names.slice(table * 4, table * 4 + 4), points: game })),
    };
  },
  "a score in parts"(c) {
    const [names, points] = [c.names(4), c.game().filter((deal) => !deal.includes(26))];
    const parts = c.pick([
      ["score_hearts", "score_queen", "tricks"],
      ["Hjärter", "Dam", "Stick"],
      ["Hearts taken", "Queen of spades", "Tricks won"],
      ["heartPts", "qsPts", "nTricks"],
    ]);
    const rows = points.flatMap((deal, index) => {
      const queen = deal.findIndex((point) => point > 12);
      return names.map((name, seat) => [
        index + 1,
        name,
        deal[seat] - (seat === queen ? 13 : 0),
        seat === queen ? 13 : 0,
        seat === queen ? 7 : 2,
      ]);
    });
    return {
      rows: [[c.heading("deal"), c.heading("name"), ...parts], ...rows],
      expected: [{ players: names, points }],
    };
  },
  "dates above, spaced": (c) => titled(c, c.pick([({ written }) => written, ({ written }) => `Hjärter ${written}`])),
  "dates below, spaced": (c) =>
    titled(c, c.pick([({ written }) => written, ({ written }) => `Spelat ${written}`]), true),
  "the year apart from the day, spaced": (c) =>
    titled(
      c,
      c.pick([
        ({ year, day }) => `Julen ${year}, ${day}`,
        ({ year, day }) => `Midsommar ${year} - ${day}`,
        ({ year, day }) => `${day} (hos Bo ${year})`,
      ]),
    ),
  "an undated game, spaced"(c) {
    const words = c.pick(["Påsk 2024", "Easter", "Game 2", "Hos mormor"]);
    const { rows, expected } = titled(c, ({ written }, index) => (index === 1 ? words : `Kväll ${written}`));
    return { rows, expected: expected.map((game, index) => (index === 1 ? { ...game, date: null } : game)) };
  },
  "a remark in a game, spaced"(c) {
    const [names, points] = [c.names(4), c.game()];
    const remark = c.pick([(text) => [[text]], (text) => [[], [text], []], (text) => [text.split(" ")]])(
      c.pick(REMARKS),
    );
    return {
      rows: sheet(c, names, points).toSpliced(c.pick([2, 3, 4]), 0, ...remark),
      expected: [{ players: names, points }],
      mayAsk: true,
    };
  },
  "places under the game, spaced"(c) {
    const [names, points] = [c.names(4), c.game()];
    const totals = totalsOf(points);
    const places = totals.map((own) => 1 + totals.filter((total) => total < own).length);
    return {
      rows: [names, ...c.pick([points, running(points), [...points, totals]]), ...c.pick([[], [[]]]), places],
      expected: [{ players: names, points }],
    };
  },
  "past midnight"(c) {
    const [names, points, timed] = [c.names(4), c.game(), c.pick([true, false])];
    const when = (deal) =>
      (deal < 3 ? "2025-03-14" : "2025-03-15") + (timed ? (deal < 3 ? ` 23:${30 + deal}` : ` 00:${10 + deal}`) : "");
    const rows = c.pick([points, running(points)]).map((row, deal) => [when(deal), ...row]);
    return {
      rows: [[c.heading("date"), ...names], ...rows],
      expected: [{ players: names, points, date: "2025-03-14" }],
    };
  },
};

/** Rows as someone saves them: any separator and letter case, and perhaps a title. */
export function saved(c, rows, spaced = false) {
  const separator = c.pick([",", ";", "\t", "|", ...(spaced ? [" ", " "] : [])]);
  const inCase = c.pick([(text) => text, (text) => text, (text) => text.toUpperCase(), (text) => text.toLowerCase()]);
  const all = [...c.pick([[], [], [["Klubbens protokoll"], []], [["Hearts night at the club"]]]), ...rows];
  const width = separator !== " " && c.pick([true, false]) ? Math.max(...all.map((row) => row.length)) : 0;
  const quoted = (cell) => (separator !== " " && String(cell).includes(separator) ? `"${cell}"` : cell);
  const lines = all.map((row) =>
    times(Math.max(width, row.length), (column) => quoted(row[column] ?? "")).join(separator),
  );
  return { text: inCase(lines.join(c.pick(["\n", "\r\n"]))), inCase };
}
