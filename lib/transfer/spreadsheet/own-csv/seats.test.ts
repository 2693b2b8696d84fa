import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRules } from "../../../hearts";
import { countedDeals, joining, leaving, type OpenGame, takingOver } from "../../../protocol";
import { act, merged, played } from "../../../protocol/testing/play";
import { comingAndGoing, newcomer, TWENTY, twentyPeople } from "../../../testing/changing-tables";
import { opened } from "../../../testing/games";
import { gameOf, planGame } from "../preview/plan";
import { attempt, read, sample } from "../testing/spreadsheets";
import { csvFile, gameCsv } from "./write";

const ENGLISH = { language: "en", separator: "," };
const SWEDISH = { language: "sv", separator: ";" };

const namesOf = ({ state }: OpenGame) => state.roster.map(({ name }) => name);
const exported = (open, style = ENGLISH) => csvFile([gameCsv(open, namesOf(open), style)], style).join("");

/** The game as an import stores it, read back as any stored game is. */
async function imported(file, choices = {}) {
  const [game] = (await read(file)).games;
  let ids = 0;
  const placing = { id: "g", roster: game.players.map(newcomer), date: game.date, moment: 0, newId: () => `e${ids++}` };
  return opened(gameOf(game, planGame(game, choices), placing));
}

const outcome = ({ state }: OpenGame) => ({
  roster: state.roster,
  lines: state.lines.map((line) => [line.type, line.points, line.after]),
  seated: state.seated,
  status: state.status,
  winners: state.winners,
});

test("people who come and go get a row each, and empty cells while they are away", () => {
  expect(exported(comingAndGoing()).split("\r\n").toSpliced(1, 5)).toEqual([
    "\ufeffSvarta Maja CSV,2",
    "Deal,Anna,Bo,Cecilia,David,Eva,Filip,Dealer,Pass,Note",
    "1,16,5,5,0,,,Anna,left",
    "Takes over,,gets up,,,5,",
    "2,1,,4,5,16,,Eva,right",
    "Sits down,on their right,,,,,20,,,20,classic",
    "3,0,,15,7,2,2,Cecilia,hold",
    "Leaves,,,,gets up,,,,,,classic",
    "4,2,,3,,1,20,Anna,left",
    "Sits down,,0,on their right,,,,,,,classic",
    "5,1,19,4,,1,1,Filip,right",
    "Total,20,24,31,12,25,43",
    "",
  ]);
});

test.each(["export-2-en.csv", "export-2-sv.csv"])("%s, of the second format, opens whole", async (name) => {
  expect(outcome(await imported(sample(name)))).toEqual(outcome(comingAndGoing()));
});

test("twenty people come back as one game, with nothing to check", async () => {
  const text = exported(twentyPeople());
  expect((await read(text)).games).toMatchObject([{ players: TWENTY, doubtful: [] }]);
  expect(outcome(await imported(text))).toEqual(outcome(twentyPeople()));
});

test.each([
  ["points for someone who is away", "2,1,,4", "2,1,3,1", 10],
  ["someone leaving who is not there", "Leaves,,,,gets up,", "Leaves,,gets up,,,", 13],
  ["someone sitting down twice", "Sits down,,0,on their right,", "Sits down,,,on their right,,0,", 15],
  ["a total that is no number", ",20,classic", ",lots,classic", 11],
  ["a variant that cannot seat the table", ",20,classic", ",20,huse", 11],
])("a file with %s names the row", async (_, written, changed, line) => {
  const text = exported(comingAndGoing()).replace(written, changed);
  expect((await attempt(text)).error).toEqual({ kind: "damaged-export", line });
});

test("leaving out the only deal before a take-over makes the newcomer part of the opening", async () => {
  const [game] = (await read(exported(comingAndGoing()))).games;
  const { kept, state } = planGame(game, { fixes: { 0: "remove" } });
  expect(state.keys.slice(0, 4)).toEqual(["0", "4", "2", "3"]);
  expect(kept.map((index) => game.lines[index].type.replace("deal", "row"))).toEqual(
    state.lines.map(({ type }) => type),
  );
});

const anyPlay = fc.array(fc.tuple(fc.nat(9), fc.nat(99), fc.nat(99)), { maxLength: 14 });

/** Deals, and every change at the table that fits. */
function playedOn(start: OpenGame, play, phone = "one") {
  return play.reduce((open, [kind, a, b]) => {
    const { state } = open;
    const { seating, totals, over } = state.position;
    const seat = seating[a % seating.length];
    const away = totals.map((_, place) => place).filter((place) => !seating.includes(place));
    const comer = away[b % 4] ?? newcomer(`${phone} ${totals.length}`);
    const points = (place) => (seating.includes(place) ? (a * place + b) % 9 : 0);
    const action = over
      ? null
      : [
          seating.length < 6 && joining(state, comer, seat, b % 3 ? b % 30 : null),
          seating.length > 2 && leaving(state, seat),
          takingOver(state, comer, seat),
          { type: "seating", seating: seating.toReversed() },
          { type: "turn", dealer: seat, passStep: b % 3 },
          { type: "record", row: { adjust: totals.map((_, place) => points(place) - Number(place === seat)) } },
        ][kind];
    return act(open, action || { type: "record", row: { written: totals.map((_, place) => points(place)) } }, phone);
  }, start);
}

const anyStart = fc
  .tuple(fc.constantFrom("classic", "black-maria", "spot"), fc.constantFrom({}, { target: 40, exactTarget: "half" }))
  .map(([preset, options]) =>
    played([{ written: [1, 2, 3, 4] }], { rules: makeRules(preset, 4, options), firstDealer: 2 }),
  );

test("any game with changes at the table comes back line for line @long", async () => {
  await fc.assert(
    fc.asyncProperty(anyStart, anyPlay, fc.constantFrom(ENGLISH, SWEDISH), async (start, play, style) => {
      const open = playedOn(start, play);
      expect(outcome(await imported(exported(open, style)))).toEqual(outcome(open));
    }),
  );
});

test("a game that two phones kept apart comes back with the same deals, totals and table @long", async () => {
  const result = (open: OpenGame) => ({
    deals: countedDeals(open.state).length,
    totals: Object.fromEntries(
      namesOf(open)
        .map((name, place) => [name, open.state.position.totals[place]])
        .filter(([, total]) => total),
    ),
    seated: open.state.seated.map((place) => namesOf(open)[place]).sort(),
  });
  const short = anyPlay.map((play) => play.slice(0, 7));
  await fc.assert(
    fc.asyncProperty(short, short, async (one, two) => {
      const start = played([{ written: [1, 2, 3, 4] }], { rules: makeRules("classic", 4, { target: 500 }) });
      const open = merged(playedOn(start, one), playedOn(start, two, "two"));
      expect(result(await imported(exported(open)))).toEqual(result(open));
    }),
    { numRuns: 200 },
  );
});
