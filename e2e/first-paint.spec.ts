import type { Page } from "@playwright/test";
import { testGame, testPlayers } from "../lib/testing/games";
import { started } from "./support/loading";
import { seed } from "./support/seed";
import { expect, test } from "./support/test";

const WELCOME = /The score sheet for Hearts|Protokollet för Hjärter/;

/** Keeps the app's scripts on their way until the returned function is called. */
async function holdScripts(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/chunks/**/*.js", (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

/** Notes the theme and the visible words of every frame, from the first. */
async function film(page: Page) {
  await page.addInitScript(() => {
    const frames = new Set<string>();
    Object.assign(window, { filmed: frames });
    const look = () => {
      const words = document.body?.innerText;
      if (words || frames.size > 0) frames.add(`${document.documentElement.dataset.theme}: ${words}`);
      requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
  return async () => {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return page.evaluate<string[]>("[...filmed]");
  };
}

for (const [locale, newGame, other] of [
  ["sv-SE", "Nytt parti", "New game"],
  ["de-DE", "New game", "Nytt parti"],
]) {
  test.describe(`in a ${locale} browser`, () => {
    test.use({ locale });

    for (const route of ["./", "rules/"]) {
      test(`${route} is there before the scripts, and stays as they start`, async ({ page }) => {
        const errors: Error[] = [];
        page.on("pageerror", (error) => errors.push(error));
        const [release, frames] = [await holdScripts(page), await film(page)];
        await page.goto(route, { waitUntil: "domcontentloaded" });
        const link = page.getByRole("link", { name: newGame });
        await link.scrollIntoViewIfNeeded();
        await page.waitForFunction(() => [...document.fonts].every(({ status }) => status !== "loading"));
        await expect(page.getByRole("button")).toHaveCount(0);
        const place = await link.boundingBox();
        release();
        await started(page);
        expect(await link.boundingBox()).toEqual(place);
        expect((await frames()).filter((frame) => !frame.includes(newGame) || frame.includes(other))).toEqual([]);
        expect(errors).toEqual([]);
      });
    }
  });
}

test("the link to New game works before the scripts have come @journey", async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await page.getByRole("link", { name: "New game" }).click();
  await page.waitForURL(/\/new\/$/, { waitUntil: "commit" });
  release();
  await expect(page.getByRole("button", { name: "Start game" })).toBeVisible();
});

test("a returning player sees no welcome, and no other language or theme", async ({ page }) => {
  await seed(page, [testGame({ play: ["3Q 5 5 0"] })], testPlayers());
  // No flag tells of the games, as on a phone that was updated from an earlier version.
  await page.evaluate(() => {
    localStorage.clear();
    localStorage.setItem("svarta-maja:language", '"sv"');
    localStorage.setItem("svarta-maja:theme", '"dark"');
  });
  const frames = await film(page);
  for (const route of ["./", "rules/"]) {
    await page.goto(route);
    await started(page);
    await expect(page.getByRole("link", { name: "Nytt parti" })).toBeVisible();
    const wrong = (frame: string) => !frame.startsWith("dark") || WELCOME.test(frame) || frame.includes("Settings");
    expect((await frames()).filter(wrong)).toEqual([]);
  }
});

test("one whose storage was erased sees the splash until the history is fetched", async ({ page, baseURL }) => {
  await page.context().addCookies([{ name: `maja-copy${new URL(baseURL).port}`, value: "1", url: baseURL }]);
  await holdScripts(page);
  for (const route of ["./", "rules/"]) {
    await page.goto(route, { waitUntil: "domcontentloaded" });
    await page.evaluate(() => indexedDB.databases());
    await expect(page.locator("body")).toHaveText("Svarta Maja", { useInnerText: true });
  }
});
