import type { Page } from "@playwright/test";
import { testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import frozen from "../lib/transfer/link/testing/links-v1.json" with { type: "json" };
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { seed } from "./support/seed";
import { CROWDED_GAME, linkTo, LONG_NAMES, pasted, stored } from "./support/sharing";
import { expect, test } from "./support/test";

const after = (deals: number) => testGame({ play: WHOLE_GAME.slice(0, deals) });
const ours = (names: string[]) => testPlayers(names).map((player, index) => ({ ...player, id: `our-${index}` }));

async function paste(page: Page, text: string) {
  await page.getByRole("textbox", { name: "Link" }).fill(text);
  await page.getByRole("button", { name: "Open link" }).click();
}

async function save(page: Page) {
  await page.getByRole("button", { name: "Save to my history" }).last().click();
  await expect(page.getByText("This game is saved on this device.")).toBeVisible();
}

test("a link opens read-only, and nothing is stored until it is saved", async ({ page }) => {
  await page.goto(linkTo(after(9)));
  await expect(page.getByRole("heading", { name: "Cecilia wins" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Standings" })).toContainText(
    /Cecilia.*48.*Anna.*59.*David.*68.*Bo.*111/,
  );
  await expect(page.getByRole("table", { name: "Score sheet" }).getByRole("row")).toHaveCount(10);
  await expect(page.getByRole("table").getByRole("button")).toHaveCount(0);
  await expect(page.getByText("You are only looking")).toBeVisible();
  expect(await stored(page, "games")).toEqual([]);

  await save(page);
  expect(await stored(page, "games")).toMatchObject([{ log: after(9).log }]);
  expect(await stored(page, "players")).toHaveLength(4);
  await expect(page.getByRole("button", { name: "Open the game" })).toBeVisible();
});

test("a newer link adds what is new, an older one nothing, and players are matched once", async ({ page }) => {
  await seed(page, [], ours(["anna", "Bosse"]));
  await page.goto(linkTo(after(3)));
  await page.getByRole("button", { name: "Save to my history" }).click();
  await expect(page.getByLabel("Who is Anna?")).toHaveValue("known:our-0");
  await page.getByLabel("Who is Bo?").selectOption({ label: "Bosse" });
  await save(page);
  const players = await stored(page, "players");
  expect(players.slice(2)).toMatchObject([
    { aliasOf: "our-0" },
    { aliasOf: "our-1" },
    { aliasOf: null },
    { aliasOf: null },
  ]);

  await page.goto(linkTo(after(5)));
  await expect(page.getByText("The link adds 2 deals.")).toBeVisible();
  await save(page);
  await page.goto(linkTo(after(4)));
  await expect(page.getByText("your copy is newer than the link")).toBeVisible();
  await expect(page.getByRole("button", { name: "Save to my history" })).toHaveCount(0);
  expect(await stored(page, "games")).toMatchObject([{ log: after(5).log, roster: after(5).roster }]);
  expect(await stored(page, "players")).toEqual(players);
});

test("a frozen link for another address can be pasted, and Back returns to it", async ({ page }) => {
  await page.goto("shared/");
  await expect(page.getByRole("heading", { name: "Open a link" })).toBeVisible();
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await paste(page, `Look at this: ${frozen[1]?.link}!`);
  await expect(page.getByRole("heading", { name: "Guest 3 leads" })).toBeVisible();
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.getByRole("link", { name: /^New game/ })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("columnheader", { name: "=1+1" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "Link" })).toBeVisible();
});

test("a bad link or file is refused with its cause, and changes nothing", async ({ page }) => {
  await seed(page, [after(2)], testPlayers());
  const link = linkTo(after(9));
  const alert = page.getByRole("main").getByRole("alert");
  await page.goto(link.slice(0, -20));
  await expect(alert).toContainText("cut off");
  await expectAccessible(page);
  await paste(page, link.slice(0, 50) + link.slice(51));
  await expect(alert).toContainText("altered or damaged");
  await paste(page, link.replace("#v2", "#v3"));
  await expect(alert).toContainText("newer version");
  await paste(page, "Anna;Bo");
  await expect(alert).toContainText("no link from Svarta Maja");
  for (const [buffer, cause] of [
    [Buffer.from(`/${link.slice(0, -20)}`), "cut off"],
    [Buffer.from(`/${link}`.padEnd(4_000_000)), "at most 1 MB"],
  ] as const) {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Choose a file" }).click();
    await (await chooser).setFiles({ name: "game.txt", mimeType: "text/plain", buffer });
    await expect(alert).toContainText(cause);
  }
  await page.goto(linkTo(testGame({ firstDealer: 1, play: WHOLE_GAME })));
  await expect(alert).toContainText("clashes with a different game");
  expect(await stored(page, "games")).toEqual([after(2)]);
});

test("a failed save says why, stores nothing, and can be tried again", async ({ page }) => {
  await page.goto(linkTo(after(3)));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      if (this.name !== "games") return put.apply(this, record);
      IDBObjectStore.prototype.put = put;
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.getByRole("button", { name: "Save to my history" }).click();
  await expect(page.getByText("storage is full")).toBeVisible();
  expect(await stored(page, "players")).toEqual([]);
  await save(page);
});

test("a game can be looked at where storage will not open", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.goto(linkTo(after(9)));
  await expect(page.getByText("The browser will not open its storage")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Cecilia wins" })).toBeVisible();
});

test("a crowded table fits and is accessible, also while matching", async ({ page }) => {
  await seed(page, [], ours(LONG_NAMES.slice(0, 2)));
  await page.goto(linkTo(CROWDED_GAME));
  await expect(page.getByRole("columnheader", { name: "<b>Bo</b>" })).toBeVisible();
  await page.getByText("Rules", { exact: true }).click();
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await page.getByRole("button", { name: "Save to my history" }).click();
  await expect(page.getByRole("dialog", { name: "Who is who?" }).getByRole("combobox")).toHaveCount(5);
  await expectAccessible(page);
  await expectFitsEverywhere(page);
});

test.describe("in Safari on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1" });

  test("the link can be copied over to the installed app", async ({ page }) => {
    await page.goto(linkTo(after(9)));
    const link = page.url();
    await expect(page.getByText("Have the app on your home screen?")).toBeVisible();
    await page.getByRole("button", { name: "Copy link" }).click();
    await expect(page.getByText("Copied")).toBeVisible();
    await expectAccessible(page);
    await expectFitsEverywhere(page);
    expect(await pasted(page)).toBe(link);
  });
});
