import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";

/** Taps a button that downloads a backup, and gives the file. */
export async function downloadBackup(page: Page, name = /^Download backup/) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name }).last().click();
  return { name: (await download).suggestedFilename(), buffer: await readFile(await (await download).path()) };
}

export async function chooseBackup(page: Page, buffer: Buffer) {
  await page.getByLabel(/^Restore from a backup/).setInputFiles({ name: "backup.json", mimeType: "", buffer });
}

export async function confirmRestore(page: Page) {
  await page.getByRole("button", { name: "Restore", exact: true }).click();
  await expect(page.getByRole("heading", { name: "The backup has been restored" })).toBeVisible();
}

export async function eraseAll(page: Page) {
  await page.getByRole("button", { name: "Erase all data" }).click();
  await page.getByRole("switch", { name: "I know that this cannot be undone" }).check();
  await page.getByRole("button", { name: "Erase everything" }).click();
}
