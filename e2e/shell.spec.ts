import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { expect, test } from "./support/test";

test("an unknown address leads back to the start page", async ({ page }) => {
  await page.goto("no-such-page/");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await page.getByRole("link", { name: "To the start page" }).click();
  await expect(page.getByRole("link", { name: "New game" })).toBeVisible();
});

test("the back arrow stays in the app on a page that was opened from outside", async ({ page }) => {
  for (const [address, above] of [
    ["print/", /:\d+\/$/],
    ["import/", /\/history\/$/],
  ] as const) {
    await page.goto("about:blank");
    await page.goto(address);
    await page.getByRole("link", { name: "Back", exact: true }).click();
    await expect(page).toHaveURL(above);
  }
});

test("the back arrow retraces a link within the app, after a reload too", async ({ page }) => {
  await page.goto("settings/");
  await page.locator("a[href$='/import/']").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Import/);
  await page.reload();
  await page.getByRole("link", { name: "Back", exact: true }).click();
  await expect(page).toHaveURL(/\/settings\/$/);
});

for (const lack of ["CSS.supports = () => false", "CSS.registerProperty = undefined"])
  test(`a browser that is too old is told so in both languages: ${lack}`, async ({ page }) => {
    await page.addInitScript(lack);
    await page.route("**/chunks/**/*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "not parsed" }),
    );
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(/för gammal.*too old.*iOS 16\.4.*Firefox 128/);
    await expectFitsEverywhere(page);
  });

test("a start without its scripts says so, and a slow one says nothing", async ({ page }) => {
  await page.route("**/chunks/**/*.js", () => {});
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { name: "Svarta Maja" })).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  await page.route("**/chunks/**/*.js", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
});

test("the favicon is where browsers look for it", async ({ request }) => {
  const icon = await (await request.get("favicon.ico")).body();
  expect([icon.readUInt16LE(2), icon.readUInt32LE(14) + 22]).toEqual([1, icon.length]);
});
