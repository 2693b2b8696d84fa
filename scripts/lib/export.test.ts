import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { flattenPrefetchFiles } from "./export.js";
import { filesUnder } from "./files.js";

const WRITTEN_AND_WANTED = [
  ["game/__next.game/__PAGE__.txt", "game/__next.game.__PAGE__.txt"],
  ["players/one/__next.players/one.txt", "players/one/__next.players.one.txt"],
  ["players/one/__next.players/one/__PAGE__.txt", "players/one/__next.players.one.__PAGE__.txt"],
  ["__next.!KGhvbWUp/__PAGE__.txt", "__next.!KGhvbWUp.__PAGE__.txt"],
  ["game/__next._tree.txt", "game/__next._tree.txt"],
  ["_next/static/chunks/main.js", "_next/static/chunks/main.js"],
] as const;

test("prefetch files written on Windows move to where the router asks for them, and other files stay", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "svarta-maja-export-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [written] of WRITTEN_AND_WANTED) {
    mkdirSync(path.dirname(path.join(folder, written)), { recursive: true });
    writeFileSync(path.join(folder, written), written);
  }

  flattenPrefetchFiles(folder);

  expect(Object.fromEntries(filesUnder(folder).map((file) => [readFileSync(file, "utf8"), file]))).toEqual(
    Object.fromEntries(WRITTEN_AND_WANTED.map(([written, wanted]) => [written, path.join(folder, wanted)])),
  );
  expect(existsSync(path.join(folder, "game/__next.game"))).toBe(false);
});
