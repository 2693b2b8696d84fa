import { expect } from "@playwright/test";
import type { Phone } from "./phones";
import type { Table } from "./table";

/** Makes a group, with all of the phone's loose games or those with one player, and stays on its page. */
export async function createGroup(phone: Table, name: string, { bring = false as boolean | string, as = "" } = {}) {
  const { page } = phone;
  await page.goto("groups/");
  await phone.tap("New group");
  await page.getByRole("textbox", { name: "Group name" }).fill(name);
  if (typeof bring === "string") await page.getByLabel("Show games").selectOption({ label: `With ${bring}` });
  if (bring) await page.getByRole("checkbox").first().check();
  await phone.tap("Create group");
  await page.getByRole("heading", { name }).waitFor();
  if (as) await page.getByRole("radio", { name: as }).check();
}

export async function openGroup({ page }: Table, name: string) {
  await page.goto("groups/");
  await page.getByRole("link", { name: new RegExp(`^${name}`) }).click();
  await page.getByRole("heading", { name }).waitFor();
}

/** The invitation on a group's page. */
export async function invitation({ page }: Phone, { watchOnly = false } = {}) {
  const invite = page.getByRole("button", { name: "Invite", exact: true });
  if ((await invite.getAttribute("aria-expanded")) === "false") await invite.click();
  await page.getByRole("switch", { name: /^Watch only/ }).setChecked(watchOnly);
  return page.getByRole("textbox", { name: "Invite link" }).inputValue();
}

export async function joinGroup(phone: Phone, link: string, as = "") {
  await phone.page.goto(link);
  if (as) await phone.page.getByRole("radio", { name: as }).check();
  await phone.tap("Join");
  await expect(phone.page).toHaveURL(/\/groups\/\?id=[\w-]+$/);
}

export async function expectSays({ page }: Table, words: string | RegExp) {
  await expect(page.getByText(words).first()).toBeVisible({ timeout: 45_000 });
}

/** Opens the game that Home offers first. */
export async function continueGame(phone: Table, words: RegExp) {
  await phone.page.goto("./");
  await phone.page.getByRole("link", { name: words }).first().click();
  await expect(phone.page).toHaveURL(/\/game\//);
}

/** All that a phone has stored, as text. */
export function stored({ page }: Table) {
  return page.evaluate(async () => {
    const result = (request: IDBRequest) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = (await result(indexedDB.open("svarta-maja"))) as IDBDatabase;
    const names = [...db.objectStoreNames];
    const records = await Promise.all(names.map((name) => result(db.transaction(name).objectStore(name).getAll())));
    db.close();
    return JSON.stringify([records, localStorage]);
  });
}
