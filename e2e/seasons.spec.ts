import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { testPlayers } from "../lib/testing/games";
import { expectUsable } from "./support/checks";
import { CLUB, finishedBy, onFridayEvening } from "./support/club";
import { seed } from "./support/seed";
import { expect, test } from "./support/test";

const button = (page: Page, name: string) => page.getByRole("button", { name });
const field = (page: Page, name: string) => page.getByRole("dialog").getByLabel(name);
const table = (page: Page) => page.getByRole("table", { name: "Season table" });

/** Tables of three, four and five over New Year, and one game in the summer before. */
async function newSeason(page: Page) {
  const games = Object.entries({
    "2026-07-01": "David Anna Bo Cecilia",
    "2026-10-01": "Anna Bo Cecilia David",
    "2026-12-18": "Bo Cecilia Anna",
    "2027-04-30": "=Elsa Bo Cecilia David Anna",
  }).map(([date, order], index) => ({ ...finishedBy(order.split(" ")), id: `g${index}`, date }));
  await onFridayEvening(page);
  await seed(page, games, testPlayers([...CLUB.slice(0, 4), "=Elsa"]));
  await page.goto("players/");
  await button(page, "New season").click();
  await field(page, "Season name").fill("Winter");
  await field(page, "First day").fill("2026-10-01");
  await field(page, "Last day").fill("2027-04-30");
}

test("a season ranks fairly by the club's points, or in another way", async ({ page }) => {
  await newSeason(page);
  await field(page, "Last day").fill("2026-04-30");
  await field(page, "Points for 2nd").fill("9");
  await button(page, "Create season").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText([
    /before the first/,
    /more points than a better/,
  ]);
  await field(page, "Last day").fill("2027-04-30");
  await field(page, "Points for 1st").fill("8");
  await field(page, "Points for 2nd").fill("4");
  await field(page, "Points for 3rd").fill("2");
  await field(page, "Games needed").fill("2");
  await expectUsable(page);
  await button(page, "Create season").click();

  await expect(page.getByRole("heading", { name: "Bo leads" })).toBeVisible();
  await expect(table(page).getByRole("rowheader")).toHaveText([
    "1 Bo",
    "2 Anna",
    "3 Cecilia",
    "4 David",
    "Fewer than 2 games",
    "=Elsa",
  ]);
  // Second of four, first of three and second of five: 4 + 7 + 5.
  await expect(table(page).getByRole("row", { name: /^1 Bo/ }).getByRole("cell")).toHaveText(["3", "1", "1.58", "16"]);
  await expect(table(page).getByRole("caption")).toHaveText("Ranked by points for places");
  await page.getByText("How table size counts").click();
  const weighed = page.getByRole("table", { name: "Wins, weighed by table size" });
  await expect(weighed.getByRole("row", { name: "Bo" }).getByRole("cell")).toHaveText(["1", "0.75"]);
  await expectUsable(page);

  await button(page, "Edit season").click();
  await field(page, "Rank by").selectOption("Rating");
  await button(page, "Save").click();
  await expect(page.getByText("The table goes by rating once enough games are played.")).toBeVisible();
  await expect(table(page).getByRole("caption")).toHaveText("Ranked by wins, allowing for table size");
  await expect(
    table(page)
      .getByRole("row", { name: /^1 Anna/ })
      .getByRole("cell"),
  ).toHaveText(["3", "1", "3.00"]);

  await button(page, "Edit season").click();
  await button(page, "Delete the season").click();
  await button(page, "New season").waitFor();
  await expect(page.getByRole("link", { name: /^Winter/ })).toBeHidden();
  await button(page, "Undo").click();
  await expect(page.getByRole("link", { name: /^Winter Under way/ })).toBeVisible();
});

test("a season's table is shared as a picture, CSV or a print", async ({ page }) => {
  await newSeason(page);
  await button(page, "Create season").click();
  await button(page, "Share the table").click();
  await page.getByRole("img", { name: /^Picture. Bo leads.*Winter/s }).waitFor();
  await expectUsable(page);
  async function download(name: string) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return readFile(await file.path());
  }
  const picture = await download("Download picture");
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);
  expect((await download("Download as CSV")).toString().split("\r\n").slice(0, 5)).toEqual([
    "\ufeffRank,Player,Games,Wins,Average place,Points",
    "1,Bo,3,1,1.58,8",
    "2,Anna,3,1,3,4.25",
    "3,'=Elsa,1,1,1,4",
    "4,Cecilia,3,0,2.67,4",
  ]);

  await page.evaluate(
    () => (window.print = () => void (document.title = `dialogs: ${document.querySelectorAll("dialog").length}`)),
  );
  await button(page, "Print").click();
  await expect(page).toHaveTitle("dialogs: 0");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading")).toHaveText(["Winter"]);
  await expect(table(page)).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});
