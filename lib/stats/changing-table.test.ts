import { expect, test } from "vitest";
import { summarise } from "../protocol";
import { changingTable, SIX } from "../testing/changing-table";
import { opened, playerId, testGame, testPlayers } from "../testing/games";
import { dealStatsOf } from "./deal-stats";
import { eveningsOf, standingsOf } from "./evenings";
import { factsOf } from "./facts";
import { highlightsOf } from "./highlights";
import { leagueOf } from "./league/league";
import { attendanceIn } from "./people";

const players = new Map(testPlayers(SIX).map((player) => [player.id, player]));
const open = opened(changingTable());
const summary = summarise(open);
const played = [{ summary, facts: factsOf(open.state) }];
const stats = dealStatsOf(played, players);
const each = (figure) => SIX.map((name) => figure(stats.get(playerId(name))));
const pointsOf = ({ points }) => [...points.values()][0];

test("places, wins and ratings go to those seated at the end, as if only they had played", () => {
  const alone = testGame({
    id: summary.id,
    names: ["Anna", "Cecilia", "Eva", "Filip"],
    play: [{ written: [108, 22, 18, 43] }],
  });
  const league = leagueOf(eveningsOf([summary]), players);
  expect(league).toEqual(leagueOf(eveningsOf([summarise(opened(alone))]), players));
  expect(league.ranking.map(({ id, wins }) => `${id} ${wins}`)).toEqual([
    "p-Eva 1",
    "p-Cecilia 0",
    "p-Filip 0",
    "p-Anna 0",
  ]);
});

test("it is one game for everyone who sat in it, and those who left have no rank in the evening", () => {
  expect([...attendanceIn([summary], players).gamesPlayed.values()]).toEqual([1, 1, 1, 1, 1, 1]);
  const standings = standingsOf([summary], players).map(({ name, rank }) => `${name} ${rank}`);
  expect(standings).toEqual(["Eva 1", "Cecilia 2", "Filip 3", "Anna 4", "Bo null", "David null"]);
});

test("each deal counts for those who played it, and a total that was taken over or picked is nobody's points", () => {
  expect(each((one) => pointsOf(one).own.deals)).toEqual([5, 4, 4, 2, 3, 2]);
  expect(each((one) => pointsOf(one).own.points)).toEqual([108, 3, 22, 13, 5, 13]);
  expect(each(({ written }) => written)).toEqual([1, 0, 1, 0, 1, 1]);
  expect(each(({ cards }) => cards.clean)).toEqual([0, 3, 1, 0, 1, 0]);
  expect(each(({ cards }) => cards.queen.taken)).toEqual([2, 0, 1, 0, 0, 1]);
  expect(each(({ cards }) => cards.queen.expected)).toEqual([1, 1, 0.75, 0.5, 0.5, 0.25]);
});

test("only someone who played all of it can have it as their best or worst game", () => {
  expect(each((one) => pointsOf(one).best?.total ?? null)).toEqual([108, null, null, null, null, null]);
});

test("a comeback and a close finish are measured among those at the table", () => {
  expect(highlightsOf(played, players)).toMatchObject({
    comeback: { who: "p-Eva", behind: 15, afterDeal: 4 },
    closest: { winners: ["p-Eva"], seconds: ["p-Cecilia"], margin: 4 },
  });
});
