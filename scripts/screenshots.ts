// Remakes the pictures in docs/images from the built app: all of them, or those that are named.
import path from "node:path";
import { chromium } from "@playwright/test";
import { addResult, CLUB } from "../e2e/support/club";
import { createGroup } from "../e2e/support/groups";
import { openWhole, withPartsLoaded } from "../e2e/support/loading";
import { seed } from "../e2e/support/seed";
import { Table } from "../e2e/support/table";
import { FOUR, testGame, WHOLE_GAME } from "../lib/testing/games";
import { testHistory } from "../lib/testing/history";
import { serveWithRelay } from "../relay/testing/site";
import { headlessOptions } from "./lib/chromium.js";
import { ROOT } from "./lib/run.js";

const PHONE = { width: 390, height: 664 };
const TABLET = { width: 1180, height: 760 };
const GAP = 24;
const SCALE = 1.5;
const TONIGHT = Date.UTC(2026, 11, 19, 18);
/** A secure origin, as HTTPS is. At plain localhost the app would say that other phones cannot reach it. */
const SITE_NAME = "maja.localhost";

const RESULT = [54, 107, 99, 52];
const OLD_NOTE = `14 March 2025: Anna 54, Bo 107, Cecilia 99, David 52
21 March 2025: Anna 101, Bo 48, Cecilia 70, David 67`;

interface Shot {
  /** Without one, the shot goes on from the one before. */
  route?: string;
  dark?: boolean;
  /** Taken on a phone of its own. */
  swedish?: boolean;
  prepare?: (table: Table) => Promise<unknown>;
}

interface Picture {
  size?: typeof PHONE;
  /** How many deals tonight's games have had. That is also each game's id. */
  tonight?: number[];
  /** How many finished games there are. */
  history?: number;
  shots: Shot[];
}

const halfEntered = (table: Table): Promise<void> => table.tap(3, 5, "Queen of spades to Anna");
const showing =
  (words: string | RegExp) =>
  ({ page }: Table): Promise<void> =>
    page.getByText(words).first().waitFor();

async function invite(table: Table): Promise<void> {
  await table.menu("Show on other phones");
  await table.page.getByRole("textbox", { name: "Invite link" }).waitFor();
}

async function follow(table: Table): Promise<void> {
  const link = await table.page.getByRole("textbox", { name: "Invite link" }).inputValue();
  const guest = await openPhone({ shots: [] });
  await guest.page.goto(link);
  await guest.page.getByRole("radio", { name: "Bo" }).check();
  await guest.tap("Join");
  await guest.page.locator("[data-live=live]").waitFor();
  await table.tap("Close");
  await halfEntered(table);
}

async function startGroup(table: Table): Promise<void> {
  await createGroup(table, "The Friday club", { bring: true });
  await table.page.getByText("Shared and up to date").waitFor();
}

async function drawTables(table: Table): Promise<void> {
  await table.page.getByRole("link", { name: /^Many tonight/ }).click();
  await table.page.getByRole("textbox", { name: "Add someone" }).fill(CLUB.slice(0, 12).join("\n"));
  await table.tap("Add");
  await table.page.getByRole("button", { name: /^Plan the night/ }).click();
  await table.page.getByLabel("Name of the night").fill("Winter Cup");
  await table.page.getByRole("radio", { name: /^A final/ }).check();
  await table.tap("Save");
  await table.page
    .getByRole("group", { name: "Table 1", exact: true })
    .evaluate((one) => one.scrollIntoView({ block: "center" }));
}

async function playRound(table: Table): Promise<void> {
  await table.tap("Start 3 tables");
  await addResult(table.page, "Table 1", RESULT);
  await addResult(table.page, "Table 2", [101, 48, 70, 67]);
  await table.page
    .getByText(/^Saved/)
    .last()
    .waitFor({ state: "hidden" });
  await table.page.evaluate(() => scrollTo(0, 0));
}

async function typeResult(table: Table): Promise<void> {
  await table.tap("Add a result");
  for (const [seat, name] of FOUR.entries()) await table.dialog.getByLabel(`Player ${seat + 1}`).fill(name);
  for (const [seat, name] of FOUR.entries()) await table.dialog.getByLabel(`Total for ${name}`).fill(`${RESULT[seat]}`);
}

async function importNote(table: Table): Promise<void> {
  await table.page.getByRole("main").getByRole("textbox").fill(OLD_NOTE);
  await table.page.getByRole("button", { name: /^Read the/ }).click();
  await table.button("Import 2 games").waitFor();
}

const PICTURES: Record<string, Picture> = {
  game: {
    tonight: [4, 7, 9],
    shots: [
      { route: "game/?id=4", prepare: halfEntered },
      { route: "game/?id=7&view=sheet" },
      { route: "game/?id=9", dark: true, swedish: true },
    ],
  },
  "big-totals": { size: TABLET, tonight: [4], shots: [{ route: "table/?id=4", dark: true }] },
  corrections: {
    tonight: [7],
    shots: [
      { route: "game/?id=7&view=sheet", prepare: (table) => table.pick("Deal 5") },
      { prepare: (table) => table.page.getByRole("button", { name: /^Correct this deal/ }).click() },
      { route: "game/?id=7", prepare: (table) => table.menu("Players and seats") },
    ],
  },
  tablet: { size: TABLET, tonight: [7], shots: [{ route: "game/?id=7", prepare: halfEntered }] },
  rules: {
    shots: [
      { prepare: (table) => table.seat() },
      { prepare: (table) => table.page.getByRole("button", { name: /^House rules/ }).click() },
      { route: "rules/", dark: true },
    ],
  },
  "other-phones": {
    tonight: [4],
    shots: [{ route: "game/?id=4", prepare: invite }, { prepare: follow }],
  },
  group: {
    history: 30,
    shots: [{ prepare: startGroup }, { prepare: (table) => table.tap("Invite") }, { route: "./", dark: true }],
  },
  safe: {
    history: 30,
    shots: [
      { route: "settings/", prepare: showing(/^Your games (have a copy|are safe)/) },
      { prepare: (table) => table.page.getByRole("button", { name: /^Use on another device/ }).click() },
    ],
  },
  import: {
    history: 1,
    shots: [
      { route: "history/", prepare: typeResult },
      { route: "import/", prepare: importNote },
    ],
  },
  history: {
    history: 60,
    shots: [
      { route: "history/" },
      { route: "players/", dark: true, prepare: showing("Cecilia") },
      { route: "players/?view=review&year=2026", prepare: showing(/The champion|In the lead/) },
    ],
  },
  "club-night": { shots: [{ route: "./", prepare: drawTables }, { prepare: playRound }] },
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in PICTURES));
if (unknown) throw new Error(`There is no picture called ${unknown}. Choose from: ${Object.keys(PICTURES).join(", ")}`);

const site = await serveWithRelay();
const options = headlessOptions();
const browser = await chromium.launch({
  ...options,
  args: [
    ...options.args,
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${SITE_NAME} 127.0.0.1:${new URL(site.url).port}`,
  ],
});

async function openPhone({ size = PHONE, tonight = [], history = 0 }: Picture, swedish = false): Promise<Table> {
  const page = await browser.newPage({
    baseURL: `http://${SITE_NAME}/`,
    viewport: size,
    deviceScaleFactor: SCALE,
    hasTouch: true,
    locale: swedish ? "sv-SE" : "en-GB",
    timezoneId: "Europe/Stockholm",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.clock.setSystemTime(TONIGHT + 3_600_000);
  const { games, players } = testHistory(history);
  for (const deals of tonight) games.push(testGame({ id: `${deals}`, now: TONIGHT, play: WHOLE_GAME.slice(0, deals) }));
  if (games.length > 0) await seed(page, games, players);
  return new Table(page);
}

async function take(table: Table, { route, dark, prepare }: Shot): Promise<Buffer> {
  const { page } = table;
  await page.emulateMedia({ colorScheme: dark ? "dark" : "light" });
  if (route) await openWhole(page, route);
  await withPartsLoaded(page, async () => prepare?.(table));
  // Workers bring the figures, and nothing on the page says when the last is in.
  await page.waitForTimeout(1000);
  return page.screenshot({ animations: "disabled" });
}

async function make(name: string, picture: Picture): Promise<void> {
  const { size = PHONE, shots } = picture;
  const phone = await openPhone(picture);
  const images: string[] = [];
  for (const shot of shots) {
    const png = await take(shot.swedish ? await openPhone(picture, true) : phone, shot);
    images.push(
      `<img src="data:image/png;base64,${png.toString("base64")}" width="${size.width}" style="border-radius:20px">`,
    );
  }
  // Room for three phones, so that a page shows every phone at the same size.
  const viewport = {
    width: Math.max(shots.length, size === PHONE ? 3 : 1) * (size.width + GAP) + GAP,
    height: size.height + 2 * GAP,
  };
  const frame = await browser.newPage({ viewport, deviceScaleFactor: SCALE });
  await frame.setContent(
    `<body style="margin:${GAP}px;display:flex;justify-content:center;gap:${GAP}px;background:#d9d3c5">${images.join("")}`,
  );
  await frame.screenshot({ path: path.join(ROOT, "docs", "images", `${name}.webp`), type: "webp", quality: 80 });
}

for (const [name, picture] of Object.entries(PICTURES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  try {
    await make(name, picture);
    console.log(`docs/images/${name}.webp`);
  } catch (error) {
    console.error(`${name} could not be made.`, error);
    process.exitCode = 1;
  }
  for (const context of browser.contexts()) await context.close();
}
await browser.close();
await site.close();
