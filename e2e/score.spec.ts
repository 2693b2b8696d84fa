import type { BrowserContext, Page } from "@playwright/test";
import { makeRules } from "../lib/hearts";
import { WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { expectUsable } from "./support/checks";
import { withPartsLoaded } from "./support/loading";
import { Table } from "./support/table";
import { expect, test } from "./support/test";
import { doubleTap } from "./support/thumb";

const TWO_DEALS = WHOLE_GAME.slice(0, 2);
const SIX = ["Anna Margareta", "Wilhelm Wermo", "WWWWWW WWWWWWW", "Bo", "Åsa", "Per Olov"];

/** The test machine has no voices, so the browser's are stood in for. Returns what has been said, and by whom. */
async function withVoices(context: BrowserContext, voices: Partial<SpeechSynthesisVoice>[]) {
  const said: string[] = [];
  await context.exposeFunction("hear", (words: string) => said.push(words));
  await context.addInitScript((voices) => {
    Object.assign(window, {
      SpeechSynthesisUtterance: class {
        constructor(readonly text: string) {}
      },
    });
    const { hear } = window as unknown as { hear: (words: string) => void };
    speechSynthesis.getVoices = () => voices as SpeechSynthesisVoice[];
    speechSynthesis.speak = ({ text, voice }) => void (text && hear(`${voice?.name}: ${text}`));
  }, voices);
  return said;
}

const VOICES = [
  { name: "Cloud", lang: "en-GB", localService: false, default: true },
  { name: "Alva", lang: "sv-SE", localService: true },
  { name: "Daniel", lang: "en-GB", localService: true },
];

const readAloud = (page: Page) => page.getByRole("switch", { name: /^(Read out the score|Läs upp)/ });

test("one tap shows the big totals, one puts them away, and the half-entered deal stays", async ({ page }) => {
  const table = await atTable(page, { play: TWO_DEALS });
  await table.tap(3, "Big totals");
  const totals = page.getByRole("listitem");
  await expect(totals).toHaveText([/Anna.*4/, /Bo.*20/, /Cecilia.*22/, /David.*6/]);
  await expect(page.getByRole("heading")).toHaveText(["Deal 3 · to 100", "Pass 3 across"]);
  const size = await totals.getByText("20", { exact: true }).evaluate((total) => getComputedStyle(total).fontSize);
  expect(parseFloat(size)).toBeGreaterThan(90);
  await expectUsable(page);
  await doubleTap(totals.first(), 120, 0.5);
  await expect(table.button("Hearts for Anna")).toHaveAccessibleName("Hearts for Anna: 3");
});

test("the score is read out after each deal, once, by a voice on the device", async ({ page, context }) => {
  const said = await withVoices(context, VOICES);
  const table = await atTable(page, { play: WHOLE_GAME.slice(0, 1) });
  await table.tap("Game menu");
  await readAloud(page).check();
  await expectUsable(page);
  await page.reload();
  const view = new Table(await context.newPage());
  await view.page.goto("table/");
  await view.title.waitFor();
  await table.play(WHOLE_GAME[1]);
  await expect.poll(() => said.length).toBe(2);
  await table.tap("Rest to Cecilia");
  await table.save();
  await expect(view.title).toHaveText(/^Deal 4/);
  await table.menu("Undo");
  await expect(view.title).toHaveText(/^Deal 3/);
  expect(said).toEqual([
    "Daniel: Anna 4, Bo 17, Cecilia 0, David 5; Bo deals. Pass 3 cards right.",
    "Daniel: Anna 4, Bo 20, Cecilia 22, David 6; Cecilia deals. Pass 3 cards across.",
    "Daniel: Cecilia shot the moon! Anna 30, Bo 46, Cecilia 22, David 32; David deals. Hold: no passing.",
  ]);
});

test("the score is read out in the app's language", async ({ page, context }) => {
  const said = await withVoices(context, VOICES);
  await context.addInitScript(() => localStorage.setItem("svarta-maja:language", '"sv"'));
  const table = await atTable(page, { play: [{ adjust: [-5, 0, 0, 0] }] });
  await table.tap("Partimeny");
  await readAloud(page).check();
  await expect
    .poll(() => said)
    .toEqual(["Alva: Anna minus 5, Bo 0, Cecilia 0, David 0; Anna ger. Skicka 3 kort åt vänster."]);
});

test("without a voice on the device, the app says so and stays silent", async ({ page, context }) => {
  const said = await withVoices(context, VOICES.slice(0, 2));
  const table = await atTable(page);
  await table.tap("Game menu");
  await readAloud(page).click();
  await expect(table.dialog).toContainText("This device has no English voice of its own");
  await expect(readAloud(page)).not.toBeChecked();
  expect(said).toEqual([]);
});

test("the table view shows a penalty's own points", async ({ page }) => {
  await atTable(page, { play: [...TWO_DEALS, { adjust: [0, 10, 0, 0] }] });
  await page.goto("table/");
  await expect(page.getByRole("listitem")).toHaveText([
    /^Anna\s*4\s*$/,
    /^Bo\s*30\+10\s*$/,
    /^Cecilia\s*22\s*dealer$/,
    /^David\s*6\s*$/,
  ]);
});

test("two-word names stay inside their cards with six players", async ({ page }) => {
  await atTable(page, { names: SIX, rules: makeRules("classic", 6), play: ["0 2Q 3 4 2 2"] });
  await page.goto("table/");
  await expect(page.getByRole("listitem")).toHaveCount(6);
  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [664, 340],
    [820, 1180],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const spilt = await page.getByRole("listitem").evaluateAll((cards) =>
      cards.flatMap((card) => {
        const box = card.getBoundingClientRect();
        return [...card.querySelectorAll("p, p > :is(bdi, b)")]
          .filter((part) => {
            const { top, right, bottom, left } = part.getBoundingClientRect();
            return top < box.top || bottom > box.bottom || left < box.left || right > box.right;
          })
          .map((part) => part.textContent);
      }),
    );
    expect(spilt, `${width}×${height}`).toEqual([]);
  }
});

for (const [when, hours, reminded] of [
  ["an hour ago", -1, false],
  ["an hour ahead", 1, true],
  ["a year ahead", 24 * 365, true],
] as const) {
  test(`a backup dated ${when} ${reminded ? "does not silence" : "silences"} the reminder`, async ({ page }) => {
    const table = await atTable(page, { play: WHOLE_GAME.slice(0, -1) });
    await page.evaluate(
      (hours) => localStorage.setItem("svarta-maja:last-backup", String(Date.now() + hours * 3_600_000)),
      hours,
    );
    await withPartsLoaded(page, async () => {
      await table.play(WHOLE_GAME[WHOLE_GAME.length - 1]);
      await page.getByRole("link", { name: /^(Tonight|That evening)/ }).waitFor();
    });
    await expect(page.getByRole("group", { name: "Result" }).getByRole("button")).toHaveCount(reminded ? 1 : 0);
  });
}
