import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { passAt } from "../hearts";
import { readGame, summarise, undoSteps } from "../protocol";
import { act } from "../protocol/testing/play";
import { ok } from "../result";
import { dump, newBrowser, newTab, openNatively, valueOf } from "../storage/testing/browser";
import frozenDatabase from "../storage/testing/database-version-1.json";
import { readBackup, readLink, readSheet, writeLink } from "../transfer";

// Seeded games with forks, answers, undos and continued tables. The first release's own code played, exported and
// scored them. If a test here fails, mend the reader: never edit the file.
const { backup, results } = JSON.parse(
  readFileSync(new URL("../storage/testing/games-format-1.json.txt", import.meta.url), "utf8"),
);
const { games } = JSON.parse(backup);
const WANTED = Object.fromEntries(results.map(({ id, result }) => [id, result]));
const bytes = (text) => new TextEncoder().encode(text);

beforeEach(newBrowser);

function resultOf({ state }) {
  const { position, deals, status, winners } = state;
  const { undo, redo } = undoSteps(state, "any phone");
  return {
    totals: position.totals,
    seating: position.seating,
    dealer: position.dealer,
    pass: passAt(position),
    deals,
    status,
    winners,
    lines: state.lines.map(({ id }) => id),
    branches: state.branches.map(({ tip }) => tip),
    undo: undo?.step.id ?? null,
    redo: redo?.step.id ?? null,
  };
}

const resultsOf = (opens) => Object.fromEntries(opens.map((open) => [open.game.id, resultOf(open)]));
const storedResults = async (tab) => resultsOf((await dump(tab)).games.map((game) => valueOf(readGame(game))));

test("their backup restores to the same results", async () => {
  const tab = await newTab();
  valueOf(await tab.restoreBackup(valueOf(await readBackup(bytes(backup)))));
  expect(await storedResults(tab)).toEqual(WANTED);
});

test("their database opens with the same results, and on the same shelves", async () => {
  const records = { games, summaries: results.map(({ summary }) => summary) };
  const old = await openNatively(frozenDatabase.version, (db) => {
    for (const [name, { indexes }] of Object.entries(frozenDatabase.tables)) {
      const store = db.createObjectStore(name, { keyPath: "id" });
      for (const index of indexes) store.createIndex(Array.isArray(index) ? `[${index.join("+")}]` : index, index);
      for (const record of records[name] ?? []) store.put(record);
    }
  });
  old.close();
  const tab = await newTab();
  expect(await tab.checkRecords()).toEqual(ok([]));
  expect(await storedResults(tab)).toEqual(WANTED);
  expect(games.map((game) => summarise(valueOf(readGame(game))).shelf)).toEqual(
    records.summaries.map(({ shelf }) => shelf),
  );
});

test("their links open", () => {
  expect(resultsOf(results.map(({ link }) => valueOf(readLink(link))))).toEqual(WANTED);
});

test("their CSV files are read as they were", async () => {
  for (const { csv, imported } of results) {
    const read = await readSheet(bytes(csv), { today: "2026-12-31" });
    expect(read.ok ? read.value.games : read.error.kind).toMatchObject(imported);
  }
});

test("they can be played on in format 2, and passed on by link", () => {
  const settled = games.map((game) => valueOf(readGame(game))).filter(({ state }) => state.branches.length === 0);
  expect(settled.length).toBeGreaterThan(10);
  for (const open of settled) {
    const on = act(open, { type: "record", row: { adjust: open.state.keys.map(() => 0) } });
    expect(resultOf(on).lines.slice(0, -1)).toEqual(WANTED[open.game.id].lines);
    expect(resultOf(on).totals).toEqual(WANTED[open.game.id].totals);
    expect(resultOf(valueOf(readLink(valueOf(writeLink(on.game)))))).toEqual(resultOf(on));
  }
});
