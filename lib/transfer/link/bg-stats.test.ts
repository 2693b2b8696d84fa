import { afterEach, expect, test, vi } from "vitest";
import { makeRules } from "../../hearts";
import type { Game } from "../../protocol";
import { act } from "../../protocol/testing/play";
import { seatsOf } from "../../records";
import { comingAndGoing } from "../../testing/changing-tables";
import { FRIDAY_EVENING, opened, testGame, WHOLE_GAME } from "../../testing/games";
import { bgStatsLink } from "./bg-stats";

afterEach(() => vi.unstubAllEnvs());

function playOf(game: Game, location = "") {
  const seats = seatsOf(opened(game).state.roster, new Map(), (seat) => `Guest ${seat}`);
  const url = new URL(bgStatsLink(opened(game), seats, { location, comments: "Classic" }));
  expect(url.origin + url.pathname).toBe("https://app.bgstatsapp.com/createPlay.html");
  return JSON.parse(url.searchParams.get("data") ?? "");
}

test("the link carries the final scores, the end in UTC and every field", () => {
  vi.stubEnv("TZ", "Europe/Stockholm");
  const game = testGame({ names: ["Åsa & #1", "Bo", "Cecilia", ""], play: WHOLE_GAME, firstDealer: 1 });
  expect(game.time).toBe("19:00");
  const lost = { winner: false, startPlayer: false, role: "" };
  expect(playOf(game, "Stugan")).toEqual({
    sourceName: "Svarta Maja",
    sourcePlayId: "game",
    playDate: "2026-12-18 18:45:00",
    durationMin: 45,
    location: "Stugan",
    comments: "Classic",
    board: "",
    game: { name: "Hearts", sourceGameId: "hearts", bggId: 6887, highestWins: false, noPoints: false },
    players: [
      { ...lost, name: "Åsa & #1", sourcePlayerId: game.roster[0]?.playerId, score: 59, rank: 2 },
      { ...lost, name: "Bo", sourcePlayerId: "p-Bo", score: 111, rank: 4, startPlayer: true },
      { ...lost, name: "Cecilia", sourcePlayerId: "p-Cecilia", score: 48, rank: 1, winner: true },
      { ...lost, name: "Guest 4", sourcePlayerId: "game-guest-4", score: 68, rank: 3 },
    ],
  });
});

test("a shared win has two winners of rank 1", () => {
  const { players } = playOf(testGame({ play: ["0 0 5Q 8", { type: "end", how: "finished" }] }));
  expect(players).toMatchObject([1, 1, 4, 3].map((rank) => ({ rank, winner: rank === 1 })));
});

test("a game without a time stays on its day, and what is unknown is sent empty", () => {
  vi.stubEnv("TZ", "America/Los_Angeles");
  const game = testGame({ play: WHOLE_GAME });
  const undated = playOf({ ...game, date: "2019-07-01", time: null });
  expect(undated.playDate).toBe("2019-07-01 19:00:00");
  expect(playOf({ ...game, createdAt: FRIDAY_EVENING - 86_400_000 })).toMatchObject({ durationMin: 0, location: "" });
});

test("only those seated at the end have a score and a rank", () => {
  const { players } = playOf(act(comingAndGoing(), { type: "end", how: "finished" }).game);
  expect(players.map(({ name, score, rank, winner }) => [name, score, rank, winner])).toEqual([
    ["Anna", 20, 1, true],
    ["Bo", 24, 2, false],
    ["Cecilia", 31, 4, false],
    ["Eva", 25, 3, false],
    ["Filip", 43, 5, false],
  ]);
});

test("partners share their side's rank and name", () => {
  const rules = makeRules("classic", 4, { partners: "separate", maxDeals: 1 });
  const { players } = playOf(testGame({ rules, play: ["5 1 5 2Q"] }));
  expect(players.map(({ score, rank, winner, role }) => [score, rank, winner, role])).toEqual([
    [5, 1, true, "Anna & Cecilia"],
    [1, 2, false, "Bo & David"],
    [5, 1, true, "Anna & Cecilia"],
    [15, 2, false, "Bo & David"],
  ]);
});
