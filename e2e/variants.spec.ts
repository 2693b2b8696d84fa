import type { Page } from "@playwright/test";
import { makeRules } from "../lib/hearts";
import { FOUR } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const SIX = [...FOUR, "Erik", "Frida"];

async function startVariant(page: Page, names: string[], variant?: RegExp) {
  const table = new Table(page, names);
  await table.seat();
  if (variant) {
    await table.tap("House rules");
    await table.dialog.getByRole("radio", { name: variant }).check();
    await table.tap("Use these rules");
  }
  await table.begin();
  return table;
}

async function repeat(times: number, table: Table, ...taps: (string | number)[]) {
  for (let deal = 0; deal < times; deal++) {
    await table.tap(...taps);
    await table.save();
  }
}

/** Every control is whole on screen and large enough for a thumb, and nothing scrolls. */
async function expectAllInReach(page: Page) {
  const faults = await page.evaluate(() => [
    ...[...document.querySelectorAll("html, main ul")]
      .filter((pane) => pane.scrollHeight > pane.clientHeight + 1)
      .map((pane) => `${pane.tagName} scrolls`),
    ...[...document.querySelectorAll("button, a")]
      .filter((control) => {
        const { width, height, bottom } = control.getBoundingClientRect();
        return width < 44 || height < 44 || bottom > innerHeight;
      })
      .map((control) => control.outerHTML),
  ]);
  expect(faults).toEqual([]);
}

test("Black Maria for three", async ({ page }) => {
  const table = await startVariant(page, FOUR.slice(0, 3), /^Black Maria/);
  await expect(table.entry).toContainText(/Pass 3 right\s*Anna deals · Bo leads\s*To 100 · Take out 2 · 17 cards each/);
  await expect(page.getByRole("img", { name: "2 of clubs" })).toBeVisible();
  await repeat(5, table, 8, 4, "Queen of spades to Anna", "King of spades to Bo", "Ace of spades to Cecilia");
  await expect(page.getByRole("heading", { name: "Cecilia wins" })).toBeVisible();
  await table.expectTotals([105, 70, 40]);
});

test("Spot Hearts", async ({ page }) => {
  const table = await startVariant(page, FOUR, /^Spot Hearts/);
  await repeat(5, table, "Ace of hearts", "Hearts for Bo", "2 of hearts", "10 of hearts", "Rest to David");
  await expect(page.getByRole("heading", { name: "Cecilia wins" })).toBeVisible();
  await table.expectTotals([70, 60, 0, 515]);
});

test("Huse Hearts for Two", async ({ page }) => {
  const table = await startVariant(page, FOUR.slice(0, 2));
  await expect(table.entry).toContainText("16 cards each, 16 face up in the dummy, 4 face down in the blind");
  await expect(page.getByRole("img", { name: "Anna to Bo, Bo to Anna" })).toBeVisible();
  await repeat(5, table, 4, "Queen of spades to Bo");
  await table.expectTotals([20, 110]);
  await expect(page.getByRole("heading", { name: "Anna wins" })).toBeVisible();
});

test("five players", async ({ page }) => {
  const table = await startVariant(page, SIX.slice(0, 5));
  await expect(table.entry).toContainText(/3 leads.*10 cards each/);
  await table.play("1 2 3 0 7Q", "1 2 3 0 7Q");
  await expect(page.getByRole("heading", { name: "Hold: no passing" })).toBeVisible();
  await table.play("1 2 3 0 7Q", "1 2 3 0 7Q", "1 2 3 0 7Q");
  await table.expectTotals([5, 10, 15, 0, 100]);
});

test("six players keep the pad, the save button and the active row in view", async ({ page }) => {
  const table = await startVariant(page, SIX);
  await page.setViewportSize({ width: 320, height: 568 });
  for (const name of SIX.slice(0, 5)) {
    await expect(table.button(`Hearts for ${name}`)).toBeInViewport({ ratio: 1 });
    await expect(table.saveButton).toBeInViewport({ ratio: 1 });
    await table.tap(1);
  }
  await expect(table.button("Hearts for Frida")).toBeInViewport({ ratio: 1 });
  await table.tap("Rest to Frida");
  await table.save();
  await table.play("0 1 0 0 0 12Q");
  await expect(page.getByRole("img", { name: /^Anna to David, Bo to Erik, Cecilia to Frida/ })).toBeVisible();
  await repeat(3, table, 1, "Rest to Frida");
  await table.expectTotals([4, 2, 1, 1, 1, 121]);
});

test("a bonus card has its own control, and the sun is asked for on a moon", async ({ page }) => {
  const table = await atTable(page, { rules: makeRules("classic", 4, { bonus: "TD", sun: true }) });
  await table.tap("Rest to Bo");
  await expect(table.saveButton).toHaveText("The 10 of diamonds still to place");
  await table.tap("10 of diamonds to Bo", "Every trick");
  await table.save();
  await table.expectTotals([52, -10, 52, 52]);
});

for (const locale of ["en-GB", "sv-SE"]) {
  test.describe(locale, () => {
    test.use({ locale });
    for (const [preset, options] of [
      ["classic", { moon: "choose" }],
      ["classic", { bonus: "JD" }],
      ["black-maria", {}],
      ["spot", {}],
    ] as const) {
      test(`four players never scroll at 390×664: ${preset} ${JSON.stringify(options)}`, async ({ page }) => {
        await atTable(page, { rules: makeRules(preset, 4, options), firstDealer: 2 });
        await expectAllInReach(page);
        await page.getByRole("button", { name: /^Rest.* Cecilia/ }).click();
        await expectAllInReach(page);
      });
    }
  });
}
