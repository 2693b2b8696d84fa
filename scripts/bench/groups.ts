import path from "node:path";
import type { Page } from "@playwright/test";
import { serveWithRelay } from "../../relay/testing/site";
import { atMost, type Figure, inTurns, ratio } from "./figures";
import { type Bench, type Phone, restore, withPhone } from "./phone";
import { sitDown } from "./playing";
import { LONG_GAMES } from "./release";
import { tapOn } from "./thumb";
import { addWatch, painted } from "./watch";
import { findShare, longestTask, timeJob, type Timing } from "./whole-history";

const RUNS = 3;
const LONGEST_TASK_MS = 200;
/** Games without a deal are not brought to a group. */
const UNPLAYED = LONG_GAMES.length - 1;
const RECONNECT_BYTES = 2048;

/** A group on the relay, and the same games in a file. */
interface Club {
  games: number;
  link: string;
  file: string;
}

const upToDate = (games: number): string => `Shared and up to date: ${games} games`;

/** Brings all of a phone's games to a new group, and waits until the relay has them. */
async function found(phone: Phone, games: number): Promise<Club> {
  const { context, profile } = phone;
  const sitting = await sitDown(phone, LONG_GAMES[0]);
  await sitting.playDeal(1);
  await sitting.page.close();
  const page = await context.newPage();
  await page.goto("groups/");
  await page.getByRole("button", { name: "New group" }).click();
  await page.getByRole("textbox", { name: "Group name" }).fill("Club");
  await page.getByRole("checkbox").first().check();
  await page.getByRole("button", { name: "Create group" }).click();
  await page.getByText(upToDate(games)).waitFor();
  const link = await page.getByRole("textbox", { name: "Invite link" }).inputValue();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Export this group/ }).click();
  const file = path.join(profile, "group.json");
  await (await download).saveAs(file);
  await page.getByText(`${games} games ·`).waitFor({ timeout: 5000 });
  await page.close();
  return { games, link, file };
}

/** From the page for invitations, with the link not yet opened, until every game is stored. */
async function join(page: Page, { link, games }: Club): Promise<void> {
  await page.evaluate((hash) => location.replace(hash), new URL(link).hash);
  await painted(page, "footer button", "Join");
  await tapOn(page, "footer button", "Join");
  await painted(page, "[role=status]", upToDate(games));
}

/** The bytes that go either way when the app is opened with nothing new. */
async function reconnect({ context }: Phone): Promise<number> {
  const page = await context.newPage();
  let bytes = 0;
  const caughtUp = new Promise<void>((resolve) =>
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => (bytes += Buffer.byteLength(payload)));
      socket.on("framereceived", ({ payload }) => {
        bytes += Buffer.byteLength(payload);
        if (payload.includes('"left":0')) resolve();
      });
    }),
  );
  await page.goto("./");
  await caughtUp;
  // Whatever the phone would send on its own comes at once.
  await page.waitForTimeout(2000);
  await page.close();
  return bytes;
}

/** Notes the id of every game and summary that the database hands over, in a page or a worker. */
function noteReads(): void {
  const ids = new Set<unknown>();
  const { get } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "result") as { get: () => unknown };
  Object.defineProperty(IDBRequest.prototype, "result", {
    get(this: IDBRequest): unknown {
      const result = get.call(this);
      for (const record of [result instanceof IDBCursorWithValue ? (result.value as unknown) : result].flat()) {
        const { id, log, shelf } = Object(record) as Record<string, unknown>;
        if (log || (shelf && !("home" in globalThis))) ids.add(id);
      }
      return result;
    },
  });
  Object.assign(globalThis, { ids });
}

const SCREENS = {
  "its game": [`game/?id=${LONG_GAMES[0]}`, "[data-live]"],
  Home: ["./", "main a"],
  History: ["history/", "[role=status]:has-text('evenings')"],
  Players: ["players/", 'ul[aria-label="Honours"] li'],
} as const;

/** How many games a member reads when another's deal arrives, on each screen. */
async function countRereads(scorer: Phone, member: Phone): Promise<Figure[]> {
  const sitting = await sitDown(scorer, LONG_GAMES[0], 2);
  const figures: Figure[] = [];
  for (const [name, [url, ready]] of Object.entries(SCREENS)) {
    const page = await member.context.newPage();
    await addWatch(page);
    await page.goto(url);
    await page.locator(ready).first().waitFor();
    await page.waitForTimeout(2000);
    // Home lists a fixed handful of summaries by index, so only whole games count there.
    if (url === "./") await page.evaluate(() => Object.assign(globalThis, { home: true }));
    const places: { evaluate: <T>(script: string) => Promise<T> }[] = [page, ...page.workers()];
    for (const place of places) await place.evaluate(`self.__name = (named) => named; (${String(noteReads)})()`);
    await sitting.playDeal(figures.length + 2);
    await page.waitForFunction(() => (globalThis as unknown as { ids: Set<unknown> }).ids.size > 0);
    await page.waitForTimeout(3000);
    const read = await Promise.all(places.map((place) => place.evaluate<string[]>("[...ids]")));
    figures.push(atMost(`Games read when a deal arrives, on ${name}`, new Set(read.flat()).size, 1, ""));
    await page.close();
  }
  await sitting.page.close();
  return figures;
}

async function measureClubs(url: string, host: Phone, small: Club, large: Club, runs: number): Promise<Figure[]> {
  const share = await findShare(host);
  const onNewPhone = (at: string, work: (page: Page) => Promise<void>) => (): Promise<Timing> =>
    withPhone(url, 0, (phone) => timeJob(phone, share, at, work));
  const [restored, joined, joinedLarge] = await inTurns(
    [
      onNewPhone("settings/", (page) => restore(page, small.file)),
      onNewPhone("join/", (page) => join(page, small)),
      onNewPhone("join/", (page) => join(page, large)),
    ],
    runs,
    (way) => way(),
  );
  const times = (timings: Timing[]): number[] => timings.map(({ time }) => time);
  const shown = joinedLarge.every(({ sawProgress }) => sawProgress);
  return [
    ratio(`Joining a group of ${small.games}, against restoring it from a file`, times(joined), times(restored), 1.5),
    ratio(`Joining, ${large.games} against ${small.games}`, times(joinedLarge), times(joined), 12),
    {
      measure: `Joining ${large.games}, longest task`,
      result: `${longestTask(joinedLarge)}, ${shown ? "with" : "no"} progress`,
      target: `≤ ${LONGEST_TASK_MS} ms`,
      met: shown && joinedLarge.every((timing) => timing.longestTask <= LONGEST_TASK_MS),
    },
    ...(await withPhone(url, 0, async (member) => {
      const page = await member.context.newPage();
      await addWatch(page);
      await page.goto("join/");
      await join(page, large);
      await page.close();
      const bytes = await reconnect(member);
      const measure = `Reconnecting to a group of ${large.games} with nothing new`;
      return [atMost(measure, bytes, RECONNECT_BYTES, "bytes"), ...(await countRereads(host, member))];
    })),
  ];
}

export async function measureGroups({ games, runs = RUNS }: Bench): Promise<Figure[]> {
  const relay = await serveWithRelay();
  const fewer = Math.round(games / 10);
  try {
    return await withPhone(relay.url, fewer + UNPLAYED, (other) =>
      withPhone(relay.url, games + UNPLAYED, async (host) =>
        measureClubs(relay.url, host, await found(other, fewer), await found(host, games), runs),
      ),
    );
  } finally {
    await relay.close();
  }
}
