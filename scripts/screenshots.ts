// Remakes the pictures in docs/images from the built app.
import path from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { seed } from "../e2e/support/seed";
import { Table } from "../e2e/support/table";
import { testGame, WHOLE_GAME } from "../lib/testing/games";
import { testHistory } from "../lib/testing/history";
import { launchOptions } from "./lib/chromium.js";
import { ROOT } from "./lib/run.js";
import { serve } from "./lib/server.js";

const PHONE = { width: 390, height: 664 };
const TABLET = { width: 1180, height: 760 };
const GAP = 24;
const TONIGHT = Date.UTC(2026, 11, 19, 18);

interface Shot {
  route: string;
  dark?: boolean;
  swedish?: boolean;
  prepare?: (page: Page) => Promise<void>;
}

const halfEntered = (page: Page): Promise<void> => new Table(page).tap(3, 5, "Queen of spades to Anna");

const PICTURES: Record<string, { size: typeof PHONE; shots: Shot[] }> = {
  game: {
    size: PHONE,
    shots: [
      { route: "game/?id=4", prepare: halfEntered },
      { route: "game/?id=7&view=sheet" },
      { route: "game/?id=9", dark: true, swedish: true },
    ],
  },
  history: {
    size: PHONE,
    shots: [{ route: "history/" }, { route: "players/", dark: true }, { route: "players/?id=p-Anna" }],
  },
  tablet: { size: TABLET, shots: [{ route: "game/?id=7", prepare: halfEntered }] },
  "table-view": { size: TABLET, shots: [{ route: "table/?id=4", dark: true }] },
};

async function take(browser: Browser, baseURL: string, viewport: typeof PHONE, shot: Shot): Promise<Buffer> {
  const page = await browser.newPage({
    baseURL,
    viewport,
    deviceScaleFactor: 1.5,
    colorScheme: shot.dark ? "dark" : "light",
    locale: shot.swedish ? "sv-SE" : "en-GB",
    timezoneId: "Europe/Stockholm",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.clock.setFixedTime(TONIGHT + 3_600_000);
  const { games, players } = testHistory(60);
  const id = new URL(shot.route, baseURL).searchParams.get("id") ?? "";
  // A game's id is the number of deals that it has had.
  const tonight = /^\d$/.test(id) ? [testGame({ id, now: TONIGHT, play: WHOLE_GAME.slice(0, Number(id)) })] : [];
  await seed(page, [...games, ...tonight], players);
  await page.goto(shot.route, { waitUntil: "networkidle" });
  await shot.prepare?.(page);
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

const site = await serve();
const browser = await chromium.launch(launchOptions());
for (const [name, { size, shots }] of Object.entries(PICTURES)) {
  const images: string[] = [];
  for (const shot of shots) {
    const png = (await take(browser, site.url, size, shot)).toString("base64");
    images.push(`<img src="data:image/png;base64,${png}" width="${size.width}" style="border-radius:20px">`);
  }
  const viewport = { width: shots.length * (size.width + GAP) + GAP, height: size.height + 2 * GAP };
  const frame = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  await frame.setContent(
    `<body style="margin:${GAP}px;display:flex;gap:${GAP}px;background:#d9d3c5">${images.join("")}`,
  );
  await frame.screenshot({ path: path.join(ROOT, "docs", "images", `${name}.png`) });
  console.log(`docs/images/${name}.png`);
}
await browser.close();
await site.close();
