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

test.describe("in a Swedish browser", () => {
  test.use({ locale: "sv-SE" });

  test("the app speaks Swedish, and the exported page holds no words that could flash by", async ({ page }) => {
    const response = await page.goto("./");
    await expect(page.getByRole("link", { name: "Nytt parti" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "sv");
    expect(await response?.text()).not.toMatch(/New game|Nytt parti/);
  });
});
