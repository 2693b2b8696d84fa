import type { Page } from "@playwright/test";
import { at } from "../../lib/lists";
import { FRIDAY_EVENING, playerId, testGame } from "../../lib/testing/games";

export const CLUB = "Anna Bo Cecilia David Elsa Filip Greta Hugo Ida Johan Karin Lars Maja Nils".split(" ");
const HOUR = 3_600_000;

/** Makes the evening of the test games tonight. */
export function onFridayEvening(page: Page) {
  return page.clock.install({ time: FRIDAY_EVENING + 3 * HOUR });
}

/** A game that the names finish in this order, so many hours into the evening. */
export function finishedBy(names: string[], hours = 0) {
  const written = names.map((_, place) => (place === names.length - 1 ? 100 : 20 * place + 10));
  return testGame({
    id: `${playerId(at(names, 0))}-${hours}`,
    names,
    play: [{ written }],
    now: FRIDAY_EVENING + hours * HOUR,
  });
}

export const here = (page: Page, name: string) => page.getByRole("checkbox", { name, exact: true });

/** The names at a table of the seating, such as "Table 1" or "Waiting". */
export async function namesAt(page: Page, table: string) {
  const seats = page.getByRole("group", { name: table, exact: true }).getByRole("button");
  await page.getByRole("group", { name: table, exact: true }).waitFor();
  return (await seats.allTextContents()).map((seat) => seat.replace(/deals$/, "").trim());
}

export async function addPeople(page: Page, names: string[]) {
  for (const name of names) {
    await page.getByRole("textbox", { name: "Add someone" }).fill(name);
    await page.keyboard.press("Enter");
    await here(page, name).waitFor();
  }
}

export const tables = (page: Page) => page.getByRole("list", { name: "Tables" }).getByRole("listitem");

/** The names on a table's card, on the night's page. */
export async function namesOn(page: Page, table: string) {
  const card = page.getByRole("list", { name: "Tables" }).getByRole("link", { name: new RegExp(`^${table} `) });
  await card.waitFor();
  return card.locator("[data-name]").allTextContents();
}

/** Types a table's totals from paper. A smaller table takes the first of them. */
export async function addResult(page: Page, table: string, totals: number[]) {
  await page.getByRole("button", { name: `Add a result: ${table}` }).click();
  const fields = page.getByRole("textbox", { name: /^Total for/ });
  await fields.first().waitFor();
  for (const [seat, field] of (await fields.all()).entries()) await field.fill(String(totals[seat]));
  await page.getByRole("button", { name: "Save the result" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** What a table's QR code holds. */
export async function tableLink(page: Page, table: string) {
  await page.getByRole("button", { name: `Code for ${table}` }).click();
  const link = await page.getByRole("textbox", { name: "Link to the table" }).inputValue();
  await page.getByRole("button", { name: "Close" }).click();
  return link;
}
