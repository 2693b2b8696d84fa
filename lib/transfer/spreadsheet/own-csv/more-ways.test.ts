import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRules } from "../../../hearts";
import { anyRulesAtAll, gameUnder } from "../../../hearts/testing/arbitraries";
import { takingOver } from "../../../protocol";
import { act, played } from "../../../protocol/testing/play";
import { deal, opened, testGame } from "../../../testing/games";
import { readLink, writeLink } from "../../link/link";
import { explainDeal } from "../games/explain-deal";
import { planGame } from "../preview/plan";
import { readSheet } from "../read-sheet";
import { csvFile, gameCsv } from "./write";

const STYLE = { language: "sv", separator: ";" } as const;
const NAMES = ["Anna", "Bo", "Cecilia", "David", "Eva", "Folke", "Gun", "Hans", "Ingrid", "Johan"];

const exported = (open) =>
  csvFile(
    [
      gameCsv(
        open,
        open.state.roster.map(({ name }) => name),
        STYLE,
      ),
    ],
    STYLE,
  ).join("");
const imported = async (open) => (await readSheet(new TextEncoder().encode(exported(open)))).value.games[0];
const outcome = ({ lines, position, winners }) => ({
  rows: lines.map((line) => [line.points, line.after.totals]),
  rules: position.rules,
  winners,
});

test("any mix of rules comes back from a spreadsheet and from a link as it was scored @long", async () => {
  const anyGame = gameUnder(anyRulesAtAll).filter(({ rows }) => rows.length > 0);
  await fc.assert(
    fc.asyncProperty(anyGame, async ({ rules, rows, firstDealer }) => {
      const open = opened(testGame({ names: NAMES.slice(0, rules.players), rules, play: rows, firstDealer }));
      expect(outcome(planGame(await imported(open)).state)).toEqual(outcome(open.state));
      expect(outcome((await readLink(writeLink(open.game).value)).value.state)).toEqual(outcome(open.state));
    }),
  );
});

test("pooled sides keep their points when a seat changes hands, and the file says that it is newer", async () => {
  const begun = played(["1Q 6 2 4", "7Q 0 6 0"], { rules: makeRules("classic", 4, { partners: "pooled" }) });
  const taken = act(begun, takingOver(begun.state, { playerId: null, name: "Eva" }, 1));
  const open = act(taken, { type: "record", row: deal("0Q 0 0 6 7") });
  expect(exported(open)).toMatch(/^\ufeffSvarta Maja CSV;2\r\n/);
  expect(exported(begun)).toMatch(/CSV;2[^]*2;0;26;0;26;Bo;höger;Månen: Anna & Cecilia/);
  const game = await imported(open);
  expect(game.doubtful).toEqual([]);
  expect(planGame(game).state.position.totals).toEqual([29, 36, 29, 49, 49]);
});

test("a unit that looks like the start of a formula comes back as it was", async () => {
  const rules = makeRules("classic", 4, { stake: 0.25, stakeUnit: "kr,-" });
  expect((await imported(played(["3Q 5 5 0"], { rules }))).rules).toEqual(rules);
});

test.each([
  [makeRules("cancellation", 6), [40, 12, 0, 0, 0, 0], deal("14QQ 12 0 0 0 0")],
  [makeRules("cancellation", 6), [52, 0, 52, 52, 52, 52], deal("0 26QQ 0 0 0 0")],
  [
    makeRules("classic", 4, { bonus: "JD", moonNeedsBonus: true }),
    [26, -10, 0, 0],
    { hearts: [13, 0, 0, 0], cards: { QS: 0, JD: 1 } },
  ],
])("the cards are found behind %#", (rules, points, row) => {
  expect(explainDeal(rules, points)).toEqual({ row, slip: null });
});
