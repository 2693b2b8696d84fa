import { expect, type Page } from "@playwright/test";
import { testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { type Phone, test } from "./support/phones";
import { seed } from "./support/seed";

// Those with "the host's own" in their titles also run on Cloudflare's runtime.

const HAS_COPY = /^Your games (have a copy|are safe)/;

async function expectCopied({ page }: Phone) {
  await page.goto("settings/");
  await expect(page.getByText(HAS_COPY)).toBeVisible({ timeout: 30_000 });
}

/** As Safari does after a week: all but the cookies. */
async function eraseAsSafari({ page }: Phone) {
  const { origin } = new URL(page.url());
  await page.goto("about:blank");
  const session = await page.context().newCDPSession(page);
  const storageTypes = "indexeddb,local_storage,cache_storage,service_workers,file_systems";
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes });
}

async function authenticator(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("WebAuthn.enable");
  const { authenticatorId } = await session.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return { session, authenticatorId };
}

async function withGame(phone: Phone, id = "game", deals = 2) {
  await seed(phone.page, [testGame({ id, play: WHOLE_GAME.slice(0, deals) })], testPlayers());
  await expectCopied(phone);
  return phone;
}

const gamesOnHome = async ({ page }: Phone, count: number) => {
  await page.goto("./");
  await expect(page.locator("main a[href*='game/?id=']")).toHaveCount(count, { timeout: 30_000 });
};

test("the host's own copy brings a game back in its middle, with no welcome first @journey", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.start();
  await phone.play("3Q 5 5 0", "0 0 1Q 12");
  const id = phone.gameId;
  await expectCopied(phone);
  await eraseAsSafari(phone);
  await phone.page.addInitScript(() => {
    const look = () => {
      if (/Find my games|New game/.test(document.body?.innerText) && !/Cecilia/.test(document.body.innerText))
        sessionStorage.empty = "seen";
      requestAnimationFrame(look);
    };
    look();
  });
  await gamesOnHome(phone, 1);
  expect(await phone.page.evaluate("sessionStorage.empty")).toBeUndefined();
  await phone.open(id);
  await phone.expectTotals([16, 5, 19, 12]);
});

test("the host's own copy comes back in the chosen language and theme from the first frame", async ({ newPhone }) => {
  const phone = await withGame(await newPhone());
  const { page } = phone;
  await page.evaluate(() => {
    localStorage.setItem("svarta-maja:language", '"sv"');
    localStorage.setItem("svarta-maja:theme", '"dark"');
  });
  await page.reload();
  await expect(page.getByText(/^Dina partier (har en kopia|är i)/)).toBeVisible();
  await expect.poll(() => page.evaluate("document.cookie")).toContain("sv.dark");
  await eraseAsSafari(phone);
  await page.addInitScript(() => {
    const seen = (window["seen"] = new Set());
    const look = () => {
      if (document.body) seen.add(`${document.documentElement.lang} ${document.documentElement.dataset.theme}`);
      requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
  await gamesOnHome(phone, 1);
  expect(await page.evaluate("[...seen]")).toEqual(["sv dark"]);
});

test("the host's own copy is mentioned under the first result, and a profile with only the cookie gets it", async ({
  newPhone,
}) => {
  const phone = await withGame(await newPhone(), "game", 8);
  await phone.open("game");
  await phone.play(WHOLE_GAME[8]);
  await expect(phone.page.getByText("A locked copy of your games is kept")).toBeVisible();
  await expect(phone.button("Save a backup")).toBeHidden();
  const installed = await newPhone();
  await installed.page.context().addCookies((await phone.page.context().cookies()).filter(({ httpOnly }) => httpOnly));
  await installed.page.goto("game/?id=game");
  await expect(installed.button("Play again")).toBeVisible({ timeout: 30_000 });
});

test("the host's own copy is found with only a passkey", async ({ newPhone }) => {
  const [lost, found] = [await newPhone(), await newPhone()];
  const [old, fresh] = [await authenticator(lost.page), await authenticator(found.page)];
  await withGame(lost);
  await expectAccessible(lost.page);
  await lost.tap("Save with a passkey");
  await expect(lost.page.getByText("Your games are safe")).toBeVisible();

  await found.page.goto("./");
  await found.tap("Find my games");
  await expect(found.page.getByText("No passkey was chosen")).toBeVisible();
  const { credentials } = await old.session.send("WebAuthn.getCredentials", { authenticatorId: old.authenticatorId });
  await fresh.session.send("WebAuthn.addCredential", {
    authenticatorId: fresh.authenticatorId,
    credential: credentials[0],
  });
  await found.tap("Find my games");
  await expect(found.page.locator("main a[href*='game/?id=']")).toHaveCount(1);
  await found.page.getByRole("link", { name: "Settings" }).click();
  await expect(found.page.getByText("Your games are safe")).toBeVisible();
});

test("the host's own copy gives two devices one history, and a renewal shuts one out", async ({ newPhone }) => {
  const [phone, laptop] = [await withGame(await newPhone()), await withGame(await newPhone(), "other", 3)];
  await phone.page.getByRole("button", { name: /^Use on another device/ }).click();
  const field = phone.page.getByRole("textbox", { name: "Link for your other device" });
  const link = await field.inputValue();
  await expectAccessible(phone.page);
  await expectFitsEverywhere(phone.page);
  await laptop.page.goto(link);
  await laptop.tap("Use my games here");
  await expect(laptop.page.locator("main a[href*='game/?id=']")).toHaveCount(2);

  const devices = [phone, laptop];
  const switches = await Promise.all(devices.map((each) => each.network()));
  await gamesOnHome(phone, 2);
  for (const [index, each] of devices.entries()) {
    await each.open(["other", "game"][index]);
    await switches[index](false);
    await each.play("1 1 1 10Q");
  }
  for (const [index, each] of devices.entries()) {
    await switches[index](true);
    await each.open(["game", "other"][index]);
  }
  await expect(phone.title).toHaveText("Deal 4");
  await expect(laptop.title).toHaveText("Deal 5");

  await expectCopied(phone);
  await phone.page.getByRole("button", { name: /^Use on another device/ }).click();
  await phone.tap("Shut out a lost device", "Make a new link");
  await expect(field).not.toHaveValue(link);
  await laptop.page.goto("./");
  await expect(laptop.page.getByText("Your copy was given a new link")).toBeVisible();
});

test("the host's own copy has one secret for two tabs that start at once", async ({ newPhone }) => {
  const phone = await newPhone();
  const context = phone.page.context();
  await context.route("**/relay/**", (route) => route.abort());
  await seed(phone.page, [testGame({ play: ["3Q 5 5 0"] })], testPlayers());
  await phone.page.goto("about:blank");
  await context.unrouteAll();
  const tabs = [phone.page, await context.newPage()];
  const rooms = new Set<string>();
  for (const tab of tabs) tab.on("websocket", (socket) => rooms.add(socket.url()));
  await Promise.all(tabs.map((tab) => tab.goto("settings/")));
  for (const tab of tabs) await expect(tab.getByText(HAS_COPY)).toBeVisible();
  expect([rooms.size, (await context.cookies()).filter(({ httpOnly }) => httpOnly).length]).toEqual([1, 1]);
});

for (const where of ["This device", "Everywhere"]) {
  test(`the host's own copy does not come back after Erase all data: ${where}`, async ({ newPhone }) => {
    const phone = await withGame(await newPhone());
    await phone.page.getByRole("button", { name: /^Use on another device/ }).click();
    const link = await phone.page.getByRole("textbox", { name: "Link for your other device" }).inputValue();
    await phone.tap("Close", "Erase all data");
    await phone.page.getByRole("radio", { name: new RegExp(`^${where}`) }).check();
    await phone.page.getByRole("switch", { name: "I know that this cannot be undone" }).check();
    const closed =
      where === "Everywhere" && phone.page.waitForEvent("websocket").then((socket) => socket.waitForEvent("close"));
    await phone.tap("Erase everything");
    await closed;
    await expect.poll(() => phone.page.context().cookies()).toEqual([]);
    await eraseAsSafari(phone);
    await phone.page.goto("./");
    await expect(phone.button("Find my games")).toBeVisible();
    await phone.page.goto(link);
    await phone.tap("Use my games here");
    const outcome =
      where === "Everywhere"
        ? phone.page.getByText("That copy has been deleted")
        : phone.page.locator("main a[href*='game/?id=']");
    await expect(outcome).toBeVisible();
  });
}

test("the host's own copy waits when it is out of reach on return, and merges with what was played meanwhile", async ({
  newPhone,
}) => {
  const phone = await withGame(await newPhone());
  await eraseAsSafari(phone);
  await phone.page.route("**/relay/**", (route) => route.abort());
  await phone.page.goto("./");
  await expect(phone.page.getByText("Your copy cannot be reached just now")).toBeVisible();
  await phone.tap("Play meanwhile");
  await phone.start();
  await phone.play("1 1 1 10Q");
  await phone.page.unrouteAll();
  await gamesOnHome(phone, 2);
});

test("a full relay is said, and the switch deletes the copy", async ({ newPhone, relay }) => {
  const phone = await withGame(await newPhone());
  await relay.restart({ RELAY_ROOM_BYTES: "10" });
  await phone.open("game");
  await phone.play("1 1 1 10Q");
  await phone.page.goto("settings/");
  await expect(phone.page.getByText("The site has no space for them")).toBeVisible();
  await phone.page.getByRole("switch", { name: /^Keep a copy/ }).click();
  await phone.tap("Delete the copy");
  await expect(phone.page.getByText("Your games are only on this device")).toBeVisible();
  await gamesOnHome(phone, 1);
});
