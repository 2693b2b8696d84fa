import type { Page } from "@playwright/test";
import { type Game, readGame, summarise } from "../../lib/protocol";
import type { Player } from "../../lib/records";
import { outlineOf } from "../../lib/records/repeats/outline";
import { storedOutline } from "../../lib/storage/queries/outlines";
import { TEST_PHONE } from "../../lib/testing/games";
import { started } from "./loading";

/** Writes raw records straight into the app's database, by table name. The page is left on Home. */
export async function putRecords(page: Page, tables: Record<string, unknown[]>) {
  await page.goto("./");
  await started(page);
  await page.getByRole("link", { name: /^(New game|Nytt parti)/ }).waitFor();
  await page.evaluate(async (json) => {
    const tables = JSON.parse(json);
    const request = indexedDB.open("svarta-maja");
    await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
    const transaction = request.result.transaction(Object.keys(tables), "readwrite");
    for (const name of Object.keys(tables))
      for (const record of tables[name]) transaction.objectStore(name).put(record);
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    request.result.close();
  }, JSON.stringify(tables));
}

/** Stores games, made with `lib/testing/games`, as if they had been played. Go to a page afterwards to see them. */
export async function seed(page: Page, games: Game[], players: Player[]) {
  const opened = games.map((game) => {
    const open = readGame(game);
    if (!open.ok) throw new Error(`Cannot seed ${game.id}: ${JSON.stringify(open.error)}`);
    return open.value;
  });
  const outlines = opened.map((open) => storedOutline(outlineOf(open)));
  await putRecords(page, { games, summaries: opened.map(summarise), outlines, players });
  // They are this phone's own, so that Undo reaches them.
  await page.evaluate((phone) => localStorage.setItem("svarta-maja:phone", JSON.stringify(phone)), TEST_PHONE);
}
