import { asMember, invitationAddress, newInvitation } from "../lib/sync/transport/invitation";
import { testGame, testPlayers } from "../lib/testing/games";
import { writeLink } from "../lib/transfer/link/link";
import { atTable } from "./support/at-table";
import { expectUsable } from "./support/checks";
import { test } from "./support/phones";
import { seed } from "./support/seed";
import { expect, test as withoutRelay } from "./support/test";

test("each kind of bad invitation has its own message", async ({ page, relay }) => {
  const { fragment } = asMember(newInvitation("table"));
  const altered = fragment.replace(/score\.(.)/, (_, digit) => `score.${digit === "0" ? "1" : "0"}`);
  const snapshot = writeLink(testGame(), []);
  for (const [given, message] of [
    [altered, "mistyped or altered"],
    [fragment.slice(0, 30), "cut off"],
    [fragment.replace("v2", "v9"), "newer version"],
    [fragment, "has expired"],
    [snapshot.ok && snapshot.value, "is a snapshot"],
  ]) {
    await page.goto(`join/#${given}`);
    await expect(page.getByRole("main").getByRole("alert")).toContainText(String(message));
  }
  await page.getByRole("link", { name: "Open the snapshot" }).click();
  await expect(page.getByText("This is a snapshot")).toBeVisible();

  await relay.stop();
  await page.goto(invitationAddress(relay.url, newInvitation("table")));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("cannot be reached");
});

test("an invitation can be pasted, or scanned from the other phone's screen", async ({ newPhone }) => {
  const [anna, bo, cecilia] = [await newPhone(), await newPhone(), await newPhone()];
  await seed(anna.page, [testGame({ play: ["3Q 5 5 0"] })], testPlayers());
  await anna.open("game");
  const link = await anna.invite();
  await bo.page.goto("settings/");
  await bo.page.getByRole("link", { name: /^Join a table/ }).click();
  await bo.page.getByRole("textbox", { name: "Invitation" }).fill(`Come and play! ${link} See you`);
  await bo.tap("Open invitation");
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

withoutRelay("with no relay, a line says so and offers the snapshot", async ({ page }) => {
  const table = await atTable(page, { play: ["3Q 5 5 0"] });
  await table.menu("Show on other phones");
  await expect(table.dialog).toContainText("This site has no relay");
  await expect(table.dialog).toContainText("The link is a snapshot");
  await expect(table.button("Copy link")).toBeVisible();
});
