import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { range } from "../../lists";
import { readGame } from "../../protocol";
import { gameOf, planGame } from "./preview/plan";
import {
  attempt,
  clean,
  csv,
  essence,
  GAME,
  LAYOUTS,
  NAMES,
  numbered,
  read,
  running,
  sample,
  SHORT_GAME,
  totalsOf,
} from "./testing/spreadsheets";
import { withCell, withXml, workbook } from "./testing/workbooks";

const ROWS = [["Deal", ...NAMES], ...numbered(GAME), ["Total", ...totalsOf(GAME)]];
const refusal = async (spreadsheet) => (await attempt(spreadsheet)).error;
const utf16 = (text) => Buffer.from(text, "utf16le");
const oneByte = (high) => (text) => Uint8Array.from(text, (letter) => high[letter] ?? letter.charCodeAt(0));

test.each(
  Object.entries({
    "UTF-8": (text) => Buffer.from(text),
    "UTF-8 with a mark": (text) => Buffer.from("\ufeff" + text),
    "UTF-8 with loose accents": (text) => Buffer.from(text.normalize("NFD")),
    "UTF-16": (text) => utf16("\ufeff" + text),
    "big-endian UTF-16": (text) => utf16("\ufeff" + text).swap16(),
    "Mac Roman": oneByte({ "–": 0xd0, Å: 0x81, ö: 0x9a }),
  }),
)("%s, with any separator and line end", async (_, encode) => {
  for (const separator of [",", ";", "\t"]) {
    for (const end of ["\n", "\r\n", "\r"]) {
      const text = csv(LAYOUTS["dashes for nothing"](NAMES, GAME), separator).replaceAll("\n", end);
      expect(essence(await read(encode(text)))).toEqual([clean()]);
    }
  }
});

test("Windows-1252 reads the same with any separator and line end, or asks where the file was saved", async () => {
  const asked = [];
  for (const separator of [",", ";", "\t"]) {
    for (const end of ["\n", "\r\n", "\r"]) {
      const file = oneByte({ "–": 0x96 })(
        csv(LAYOUTS["dashes for nothing"](NAMES, GAME), separator).replaceAll("\n", end),
      );
      const asks = (await read(file)).questions.some(({ kind }) => kind === "encoding");
      if (asks) asked.push(separator + end);
      expect(essence(await read(file, { answers: asks ? { encoding: "windows-1252" } : {} }))).toEqual([clean()]);
    }
  }
  // As Excel on Windows saves it.
  expect(asked).not.toContain(";\r\n");
});

test("UTF-16 without a mark is read once that encoding is chosen", async () => {
  const file = utf16(csv(LAYOUTS["dashes for nothing"](NAMES, GAME), ";"));
  expect(essence(await read(file, { answers: { encoding: "utf-16le" } }))).toEqual([clean()]);
});

test("a long file with quoted line ends is read whole @long", async () => {
  const rows = [
    ["Game", ...NAMES, "Note"],
    ...Array.from({ length: 400 }, (_, game) => GAME.map((row) => [game + 1, ...row, '"two\nlines"'])).flat(),
  ];
  expect(essence(await read(rows))).toEqual(Array(400).fill(clean()));
});

test("games that only their totals part are all read, however many", async () => {
  expect(essence(await read([NAMES, ...Array(200).fill(running(GAME)).flat()]))).toEqual(Array(200).fill(clean()));
});

test("when the reader gives up on a tab, it says from where", async () => {
  const { games, skipped } = await read(csv([NAMES, ...GAME]) + "milk,bread,tea\n1,2,3\n".repeat(400));
  expect([games.length, skipped.at(-1).to]).toEqual([1, 810]);
});

describe("a workbook", () => {
  test("gives the games of every tab, with real dates, and passes over a tab that sums them up", async () => {
    const spreadsheet = await read(
      await workbook({
        Läsmig: [["Våra partier"]],
        Översikt: [
          ["Parti", ...NAMES],
          [1, ...totalsOf(GAME)],
        ],
        Jul: [["Datum", ...NAMES], ...GAME.map((row) => [new Date(Date.UTC(2026, 2, 4)), ...row])],
        "5 maj 2025": LAYOUTS["players as rows"](NAMES, running(SHORT_GAME), totalsOf(SHORT_GAME)),
        Inköp: [
          ["Vara", "Pris", "Antal"],
          ["Kaffe", 89, 2],
          ["Kortlek", 35, 1],
        ],
      }),
    );
    expect(essence(spreadsheet)).toEqual([clean(), clean(SHORT_GAME)]);
    expect(spreadsheet.games.map((game) => game.date)).toEqual(["2026-03-04", "2025-05-05"]);
    expect(spreadsheet).toMatchObject({ questions: [], skipped: [{ tab: "Inköp", from: 2, to: 3 }] });
  });

  test("gives a formula's saved value, and marks one that failed", async () => {
    let bytes = await workbook({ Sheet1: ROWS });
    bytes = withCell(bytes, "C2", '<c r="C2"><f>26-B2-D2-E2</f><v>16.999999999999996</v></c>');
    bytes = withCell(bytes, "B3", '<c r="B3" t="e"><f>X!A1</f><v>#REF!</v></c>');
    expect((await read(bytes)).games).toMatchObject([{ points: GAME, doubtful: [2] }]);
  });

  test("may have a tab that is only a chart", async () => {
    const parts = unzipSync(await workbook({ Sheet1: ROWS }));
    const change = (name, end, added) => (parts[name] = strToU8(strFromU8(parts[name]).replace(end, added + end)));
    const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet";
    change("xl/workbook.xml", "</sheets>", '<sheet name="Diagram" sheetId="9" r:id="rId99"/>');
    change(
      "xl/_rels/workbook.xml.rels",
      "</Relationships>",
      `<Relationship Id="rId99" Type="${type}" Target="chartsheets/sheet1.xml"/>`,
    );
    expect(essence(await read(zipSync({ ...parts, "xl/chartsheets/sheet1.xml": strToU8("<chartsheet/>") })))).toEqual([
      clean(),
    ]);
  });

  test("may be formatted to its last cell, but not filled there", async () => {
    const bytes = await workbook({ Sheet1: ROWS });
    const far = (cell) =>
      withXml(bytes, (xml) => xml.replace("</sheetData>", `<row r="1048576">${cell}</row></sheetData>`));
    expect(essence(await read(far('<c r="XFD1048576" s="0"/>')))).toEqual([clean()]);
    expect((await refusal(far('<c r="XFD1048576"><v>1</v></c>'))).kind).toBe("too-many-cells");
  });

  test("that unpacks to too much is refused, whatever it says of its size @long", async () => {
    const honest = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(51 * 2 ** 20) }, { level: 1 }));
    const lying = Buffer.from(honest);
    lying.writeUInt32LE(100, 22);
    lying.writeUInt32LE(100, lying.lastIndexOf("PK\x01\x02") + 24);
    for (const bytes of [honest, lying])
      expect(await refusal(bytes)).toEqual({ kind: "too-large-unpacked", max: 50 * 2 ** 20 });
  });

  test("that is cut off, or has a byte changed, is refused or reads the same @long", async () => {
    const bytes = withXml(await workbook({ Sheet1: ROWS }), (xml) => xml);
    expect(await refusal(bytes.subarray(0, -40))).toEqual({ kind: "damaged-workbook" });
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(7), async (index, bit) => {
        const result = await attempt(bytes.with(index, bytes[index] ^ (1 << bit)));
        if (result.ok) expect(essence(result.value)).toEqual([clean()]);
        else expect(result.error.kind).toMatch(/damaged-workbook|other-format|too-large-unpacked/);
      }),
      { numRuns: 100 },
    );
  });
});

describe("an OpenDocument spreadsheet", () => {
  const cell = (value) =>
    typeof value === "number"
      ? `<table:table-cell office:value-type="float" office:value="${value}"/>`
      : value.startsWith("<")
        ? value
        : `<table:table-cell office:value-type="string"><text:p>${value}</text:p></table:table-cell>`;
  const formatted = '<table:table-cell table:style-name="ce1" table:number-columns-repeated="16000"/>';
  const row = (cells, times = 1) =>
    `<table:table-row table:number-rows-repeated="${times}">${cells.map(cell).join("")}</table:table-row>`;
  const ods = (rows, type = "spreadsheet") =>
    zipSync({
      mimetype: strToU8(`application/vnd.oasis.opendocument.${type}`),
      "content.xml": strToU8(
        `<office:document-content><office:body><office:spreadsheet><table:table table:name="Jul">${rows}</table:table></office:spreadsheet></office:body></office:document-content>`,
      ),
    });

  test("gives dates and times, and rows that are grouped, repeated or formatted to the last cell", async () => {
    const when = [
      '<table:table-cell office:value-type="date" office:date-value="2025-03-04"/>',
      '<table:table-cell office:value-type="time" office:time-value="PT19H30M00S"/>',
    ];
    const deals = GAME.map((points, deal) => row([...when, ...points, formatted], deal === 0 ? 2 : 1)).join("");
    const rows = `<table:table-header-rows>${row(["Datum", "Tid", ...NAMES])}</table:table-header-rows><table:table-row-group>${deals}</table:table-row-group>${row([formatted], 1_000_000)}`;
    expect((await read(ods(rows))).games).toMatchObject([
      { ...clean([GAME[0], ...GAME]), date: "2025-03-04", time: "19:30" },
    ]);
  });

  test("has the limits of any workbook, and a text document is none @long", async () => {
    expect((await refusal(ods(row([formatted, 1], 1000)))).kind).toBe("too-many-cells");
    expect((await refusal(ods(" ".repeat(51 * 2 ** 20)))).kind).toBe("too-large-unpacked");
    expect((await refusal(sample("misread/open-document.ods").subarray(0, -40))).kind).toBe("damaged-workbook");
    expect(await refusal(ods("", "text"))).toEqual({ kind: "other-format", format: "other-zip" });
  });
});

test.each([
  ["nothing", "", { kind: "empty" }],
  ["bare separators", ";;;\n;;;\n", { kind: "empty" }],
  ["a header alone", [ROWS[0]], { kind: "no-scores" }],
  ["a shopping list", "item,price,count\nmilk,12,2\nbread,30,1\n", { kind: "no-scores" }],
  ["accounts", "year,sales,cost\n2024,5400,3000\n2025,6100,3300\n", { kind: "no-scores" }],
  ["measurements", "x,y\n1,2\n3,4\n5,9\n", { kind: "no-scores" }],
  ["over 5 MB", new Uint8Array(5 * 2 ** 20 + 1), { kind: "too-large", max: 5 * 2 ** 20 }],
  ["one endless row", "1,".repeat(20_000), { kind: "too-many-cells" }],
  [
    "10,000 columns",
    [range(10_000).map((column) => `P${column}`), Array(10_000).fill(3)],
    { kind: "too-many-columns", max: 1000 },
  ],
  ["501 deals", [NAMES, ...Array(501).fill(GAME[0])], { kind: "too-many-deals", max: 500 }],
  ["5,000 deals", [NAMES, ...Array(5000).fill(GAME[0])], { kind: "too-many-deals" }],
  ["too many rows", "1\n".repeat(300_001), { kind: "too-many-rows" }],
  [
    "eleven players",
    [[..."ABCDEFGHIJK"], [13, 1, 2, 3, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 16]],
    { kind: "too-many-players", players: 11, max: 10 },
  ],
  ["a name of 41 characters", [NAMES.with(0, "n".repeat(41)), ...GAME], { kind: "name-too-long", max: 40 }],
  ["an old workbook", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), { kind: "other-format", format: "old-excel" }],
  ["another program's zip", zipSync({ "content.xml": strToU8("<a/>") }), { kind: "other-format", format: "other-zip" }],
  ["a picture", Uint8Array.from({ length: 999 }, (_, index) => index * 37), { kind: "other-format", format: "binary" }],
  ["a backup", '{"format":1,"games":[]}', { kind: "other-format", format: "backup" }],
])("%s is refused", async (_, spreadsheet, error) => {
  expect(await refusal(spreadsheet)).toMatchObject(error);
});

test("500 deals and names of 40 characters are not", async () => {
  const names = NAMES.with(0, "👨‍👩‍👧".repeat(40));
  expect(essence(await read([names, ...Array(500).fill(GAME[0])]))).toEqual([clean(Array(500).fill(GAME[0]), names)]);
});

test("a mangled spreadsheet is refused with a reason, or gives games that can be stored with the points shown @long", async () => {
  const originals = [
    ...Object.values(LAYOUTS).flatMap((layout) =>
      [GAME, running(GAME)].map((rows) => csv(layout(NAMES, rows, totalsOf(GAME)))),
    ),
    ...Array(10).fill(sample("export-1-en.csv").toString()),
    sample("one-row-per-player.csv").toString(),
  ];
  const junk = fc.constantFrom(
    "",
    ",",
    ",,",
    "\n",
    "\n\n",
    '"',
    "-",
    "0",
    "1",
    "999999",
    "-999999",
    "1e99",
    "\0",
    "Total",
    "Game",
    "Start",
    "Straff",
    "Player",
    "3/4",
    "__proto__",
    "{",
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(12), junk), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...originals), edits, async (original, changes) => {
      const text = changes.reduce(
        (old, [at, cut, put]) => old.slice(0, at % old.length) + put + old.slice((at % old.length) + cut),
        original,
      );
      const result = await attempt(text);
      if (!result.ok) return void expect(result.error.kind).toBeTypeOf("string");
      for (const game of result.value.games) {
        let ids = 0;
        const roster = game.players.map((name) => ({ name, playerId: null }));
        const placing = {
          id: "g",
          roster,
          date: game.date ?? "2026-12-18",
          moment: 1,
          newId: () => `e${ids++}`,
        };
        const { lines } = readGame(gameOf(game, planGame(game), placing)).value.state;
        expect(
          lines.flatMap((line) => (line.type === "row" ? [line.points] : line.type === "carry" ? [line.totals] : [])),
        ).toEqual(game.points);
      }
    }),
    { numRuns: 400 },
  );
});

test("a workbook's column of TRUE and FALSE gives the dealer", async () => {
  const rows = GAME.flatMap((points, deal) =>
    NAMES.map((name, seat) => [deal + 1, name, points[seat], seat === (deal + 2) % 4]),
  );
  const { games } = await read(await workbook({ One: [["Deal", "Player", "Points", "Dealer"], ...rows] }));
  expect(games).toMatchObject([{ points: GAME, firstDealer: 2 }]);
});
