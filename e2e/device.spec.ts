import { testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { actAsPlainHttp } from "./support/faults";
import { openWhole } from "./support/loading";
import { seed } from "./support/seed";
import { chooseBackup, downloadBackup } from "./support/settings";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

test.describe("the screen", () => {
  /** A wake lock as WebKit has it: refused until the first tap, and released when the page is hidden. */
  function fakeWakeLock() {
    const held = new Set<{ release: () => void }>();
    let tapped = false;
    addEventListener("pointerup", () => (tapped = true));
    navigator.wakeLock.request = async () => {
      if (!tapped || document.hidden) throw new DOMException("", "NotAllowedError");
      const lock = { released: false, release: async () => void ((lock.released = true), held.delete(lock)) };
      held.add(lock);
      return lock;
    };
    window.held = held;
    window.setHidden = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      if (hidden) for (const lock of held) lock.release();
      document.dispatchEvent(new Event("visibilitychange"));
    };
  }
  const expectLocks = (page, locks: number) => expect.poll(() => page.evaluate("held.size")).toBe(locks);

  test.beforeEach(async ({ page }) => {
    await page.addInitScript(fakeWakeLock);
    await seed(page, [testGame({ play: WHOLE_GAME.slice(0, -1) })], testPlayers());
  });

  test("stays awake from the first tap, after switching apps and after Play again", async ({ page }) => {
    const table = new Table(page);
    await table.open("game");
    await table.enter(WHOLE_GAME.at(-1));
    await expectLocks(page, 1);
    await page.evaluate("setHidden(true)");
    await expectLocks(page, 0);
    await page.evaluate("setHidden(false)");
    await expectLocks(page, 1);

    await table.save();
    await expectLocks(page, 0);
    await table.tap("Play again");
    await expectLocks(page, 1);
    await page.getByRole("link", { name: "Back" }).click();
    await expectLocks(page, 0);
  });

  test("may sleep if that is chosen", async ({ page, context }) => {
    const table = new Table(page);
    await table.open("game");
    await table.enter(WHOLE_GAME.at(-1));
    await expectLocks(page, 1);
    const settings = await context.newPage();
    await settings.goto("settings/");
    await settings.getByRole("switch", { name: "Keep the screen awake" }).uncheck();
    await expectLocks(page, 0);
  });
});

test("over plain HTTP the app says once what it cannot do, and does the rest", async ({ page, context }) => {
  await actAsPlainHttp(context);
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto("./");
  await expect(page.getByText("cannot work offline")).toBeInViewport();
  await expect(page.getByText(`Your history belongs to ${new URL(page.url()).host}`)).toBeVisible();
  await expectAccessible(page);
  await expectFitsEverywhere(page);

  const table = new Table(page);
  await table.start();
  await table.play(...WHOLE_GAME.slice(0, 2));
  await page.reload();
  await table.expectTotals([4, 20, 22, 6]);
  await openWhole(page, "./", "New game");
  await expect(page.getByRole("link", { name: "New game" })).toBeVisible();
  await expect(page.getByText("cannot work offline")).toBeHidden();

  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByText("Does not work offline")).toBeVisible();
  await expect(page.getByText("Keep a backup somewhere else")).toBeVisible();
  await expect(page.getByRole("button", { name: "Share backup" })).toBeHidden();
  await chooseBackup(page, (await downloadBackup(page)).buffer);
  await expect(page.getByText("Everything in this backup is already here")).toBeVisible();
  expect(errors).toEqual([]);
});

test("protection is asked for when a game starts, never on loading, and shows in the settings", async ({ page }) => {
  await page.addInitScript(() => {
    const asked = () => Number(localStorage.getItem("asked"));
    navigator.storage.persisted = async () => asked() >= 3;
    navigator.storage.persist = async () => (localStorage.setItem("asked", String(asked() + 1)), asked() >= 3);
  });
  const table = new Table(page);
  await table.seat();
  expect(await page.evaluate("localStorage.asked")).toBeUndefined();
  await table.begin();
  expect(await page.evaluate("localStorage.asked")).toBe("1");

  await page.goto("settings/");
  await expect(page.getByText("The browser may clear them when space runs low")).toBeVisible();
  await table.tap("Protect my games");
  await expect(page.getByText("The browser said no")).toBeVisible();
  await table.tap("Protect my games");
  await expect(page.getByText("Keep a backup somewhere else")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Keep a backup somewhere else")).toBeVisible();
});

test("the settings pass on the browser's offer to install", async ({ page }) => {
  await page.goto("settings/");
  // The app starts to listen a moment after its first screen, and cancels an offer that it has heard.
  await page.waitForFunction(() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    return !dispatchEvent(Object.assign(offer, { prompt: async () => (window.prompted = true) }));
  });
  await page.getByRole("button", { name: "Install the app" }).click();
  expect(await page.evaluate("window.prompted")).toBe(true);
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1" });

  test("installing is suggested before the first game, until it is waved away", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByText("Put Svarta Maja on your home screen")).toBeInViewport();
    await expect(page.getByText("Do it before the first game")).toBeVisible();
    await expectAccessible(page);
    await expectFitsEverywhere(page);
    await page.getByRole("button", { name: "Got it" }).click();
    await openWhole(page, "./", "New game");
    await expect(page.getByText("Home Screen")).toBeHidden();
    await page.getByRole("link", { name: "Settings" }).click();
    await expect(page.getByText("Safari may erase games")).toBeVisible();
  });

  test("before iOS 18.4 the installed app says that it cannot keep the screen awake", async ({ page }) => {
    await page.goto("settings/");
    await expect(page.getByText("While a game is being played")).toBeVisible();
    await page.addInitScript("navigator.standalone = true");
    await page.reload();
    await expect(page.getByText("Needs iOS 18.4")).toBeVisible();
  });

  test("the installed app does not suggest it", async ({ page }) => {
    await page.addInitScript("navigator.standalone = true");
    await openWhole(page, "./", "New game");
    await expect(page.getByRole("link", { name: "New game" })).toBeVisible();
    await expect(page.getByText("Home Screen")).toBeHidden();
  });
});
