import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMAT } from "../../format";
import { mergeCopy } from "../../records";
import { fail, ok } from "../../result";
import { backupBytes, FROZEN_BACKUP, testBackup } from "../../testing/backups";
import { testHistory } from "../../testing/history";
import { readBackup } from "..";
import { BACKUP_FORMAT, MAX_BACKUP_MB } from "./backup";

const TEXT = FROZEN_BACKUP.toString();
const WHOLE = JSON.parse(TEXT);
const read = (text: string) => readBackup(Buffer.from(text));
const edited = (fields: object) => JSON.stringify({ ...WHOLE, ...fields });
const anyJson = fc.jsonValue({ stringUnit: "binary", maxDepth: 5 }).map((value) => JSON.parse(JSON.stringify(value)));

test("the file's format has risen with the records'", () => {
  expect(BACKUP_FORMAT).toBeGreaterThanOrEqual(FORMAT);
});

test("any records come back as they were written", async () => {
  const records = fc.array(anyJson, { maxLength: 5 });
  const parts = fc.record({
    games: records,
    players: records,
    evenings: records,
    houseRules: records,
    seasons: records,
  });
  await fc.assert(
    fc.asyncProperty(parts, async (lists) => {
      expect(await readBackup(await backupBytes(lists))).toEqual(ok(testBackup(lists)));
    }),
  );
});

test("5,000 games fit the limit three times over", async () => {
  const history = testHistory(500);
  const bytes = await backupBytes(history);
  expect(bytes.length * 10 * 3).toBeLessThan(MAX_BACKUP_MB * 1024 * 1024);
  expect(await readBackup(bytes)).toEqual(ok(testBackup(history)));
});

test.each([
  ["a byte order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["Windows line ends", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
  ["indentation", Buffer.from(`\n${JSON.stringify(WHOLE, null, "\t")}`)],
  ["its keys in another order", Buffer.from(JSON.stringify(Object.fromEntries(Object.entries(WHOLE).reverse())))],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("a backup saved again with %s reads the same", async (_, bytes) => {
  expect(await readBackup(bytes)).toEqual(ok(testBackup({ ...WHOLE, app: undefined, format: undefined })));
});

describe("a file is refused as", () => {
  test.each([
    ["backup-empty", " \n"],
    ["not-a-backup", "Anna,Bo\n3,23\n"],
    ["not-a-backup", "[1, 2]"],
    ["not-a-backup", '{"name": "package"}'],
    ["not-a-backup", '{"name": "pack'],
    ["not-a-backup", "PK\u0003\u0004"],
    ["backup-damaged", TEXT.replace('"hearts":[', '"hearts":[,')],
    ["backup-damaged", TEXT + TEXT],
    ["backup-damaged", edited({ games: null })],
    ["backup-damaged", edited({ format: "1" })],
    ["backup-damaged", edited({ createdAt: 1e20 })],
    ["backup-damaged", TEXT.replace('"games":[', `"games":[${"[".repeat(9999)}${"]".repeat(9999)},`)],
  ])("%s (%#)", async (kind, text) => {
    expect(await read(text)).toEqual(fail({ kind }));
  });

  test("too new, whatever else has changed", async () => {
    expect(await read('{"app":"svarta-maja","format":99}')).toEqual(fail({ kind: "backup-too-new", format: 99 }));
  });

  test("too large", async () => {
    const bytes = new Uint8Array(MAX_BACKUP_MB * 1024 * 1024 + 1);
    expect(await readBackup(bytes)).toEqual(fail({ kind: "backup-too-large", maxMb: 50 }));
  });

  test("cut off, wherever it ends @long", async () => {
    for (let length = 1; length < FROZEN_BACKUP.length - 1; length += length < 200 ? 1 : 7) {
      expect(await readBackup(FROZEN_BACKUP.subarray(0, length)), `${length}`).toEqual(
        fail({ kind: "backup-cut-off" }),
      );
    }
  });
});

describe("a mutated backup", () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('"\\[]{},:-0123456789')));
  const splice = fc.tuple(fc.nat(FROZEN_BACKUP.length), fc.nat(3), fc.array(byte, { maxLength: 3 }));
  const mutated = fc.array(fc.noBias(splice), { minLength: 1, maxLength: 2 }).map((splices) => {
    const bytes = [...FROZEN_BACKUP];
    for (const [start, count, added] of splices) bytes.splice(start, count, ...added);
    return Uint8Array.from(bytes);
  });

  /** Whatever the copy has become, the game here keeps its deals. */
  function expectNothingLost(stored, copy) {
    const merge = mergeCopy("games", stored, copy);
    if (merge.kind === "changed")
      expect(merge.now.game.log.map(({ id }) => id)).toEqual(expect.arrayContaining(stored.log.map(({ id }) => id)));
    return merge.kind;
  }

  test("is refused with a reason, or merges without loss @long", async () => {
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(mutated, async (bytes) => {
        const backup = await readBackup(bytes);
        if (!backup.ok) return void outcomes.add(backup.error.kind);
        for (const copy of backup.value.games) {
          outcomes.add(expectNothingLost(WHOLE.games.find(({ id }) => id === copy?.id) ?? WHOLE.games[0], copy));
        }
      }),
      { numRuns: 500 },
    );
    expect([...outcomes]).toEqual(
      expect.arrayContaining(["backup-cut-off", "backup-damaged", "copy-unreadable", "changed"]),
    );
  });

  test("with any one value replaced merges without loss @long", () => {
    const value = fc.oneof(
      anyJson,
      fc.integer({ min: -2, max: 14 }),
      fc.constantFrom(1e308, "eventful-2", "__proto__"),
    );
    fc.assert(
      fc.property(fc.constantFrom(...WHOLE.games), fc.noBias(fc.nat()), value, (game, place, replacement) => {
        let values = 0;
        JSON.stringify(game, (_, old) => (values++, old));
        let index = 0;
        const copy = JSON.parse(JSON.stringify(game, (_, old) => (index++ === place % values ? replacement : old)));
        expectNothingLost(game, copy);
      }),
      { numRuns: 1500 },
    );
  });
});

test("a backup that an editor saved as Windows-1252 keeps its letters", async () => {
  const text = TEXT.replace("❄", "");
  expect(await readBackup(Buffer.from(text, "latin1"))).toEqual(await read(text));
});
