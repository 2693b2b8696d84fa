import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { expect, test } from "./support/test";

test("the rules page scores its example, and tells every variant and size of table", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("How to play");
  await expect(page.getByText("The trick is Bo's, and it costs 13.")).toBeVisible();
  const sheet = page.getByRole("table", { name: "On the sheet" });
  await expect(sheet.getByRole("cell")).toHaveText(["4", "16", "6", "0", "30 +26", "42 +26", "6", "26 +26"]);

  await page.getByRole("link", { name: "Table sizes" }).click();
  const sizes = page.getByRole("table", { name: "Table sizes" });
  await expect(sizes).toBeInViewport();
  await expect(sizes.getByRole("row", { name: "5 10 2 of clubs 2 of diamonds 3 of clubs" })).toBeVisible();

  for (const [name, told] of [
    ["Classic", "26 penalty points"],
    ["Black Maria", "43 penalty points"],
    ["Spot Hearts", "129 penalty points"],
    ["Huse Hearts for Two", "Deal 16 more face up"],
  ]) {
    const variant = page.getByRole("article", { name });
    await variant.getByText("All the rules").click();
    await expect(variant.getByText(told)).toBeVisible();
  }
  await page.getByRole("heading", { level: 1 }).scrollIntoViewIfNeeded();
  await expectAccessible(page);
  await expectFitsEverywhere(page);

  await page.getByRole("link", { name: "New game" }).click();
  await expect(page.getByRole("button", { name: "Start game" })).toBeVisible();
});

test.describe("in Swedish", () => {
  test.use({ locale: "sv-SE" });

  test("the page and its cards speak it", async ({ page }) => {
    await page.goto("rules/");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Så spelar man");
    await expect(page.getByRole("img", { name: "spader dam" }).first()).toHaveText("D");
    await expect(page.getByText("Många säger ”ta allt”")).toBeVisible();
    await expect(page.getByText("kallas att öppna, eller bryta, hjärter")).toBeVisible();
    await expectAccessible(page);
    await expectFitsEverywhere(page);
  });
});
