import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { makeRules } from "../../lib/hearts";
import type { Game } from "../../lib/protocol";
import { testGame } from "../../lib/testing/games";
import { writeLink } from "../../lib/transfer/link/link";
import { valueOf } from "../../lib/transfer/link/testing/link-games";
import { expect } from "./test";

export const LONG_NAMES = [
  "W".repeat(40),
  "Anna-Karin Bergström af Västra Götalandet".slice(0, 40),
  "Anna",
  "<b>Bo</b>",
  "",
  "Åke",
];

/** Six players, the longest names, and three-digit and negative totals. */
export const CROWDED_GAME = testGame({
  id: "crowded",
  names: LONG_NAMES,
  rules: makeRules("classic", 6, { target: 500 }),
  play: [
    "1 2Q 3 4 2 1",
    { adjust: [-120, 0, 0, 0, 0, 0], note: "Revoke" },
    "0 0 13Q 0 0 0",
    { written: [0, 480, 100, 0, 220, 0] },
  ],
});

export const linkTo = (game: Game) => `shared/#${valueOf(writeLink(game))}`;

/** What a camera would read off the screen. */
export async function scanScreen(page: Page) {
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeInViewport({ ratio: 1 });
  const { data, width, height } = PNG.sync.read(await page.screenshot({ animations: "disabled" }));
  const code = jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" });
  if (!code) throw new Error("No readable QR code on the screen");
  return code.data;
}

export async function stored(page: Page, table: "games" | "players") {
  const json = await page.evaluate(async (table) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    if ((await indexedDB.databases()).length === 0) return "[]";
    const db = await done(indexedDB.open("svarta-maja"));
    const records = await done(db.transaction(table).objectStore(table).getAll());
    db.close();
    return JSON.stringify(records);
  }, table);
  return JSON.parse(json);
}

/** Reads the clipboard as a person does: by pasting. */
export async function pasted(page: Page) {
  await page.goto("shared/");
  const field = page.getByRole("textbox", { name: "Link" });
  await field.press("ControlOrMeta+v");
  return field.inputValue();
}
