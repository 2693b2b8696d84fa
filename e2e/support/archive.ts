import type { Page } from "@playwright/test";
import { makeRules } from "../../lib/hearts";
import { testGame, testPlayers, WHOLE_GAME } from "../../lib/testing/games";
import { seed } from "./seed";

type TestGame = NonNullable<Parameters<typeof testGame>[0]>;

export function gameOn(date: string, time: string | null, game: TestGame) {
  return { ...testGame({ play: WHOLE_GAME, ...game }), date, time };
}

/** Two evenings in two years. "Ana" is Anna, misspelt. */
export async function seedFamily(page: Page) {
  const games = [
    gameOn("2025-11-07", "19:00", { id: "first" }),
    gameOn("2025-11-08", "00:30", { id: "late", play: [{ written: [10, 40, 50, 100] }] }),
    gameOn("2024-03-01", null, {
      id: "old",
      names: ["Ana", "Åke", "Bo"],
      rules: makeRules("black-maria", 3),
      play: [{ hearts: [0, 13, 0], cards: { QS: 2, KS: 2, AS: 1 } }, { written: [5, 10, 90] }],
    }),
    gameOn("2024-03-01", "21:00", { id: "open", play: WHOLE_GAME.slice(0, 2) }),
  ];
  await seed(page, games, testPlayers(["Anna", "Bo", "Cecilia", "David", "Åke", "Ana"]));
}

export const LONG_NAMES = [
  "W".repeat(40),
  "Wilhelmina Margareta Gyllenstierna-Ödman",
  "Wolfeschlegelsteinhausenbergerdorffsenio",
  "Bo",
  "<b>Åke</b>",
  "=1+1",
];

/** Six players with awkward names and totals, in games that ended in every way. */
export async function seedCrowd(page: Page) {
  const names = LONG_NAMES;
  const moon = "13Q 0 0 0 0 0";
  const play = [moon, "1 12Q 0 0 0 0", { written: [-126, -143, 150, 999, 100, 101] }];
  const games = [
    ...["18:00", "18:30", "18:45"].map((time, index) =>
      gameOn("2025-09-24", time, { id: `crowd-${index}`, names, play }),
    ),
    gameOn("2025-09-24", "19:00", { id: "handed", names, play: [moon, { type: "end", how: "continued" }] }),
    gameOn("2025-09-24", "20:00", { id: "guests", names: [names[0], "", ""], play: ["3Q 5 5"] }),
  ];
  await seed(page, games, testPlayers([...names, "X".repeat(40)]));
}
