import { describe, expect, test } from "vitest";
import { clean, essence, GAME, NAMES, read, running, SHORT_GAME, totalsOf, transposed } from "../testing/spreadsheets";
import { workbook } from "../testing/workbooks";

const TABLES = [
  [NAMES, GAME],
  [
    ["Maj", "Jan", "Anna B"],
    [
      [4, 17, 5],
      [0, 25, 1],
      [26, 0, 26],
      [2, 9, 15],
      [16, 10, 0],
      [1, 6, 19],
    ],
  ],
  [
    ["per", "bo", "eva-lena", "dag", "my"],
    [
      [4, 14, 1, 5, 2],
      [0, 3, 22, 1, 0],
      [26, 26, 0, 26, 26],
      [2, 0, 9, 15, 0],
      [16, 5, 0, 0, 5],
    ],
  ],
];
const SIGNS = [" ", ": ", ":", "-", " - ", " – ", "=", " = ", "", " -> ", " → ", "... ", " -", " +", " fick ", "/"];
const PAIRS = [
  ...SIGNS.map((sign) => (name, point) => name + sign + point),
  (name, point) => `${name} (${point})`,
  (name, point) => `${name} ${point}p`,
  (name, point) => `${name}: ${point} poäng`,
  (name, point) => `${name} ★ ${point}`,
  (name, point) => `${point} ${name}`,
  (name, point) => `${point} till ${name}`,
  (name, point) => `${point} - ${name}`,
];
const told = (names, row, pair = PAIRS[0]) => names.map((name, seat) => pair(name, row[seat]));
const tally = (names, row, pair) => told(names, row, pair).filter((_, seat) => row[seat] !== 0);

async function expectGame(text, points, names) {
  const spreadsheet = await read(text).catch((error) => ({ games: [], questions: [error.message] }));
  expect([essence(spreadsheet), spreadsheet.questions], text).toEqual([[clean(points, names)], []]);
}

describe.each(PAIRS.map((pair) => [pair("Åsa", 4), pair]))("%s", (_, pair) => {
  test.each([", ", " ", "; ", " / ", " och ", "\t"])("with %j between, a deal to a line @long", async (between) => {
    for (const [names, points] of TABLES) {
      for (const written of [told, tally]) {
        await expectGame(points.map((row) => written(names, row, pair).join(between)).join("\n"), points, names);
      }
    }
  });

  test.each(["Round #\n", "\nGiv #:\n", "Runde #\n", "\n", "#.\n", ""])(
    "a name to a line, under %j @long",
    async (label) => {
      for (const [names, points] of TABLES) {
        for (const [written, rows] of [
          [told, points],
          [tally, points],
          [told, running(points)],
        ]) {
          const blocks = rows.map((row, deal) => label.replace("#", deal + 1) + written(names, row, pair).join("\n"));
          await expectGame(blocks.join("\n"), points, names);
        }
      }
    },
  );
});

test.each(["Giv #: ", "#. ", "#) ", "Hand # - ", "Tour # ", "- ", "R#: ", "[2025-03-14 19:3#] Bo: "])(
  "%j may lead up to a tally",
  async (lead) => {
    for (const [names, points] of TABLES) {
      const lines = points.map((row, deal) => lead.replace("#", deal + 1) + tally(names, row).join(", "));
      await expectGame(["Hjärter hos mormor", "", ...lines].join("\n"), points, names);
    }
  },
);

test("names may come in any order, a deal may take two lines, and a total may follow", async () => {
  const turned = GAME.map((row, deal) => (deal % 2 ? tally(NAMES, row).reverse() : tally(NAMES, row)).join(" "));
  await expectGame(["Åsa 4 Björn 17 Cecilia 0 David 5", ...turned.slice(1)].join("\n"), GAME, NAMES);
  await expectGame(GAME.map((row) => told(NAMES, row).join(", ").replace(", Cec", "\nCec")).join("\n"), GAME, NAMES);
  await expectGame([...turned, `Summa: ${told(NAMES, totalsOf(GAME))}`].join("\n"), GAME, NAMES);
  await expectGame(GAME.map((row) => tally(NAMES, row, (name, point) => `${name},${point}`)).join("\n"), GAME, NAMES);
});

test("initials will do, the names may be written only once, and lists may share a line or begin with their total", async () => {
  const initials = NAMES.map((name) => name[0]);
  await expectGame(
    GAME.map((row) => tally(initials, row, (name, point) => name + point).join(" ")).join("\n"),
    GAME,
    initials,
  );
  await expectGame(GAME.map((row, deal) => (deal ? row : told(NAMES, row)).join(" ")).join("\n"), GAME, NAMES);
  const lists = (write) => transposed(GAME).map((own, seat) => write(NAMES[seat], own, totalsOf(GAME)[seat]));
  await expectGame(lists((name, own) => `${name}: ${own.join(" ")}`).join("; "), GAME, NAMES);
  await expectGame(lists((name, own, total) => `${name} (${total}): ${own.join(", ")}`).join("\n"), GAME, NAMES);
});

test("a line of numbers that fits nobody is listed as left out", async () => {
  const lines = GAME.map((row) => told(NAMES, row).join(" ")).toSpliced(2, 0, "3 22 1");
  expect(await read(lines.join("\n"))).toMatchObject({ games: [clean()], skipped: [{ from: 3 }] });
});

test("a list is one name's after a line that names the separator, with a remark, and with loose accents", async () => {
  const names = NAMES.with(1, "Åsa-Lisé");
  const lines = transposed(GAME).map((own, seat) => `${names[seat]} ${own.join(", ")}`);
  for (const text of [
    ["sep=,", ...lines],
    lines.map((line) => `${line},checked`),
    lines.map((line) => line.normalize("NFD")),
  ]) {
    await expectGame(text.join("\n"), GAME, names);
  }
});

test("a minus that only some have is kept", async () => {
  const { games } = await read(
    "Åsa -10, Bo 20, Cia 6, Dan 0\nÅsa: 13, Bo: -7, Cia: 5, Dan: 5\nÅsa-4 Bo-1 Cia--9 Dan-20",
  );
  expect(games[0].points).toEqual([
    [-10, 20, 6, 0],
    [13, -7, 5, 5],
    [4, 1, -9, 20],
  ]);
});

describe.each([" ", ": ", " - ", " = ", "\n", ":\n"])("a name, %j and a list", (sign) => {
  test.each([" ", ", ", ",", "; ", "+", " + ", "/", "-", " - ", " | "])("with %j between", async (between) => {
    for (const [names, points] of TABLES) {
      for (const end of [() => "", (own) => ` = ${own.reduce((a, b) => a + b)}`]) {
        const lines = transposed(points).map((own, seat) => names[seat] + sign + own.join(between) + end(own));
        await expectGame(lines.join("\n"), points, names);
      }
    }
  });
});

test("sums that leave out their noughts give the result, and no made-up deals", async () => {
  const lines = transposed(GAME).map((own, seat) => `${NAMES[seat]}: ${own.filter(Boolean).join("+")}`);
  expect((await read(lines.join("\n"))).games).toMatchObject([{ players: NAMES, points: [totalsOf(GAME)] }]);
});

test.each(["\n", "\n\n"])("a cell to a line, with %j between", async (between) => {
  for (const [names, points] of TABLES) {
    const numbered = points.map((row, deal) => [deal + 1, ...row]);
    for (const rows of [
      [names, ...points],
      [["Kortkväll"], names, ...running(points)],
      [["Giv", ...names], ...numbered, ["Summa", ...totalsOf(points)]],
      [names, ...numbered],
      transposed([names, ...points]),
      points.map((row) => transposed([names, row]).flat()),
      points.map((row) => transposed([row, names]).flat()),
    ]) {
      await expectGame(rows.flat().join(between), points, names);
    }
  }
});

test.each(["\u2028", "\u2029", "\v", "\x85"])("%j ends a line", async (end) => {
  for (const between of ["\t", " ", ";"])
    await expectGame([NAMES, ...GAME].map((row) => row.join(between)).join(end), GAME, NAMES);
});

test.each(["#/#", "# / #", "#|#", "# (#)", "#→#", "#=#", "#-#", "#:#"])(
  "points and total as %s, either way round",
  async (cell) => {
    for (const [names, points] of TABLES) {
      for (const [one, other] of [
        [points, running(points)],
        [running(points), points],
      ]) {
        const rows = one.map((row, deal) =>
          row.map((own, seat) => cell.replace("#", own).replace("#", other[deal][seat])),
        );
        for (const between of [",", "\t", "  "])
          await expectGame([names, ...rows].map((row) => row.join(between)).join("\n"), points, names);
      }
    }
  },
);

describe("results", () => {
  const games = [
    [
      ["Ines", "Otto", "Petra", "Ruben", "Saga"],
      [80, 59, 102, 97, 26],
    ],
    [
      ["Ines", "Otto", "Petra"],
      [59, 108, 67],
    ],
    [
      ["Ruben", "Saga", "Maj"],
      [104, 52, 78],
    ],
    [
      ["Saga", "Tom", "Ines", "Otto"],
      [54, 106, 33, 41],
    ],
    [
      ["Petra", "Ruben", "Maj", "Uma", "Vide", "Per"],
      [26, 104, 30, 48, 40, 12],
    ],
  ];
  const expected = games.map(([players, totals]) => ({ players, points: [totals], date: "2025-03-14" }));

  test.each(["2025-03-14: ", "14 mars 2025 ", "March 14, 2025 - ", "14/3 2025 hos Bo: ", "2025-03-14;"])(
    "for three to six stay apart after %j",
    async (lead) => {
      for (const pair of PAIRS) {
        const text = games.map(([names, totals]) => lead + told(names, totals, pair).join(", ")).join("\n");
        expect(await read(text), text).toMatchObject({ games: expected, questions: [] });
      }
    },
  );

  test("with a name to a line stay apart", async () => {
    const blocks = games.map(([names, totals]) => ["2025-03-14", ...told(names, totals, PAIRS[1])].join("\n"));
    expect(await read(blocks.join("\n\n"))).toMatchObject({ games: expected, questions: [] });
    const rows = games
      .slice(0, 4)
      .flatMap(([names, totals]) => names.map((name, seat) => ["2025-03-14", name, totals[seat]]));
    expect((await read([["Datum", "Namn", "Poäng"], ...rows])).games).toMatchObject(expected.slice(0, 4));
  });

  test("keep a fifth player who first comes far down", async () => {
    const lines = [...Array(150).fill(games[3]), games[0]].map(([names, totals]) => told(names, totals).join(", "));
    expect((await read(lines.join("\n"))).games.at(-1).players).toEqual(games[0][0]);
  });
});

test("titles part a tally into games, each with its date and its people", async () => {
  const others = NAMES.with(3, "Eva");
  for (const between of [", ", "\n"]) {
    const lines = (names, points) => points.map((row) => tally(names, row).join(between));
    const text = [
      "14 mars 2025",
      ...lines(NAMES, GAME),
      "",
      "21 mars 2025",
      ...lines(others, [...SHORT_GAME, ...GAME.slice(3)]),
    ];
    expect(await read(text.join("\n"))).toMatchObject({
      games: [
        { ...clean(), date: "2025-03-14" },
        { ...clean([...SHORT_GAME, ...GAME.slice(3)], others), date: "2025-03-21" },
      ],
      questions: [],
    });
  }
});

test("a note typed into a workbook reads the same", async () => {
  for (const row of [(cells) => cells, (cells) => [cells.join(", ")]]) {
    await expectGame(await workbook({ One: GAME.map((deal) => row(tally(NAMES, deal))) }), GAME, NAMES);
  }
});

test.each(["# ★", "🏆 #", "#*", "#.", "# 👑", "⭐️#⭐️", "# (🏆)", "# (vinnare)"])(
  "%s is the name alone",
  async (marked) => {
    const names = NAMES.with(1, marked.replace("#", NAMES[1]));
    for (const between of [";", " "].slice(0, marked.includes("(") ? 1 : 2)) {
      await expectGame([names, ...GAME].map((row) => row.join(between)).join("\n"), GAME, NAMES);
      await expectGame(
        transposed([names, ...GAME])
          .map((row) => row.join(between))
          .join("\n"),
        GAME,
        NAMES,
      );
    }
    await expectGame(
      [["Namn", "Poäng"], ...GAME.flatMap((row, deal) => transposed([deal === 4 ? names : NAMES, row]))],
      GAME,
      NAMES,
    );
  },
);

test.each(["Summa", "Total:", "=", "tot."])("%s before the last row of a note moves no points", async (label) => {
  for (const between of [" ", "  ", ",", "\t"]) {
    const lines = (rows) => [NAMES, ...rows].map((row) => row.join(between)).join("\n");
    await expectGame(lines([...GAME, [label, ...totalsOf(GAME)]]), GAME, NAMES);
    await expectGame(lines(GAME.with(2, ["måne", ...GAME[2]])), GAME, NAMES);
  }
});
