import { testPlayers, testGame, FRIDAY_EVENING } from "../lib/testing/games";
import { CLUB, finishedBy, onFridayEvening } from "./support/club";
import { putRecords, seed } from "./support/seed";
import { test } from "./support/test";
test("shots", async ({ page }) => {
  test.setTimeout(150000);
  await onFridayEvening(page);
  const C = [...CLUB];
  C[5] = "Wilhelmina Gyllenstierna";
  const pick = (...i) => i.map((n) => C[n]);
  const games = [C.slice(0, 4), C.slice(4, 8), C.slice(8, 11), C.slice(11)].map((n, i) => ({
    ...finishedBy(n),
    id: "a" + i,
  }));
  games.push(
    { ...finishedBy(pick(0, 4, 8, 11), 1), id: "b0" },
    { ...finishedBy(pick(5, 1, 9, 12, 2), 1), id: "b1" },
    testGame({ id: "b2", names: pick(6, 10, 13, 3), play: ["3Q 5 5 0", "1 2Q 3 7"], now: FRIDAY_EVENING + 3600001 }),
  );
  await seed(page, games, testPlayers([...C, "Olle"]));
  await putRecords(page, {
    seasons: [
      {
        format: 2,
        id: "s",
        groupId: null,
        name: "Vintern 2026/27",
        dates: { from: "2026-10-01", to: "2027-04-30" },
        rankBy: "points",
        points: [4, 2, 1, 0],
        minGames: 2,
        deleted: false,
        editedAt: 1,
      },
    ],
  });
  for (const [tag, w, h, dark, lang] of [
    ["p", 390, 664, false, "en"],
    ["s", 320, 568, true, "sv"],
    ["d", 1280, 800, false, "sv"],
  ] as const) {
    await page.setViewportSize({ width: w, height: h });
    await page.emulateMedia({ colorScheme: dark ? "dark" : "light", reducedMotion: "reduce" });
    await page.evaluate((l) => localStorage.setItem("svarta-maja:language", JSON.stringify(l)), lang);
    const shot = async (n, full = false) => {
      await page.waitForTimeout(700);
      await page.screenshot({
        path: `/tmp/tn/${tag}-${n}.png`,
        scale: "css",
        ...(full && tag != "d" ? { fullPage: true, clip: { x: 0, y: 0, width: w, height: 1200 } } : {}),
      });
    };
    for (const [n, u, f] of [
      ["1home", "./"],
      ["2result", "game/?id=b0"],
      ["3next", "tonight/?after=b0", 1],
      ["4evening", "history/?evening=2026-12-18", 1],
      ["5board", "history/?evening=2026-12-18&view=large", 1],
      ["6hist", "history/", 1],
      ["7league", "players/", 1],
      ["8season", "players/?season=s", 1],
    ]) {
      await page.goto(u);
      await shot(n, !!f);
    }
    await page.getByRole("button", { name: /^(Share the t|Dela tab)/ }).click();
    await shot("9share");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: /^(Edit season|Ändra säs)/ }).click();
    await shot("9edit");
  }
});
test("sixty", async ({ page }) => {
  await onFridayEvening(page);
  const N = Array.from({ length: 60 }, (_, i) => CLUB[i % 14] + " " + "ABCDE"[Math.floor(i / 14)] + "son");
  const games = [0, 1].flatMap((r) =>
    Array.from({ length: 15 }, (_, t) => ({
      ...finishedBy(
        [0, 1, 2, 3].map((s) => N[r ? t + 15 * s : 4 * t + s]),
        r,
      ),
      id: `g${r}-${t}`,
    })),
  );
  await seed(page, games, testPlayers(N));
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto("history/?evening=2026-12-18&view=large");
  await page.waitForTimeout(1500);
  await page.screenshot({ path: "/tmp/tn/x-60.png", scale: "css" });
});
import { gzipSync } from "node:zlib";
import { WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
test("bytes", async ({ page }) => {
  await atTable(page, { play: WHOLE_GAME });
  await page.goto("about:blank");
  page.on("response", async (r) => {
    if (r.request().resourceType() == "script") {
      const b = await r.body();
      console.log(r.url().split("/").pop(), gzipSync(b).length, /Också här|attendance/.test(b.toString()));
    }
  });
  await page.goto("game/?id=game");
  await page.waitForTimeout(2500);
});
