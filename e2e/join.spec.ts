import { asMember, invitationAddress, newInvitation } from "../lib/sync/transport/invitation";
import { testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { writeLink } from "../lib/transfer/link/link";
import { atTable } from "./support/at-table";
import { expectUsable } from "./support/checks";
import { storedRecords } from "./support/faults";
import { createGroup, invitation, joinGroup } from "./support/groups";
import { test } from "./support/phones";
import { seed } from "./support/seed";
import { confirmRestore, downloadBackup } from "./support/settings";
import { expect, test as withoutRelay } from "./support/test";

test("each kind of bad invitation has its own message", async ({ page, relay }) => {
  const { fragment } = asMember(newInvitation("table"));
  const altered = fragment.replace(/score\.(.)/, (_, digit) => `score.${digit === "0" ? "1" : "0"}`);
  const copy = writeLink(testGame(), []);
  for (const [given, message] of [
    [altered, "mistyped or altered"],
    [fragment.slice(0, 30), "cut off"],
    [fragment.replace("v2", "v9"), "newer version"],
    [fragment, "has expired"],
  ]) {
    await page.goto(`join/#${given}`);
    await expect(page.getByRole("main").getByRole("alert")).toContainText(String(message));
  }
  await page.goto(`join/#${copy.ok && copy.value}`);
  await expect(page.getByText("This is a copy")).toBeVisible();

  await relay.stop();
  await page.goto(invitationAddress(relay.url, newInvitation("table")));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("cannot be reached");
});

test("Join shows only with all that stands above it, which on a wide screen would move it", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  await seed(anna.page, [testGame({ play: ["3Q 5 5 0"] })], testPlayers());
  await anna.open("game");
  const link = await anna.invite();
  await bo.page.setViewportSize({ width: 800, height: 600 });
  await bo.page.addInitScript(() => {
    window.controlsAbove = new Set();
    new MutationObserver(() => {
      const join = document.querySelector("footer button");
      if (join) window.controlsAbove.add(document.querySelectorAll("main input").length);
    }).observe(document, { subtree: true, childList: true });
  });
  await bo.page.goto(link);
  await bo.page.getByRole("switch", { name: /^Keep in my history/ }).waitFor();
  await bo.button("Join").waitFor();
  expect(await bo.page.evaluate(() => window.controlsAbove.size)).toBe(1);
});

test("an invitation can be pasted, or scanned from the other phone's screen", async ({ newPhone }) => {
  const [anna, bo, cecilia] = [await newPhone(), await newPhone(), await newPhone()];
  await seed(anna.page, [testGame({ play: ["3Q 5 5 0"] })], testPlayers());
  await anna.open("game");
  const link = await anna.invite();
  await bo.page.goto("./");
  await bo.page.getByRole("link", { name: "Open a link" }).click();
  await bo.page.getByRole("textbox", { name: "Link" }).fill(`Come and play! ${link} See you`);
  await bo.tap("Open link");
  await bo.button("Join").waitFor();
  await expectUsable(bo.page);
  await bo.tap("Join");
  await bo.expectTotals([16, 5, 5, 0]);
  await expectUsable(bo.page);

  await anna.menu("Show on other phones");
  await anna.page.getByRole("img", { name: "QR code of the invitation" }).waitFor();
  const screen = (await anna.page.screenshot({ animations: "disabled" })).toString("base64");
  // The camera sees Anna's screen, a little askew.
  await cecilia.page.addInitScript((picture) => {
    navigator.mediaDevices.getUserMedia = async () => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
      const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 720 });
      const context = canvas.getContext("2d");
      context.rotate(0.1);
      setInterval(() => context.drawImage(image, 150, 0), 100);
      return canvas.captureStream();
    };
  }, screen);
  await cecilia.page.goto("join/");
  await cecilia.tap("Scan the code", "Join");
  await cecilia.expectTotals([16, 5, 5, 0]);
});

test("Open a link takes a backup and a score sheet, and an import offers a group", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  await seed(anna.page, [testGame({ play: WHOLE_GAME })], testPlayers());
  await anna.page.goto("settings/");
  const { buffer } = await downloadBackup(anna.page);
  const { page } = bo;
  async function choose(buffer: Buffer) {
    await page.goto("./");
    await page.getByRole("link", { name: "Open a link" }).click();
    const chooser = page.waitForEvent("filechooser");
    await bo.tap("Choose a file");
    await (await chooser).setFiles({ name: "attachment", mimeType: "text/plain", buffer });
  }
  await choose(buffer);
  await confirmRestore(page);
  await choose(Buffer.from("Anna;Bo;Cecilia;David\n16;5;5;0\n1;1;1;23"));
  await page.getByRole("button", { name: /^Import/ }).click();
  await page.getByRole("link", { name: "Share with your family or club" }).click();
  await expect(page.getByRole("checkbox", { name: "All 2 games" })).toBeVisible();
});

test("who you are is asked once, goes with what you enter, and can be taken back", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  await seed(anna.page, [testGame({ play: ["3Q 5 5 0"], now: Date.now() - 60_000 })], testPlayers());
  await anna.open("game");
  await bo.join(await anna.invite(), { as: "Bo" });
  await bo.play("1 1 1 10Q");
  expect((await storedRecords(bo.page)).games[0].phones).toContainEqual(expect.objectContaining({ name: "Bo" }));

  await createGroup(anna, "Family", { bring: true });
  const link = await invitation(anna);
  await bo.page.goto(link);
  await expect(bo.page.getByRole("radio", { name: "Bo" })).toBeChecked();
  await joinGroup(bo, link);
  const members = anna.page.getByRole("list", { name: "Members" });
  await expect(members).toContainText("Bo");
  await expect(bo.page.getByRole("textbox", { name: "Invite link" })).toBeHidden();
  await bo.page.getByRole("button", { name: /^Which one is you/ }).click();
  await bo.page.getByRole("radio", { name: "None of them" }).check();
  await expect(members).not.toContainText("Bo");
});

test("a table works without what plain HTTP lacks, and two tabs double nothing", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  for (const { page } of [anna, bo]) {
    await page.context().addInitScript(() => {
      for (const name of ["serviceWorker", "locks", "storage", "clipboard", "mediaDevices", "wakeLock"])
        Reflect.deleteProperty(Navigator.prototype, name);
      for (const name of ["subtle", "randomUUID"]) Reflect.deleteProperty(Crypto.prototype, name);
    });
  }
  await anna.start();
  await bo.join(await anna.invite());
  const second = await bo.page.context().newPage();
  await second.goto(bo.page.url());
  await expect(second.locator("[data-live=live]")).toBeVisible();
  await bo.play("3Q 5 5 0");
  await anna.expectTotals([16, 5, 5, 0]);
  await anna.play("1 1 1 10Q");
  await bo.expectTotals([17, 6, 6, 23]);
  await expect(second.getByRole("heading", { level: 1 })).toHaveText("Deal 3");
  await expect(anna.mark).toContainText("1 other phone");
});

withoutRelay("with no relay, a line says so and offers a copy", async ({ page }) => {
  const table = await atTable(page, { play: ["3Q 5 5 0"] });
  await table.menu("Show on other phones");
  await expect(table.dialog).toContainText("This site cannot show a game live");
  await expect(table.dialog).toContainText("The link is a copy");
  await expect(table.button("Copy link")).toBeVisible();
});
