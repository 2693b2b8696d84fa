import { testGame, testPlayers } from "../lib/testing/games";
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { ROUTES } from "./support/routes";
import { seed } from "./support/seed";
import { downloadBackup } from "./support/settings";
import { expect, test } from "./support/test";

const GAME = testGame({ play: ["3Q 5 5 0"] });

/** Every page has a header and the crash screen has none, so this makes any page throw as it is drawn. */
function breakHeaders() {
  const create = Document.prototype.createElement;
  Document.prototype.createElement = function (tag, ...rest) {
    if (tag === "header") throw new TypeError("A bug");
    return create.call(this, tag, ...rest);
  };
}

async function expectBackupOffered(page, where: string) {
  await expect(page.getByRole("heading", { name: "Something went wrong" }), where).toBeVisible();
  expect(JSON.parse((await downloadBackup(page)).buffer.toString()).games, where).toEqual([GAME]);
}

test.beforeEach(({ page }) => seed(page, [GAME], testPlayers()));

test("every page that throws offers a backup", async ({ page }) => {
  await page.addInitScript(breakHeaders);
  for (const route of ROUTES) {
    await page.goto(route);
    await expectBackupOffered(page, route);
  }
  await expect(page.getByText("TypeError: A bug")).toBeVisible();
  await expectAccessible(page);
  await expectFitsEverywhere(page);
});

test("so does the shell around the pages", async ({ page }) => {
  await page.addInitScript(() => {
    MediaQueryList.prototype.addEventListener = () => {
      throw new TypeError("A bug");
    };
  });
  await page.reload();
  await expectBackupOffered(page, "shell");
});

for (const method of ["pushState", "replaceState"]) {
  test(`so does the router, when the browser refuses its ${method}`, async ({ page }) => {
    await page.evaluate((name) => {
      History.prototype[name] = () => {
        throw new DOMException("More than 100 times per 10 seconds", "SecurityError");
      };
    }, method);
    await page.getByRole("link", { name: "Rules" }).click();
    await expectBackupOffered(page, method);
  });
}

test("a crash screen that cannot be fetched still says what to do", async ({ page }) => {
  const firstLoad = await (await page.request.get("./")).text();
  await page.route("**/chunks/**", (route) =>
    firstLoad.includes(route.request().url().split("/").at(-1)) ? route.continue() : route.abort(),
  );
  await page.addInitScript(breakHeaders);
  await page.reload();
  await expect(page.getByText("Your games are still here.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
});
