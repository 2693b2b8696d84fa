import { describe, expect, test } from "vitest";
import { edited } from "../format";
import { HEARTS, makeRules, passAt } from "../hearts";
import { mergePlayers } from "../records";
import { deal, deletedGame, opened, testPlayers, WHOLE_GAME } from "../testing/games";
import { withDate, withDeleted, withPerson } from "./game";
import { isDeleted, readGame } from "./read-game";
import { disputesIn, echoOf } from "./replay/sheet-facts";
import { nextGame, nextGameId } from "./seats/next-game";
import { joining, leaving, takingOver } from "./seats/seat-changes";
import * as format1 from "./testing/format-1";
import { merged, onPhone, played, rowsOf, stepsFor, totalsOf, undo } from "./testing/play";

const [A, B, C, D, E] = ["3Q 5 5 0", "0 1 2 10Q", "4 4Q 0 5", "0 3 9Q 1", "2 0 9 2Q"];
const PENALTY = { type: "record", row: { adjust: [10, 0, 0, 0] } };
const EVA = { playerId: "p-Eva", name: "Eva" };
const start = played([A]);
const mine = (open, ...steps) => onPhone("mine", open, ...steps);
const yours = (open, ...steps) => onPhone("yours", open, ...steps);
const by = (phone, now = 1) => ({ phone, phoneName: "", now });
const correct = (target, notation) => ({ type: "correct", target, row: deal(notation) });
const seated = ({ state }) => state.position.seating.map((place) => state.roster[place].name);
const disputeOf = ({ state }) => state.lines.find((line) => line.dispute).dispute;
const versionBy = (open, phone) => disputeOf(open).versions.find((version) => version.by.includes(phone));

/** Merges both ways round, which must come to the same. */
function met(a, b) {
  expect(merged(b, a).game).toEqual(merged(a, b).game);
  return merged(a, b);
}

function expectSheet(open, ...deals) {
  expect(rowsOf(open)).toEqual(deals.map((row) => (typeof row === "string" ? deal(row) : row.row)));
  expect(disputesIn(open.state)).toBe(0);
}

describe("different things all hold", () => {
  test("a correction of deal 1 and a new deal 3", () => {
    const two = mine(start, B);
    expectSheet(met(mine(two, correct("game-1", D)), yours(two, C)), D, B, C);
  });

  test("a penalty and a deal", () => {
    expect(totalsOf(met(mine(start, PENALTY), yours(start, B)))).toEqual([26, 6, 7, 23]);
  });

  test("a stale change of dealer leaves all six deals, and play goes on", () => {
    const two = mine(start, B);
    const both = met(mine(two, C, D, E, A), yours(two, { type: "turn", dealer: 0, passStep: 2 }));
    expectSheet(both, A, B, C, D, E, A);
    expect(mine(both, B).state.deals).toBe(7);
  });

  test("a deal scores under the rules that its author saw", () => {
    const subtract = { type: "rules", rules: makeRules("classic", 4, { moon: "subtract" }) };
    const both = met(mine(start, subtract), yours(start, "13Q 0 0 0"));
    expect(totalsOf(both)).toEqual([16, 31, 31, 26]);
    expect(both.state.position.rules.moon).toBe("subtract");
  });

  test("a deal scores at the seats that its author saw", () => {
    const both = met(mine(start, joining(start.state, EVA, 3, 20)), yours(start, B));
    expect(totalsOf(both)).toEqual([16, 6, 7, 23, 20]);
    expect(seated(both)).toEqual(["Anna", "Bo", "Cecilia", "David", "Eva"]);
  });

  test("a deal that did not see a seat being taken over counts for that seat", () => {
    const both = met(mine(start, takingOver(start.state, EVA, 3)), yours(start, B));
    expect(totalsOf(both)[4]).toBe(23);
  });

  test("changes to different rules", () => {
    const rules = (options) => ({ type: "rules", rules: makeRules("classic", 4, options) });
    const both = met(mine(start, rules({ target: 50 })), yours(start, rules({ moon: "off" })));
    expect(both.state.position.rules).toMatchObject({ target: 50, moon: "off" });
    expect(disputesIn(both.state)).toBe(0);
  });

  test("changes that cannot both hold are disputed", () => {
    const finn = { playerId: "p-Finn", name: "Finn" };
    const both = met(mine(start, takingOver(start.state, EVA, 0)), yours(start, takingOver(start.state, finn, 0)));
    expect(seated(mine(both, versionBy(both, "mine").choose))[0]).toBe("Eva");
    expect(seated(mine(both, versionBy(both, "yours").choose))[0]).toBe("Finn");
  });
});

describe("the same thing counts once", () => {
  test("a penalty", () => expectSheet(met(mine(start, PENALTY), yours(start, PENALTY)), A, PENALTY));

  test("a newcomer, though each phone has made a player for her", () => {
    const join = (playerId) => joining(start.state, { playerId, name: "Eva" }, 3, 16);
    const both = met(mine(start, join("one")), yours(start, join("other")));
    expect(seated(both)).toEqual(["Anna", "Bo", "Cecilia", "David", "Eva"]);
    expect(disputesIn(both.state)).toBe(0);
  });

  test("a deal with counted hearts and with named ones, with the names", () => {
    const takers = [0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2];
    const named = {
      type: "record",
      row: { cards: { QS: 0, ...Object.fromEntries(HEARTS.map((card, i) => [card, takers[i]])) } },
    };
    expectSheet(met(mine(start, named), yours(start, A)), A, named);
  });

  test("but not two equal deals in a row", () => expectSheet(met(mine(start, B), yours(start, B, B)), A, B, B));
});

describe("a dispute", () => {
  const dispute = met(mine(start, B), yours(start, C));

  test("counts one version, says whose each is, and lets play go on", () => {
    expect(dispute.state.deals).toBe(2);
    expect(
      disputeOf(dispute)
        .versions.flatMap((version) => version.by)
        .sort(),
    ).toEqual(["mine", "yours"]);
    expectSheet(yours(mine(dispute, D), versionBy(dispute, "mine").choose), A, B, D);
    expectSheet(yours(mine(dispute, D), versionBy(dispute, "yours").choose), A, C, D);
  });

  test("may be two separate deals", () => expectSheet(mine(dispute, disputeOf(dispute).separate), A, B, C));

  test("also comes of correcting one row differently", () => {
    const both = met(mine(start, correct("game-1", B)), yours(start, correct("game-1", C), D));
    expect(disputeOf(both).separate).toBeNull();
    expectSheet(mine(both, versionBy(both, "mine").choose), B, D);
  });

  test("that is answered in opposite ways is not asked about again", () => {
    const answered = (phone) => onPhone(phone, dispute, versionBy(dispute, phone).choose);
    const both = met(answered("mine"), answered("yours"));
    expect(both.state.deals).toBe(2);
    expect(disputesIn(both.state)).toBe(0);
  });

  test("is only about the deals that do not pair off", () => {
    expectSheet(met(mine(start, B, C, D), yours(start, B, D)), A, B, C, D);
    const both = met(mine(start, B, C, D), yours(start, B, E, D));
    expect(both.state.lines.map((line) => line.dispute !== null)).toEqual([false, false, true, false]);
  });
});

describe("Undo", () => {
  test("takes back this phone's own last step, and knows if another has built on it", () => {
    const own = mine(start, B);
    expect(stepsFor(own, "mine").undo.builtOn).toBe(false);
    expect(stepsFor(own, "yours").undo).toBeNull();
    expect(stepsFor(yours(own, C), "mine").undo.builtOn).toBe(true);
    expectSheet(undo(yours(own, C), "mine"), A, C);
  });

  test("removes a deal with the twins that it has seen, and no other", () => {
    expectSheet(undo(met(mine(start, B), yours(start, B)), "mine"), A);
    expectSheet(met(undo(mine(start, B), "mine"), yours(start, B)), A, B);
  });

  test("removes only its own version of a disputed deal", () => {
    expectSheet(undo(met(mine(start, B), yours(start, C)), "mine"), A, C);
  });

  test("reaches format 1 entries from any phone", () => expectSheet(undo(format1.played([A, B]), "yours"), A));
});

test("the very deal that another phone saved in the last minute is an echo", () => {
  const { state, game } = yours(start, B);
  const { at } = game.log.at(-1);
  expect(echoOf(state, deal(B), by("mine", at + 59_000))).toBe(state.lines[1]);
  expect(echoOf(state, deal(B), by("mine", at + 61_000))).toBeNull();
  expect(echoOf(state, deal(C), by("mine", at))).toBeNull();
  expect(echoOf(state, deal(B), by("yours", at))).toBeNull();
});

test("Play again on both phones is one game, whose set-ups merge by field", () => {
  const last = played(WHOLE_GAME.slice(0, -1));
  const again = (open, phone) => opened(nextGame(open, { game: nextGameId(open.game.id, 0), entry: phone }, by(phone)));
  const ruled = mine(last, { type: "rules", rules: makeRules("classic", 4, { moon: "off" }) });
  const moved = yours(last, { type: "seating", seating: [1, 0, 2, 3] });
  const both = met(again(ruled, "mine"), again(moved, "yours"));
  expect(both.state.position.rules.moon).toBe("off");
  expect(seated(both)).toEqual(["Bo", "Anna", "Cecilia", "David"]);
});

describe("edits", () => {
  test("of the date and of different seats' names all hold", () => {
    const named = (game, key, name, phone) => withPerson(game, { key, name, playerId: null }, by(phone));
    const redated = withDate(named(start.game, "0", "Ann", "mine"), { date: "2020-02-29", time: null }, by("mine"));
    const both = met(opened(redated), opened(named(start.game, "1", "Bosse", "yours")));
    expect(seated(both)).toEqual(["Ann", "Bosse", "Cecilia", "David"]);
    expect(both.game.date).toBe("2020-02-29");
  });

  test("of a player's colour undo neither a rename nor a merge, and hiding stays on its phone", () => {
    const [anna] = testPlayers();
    const here = edited(anna, { name: "Ann", aliasOf: "p-Bo" }, "mine");
    const there = { ...edited(anna, { colour: 7, name: anna.name }, "yours"), hidden: true };
    expect(mergePlayers(here, there)).toMatchObject({ name: "Ann", aliasOf: "p-Bo", colour: 7, hidden: false });
  });

  test("beat those that they saw, and those from format 1, whatever the clocks say", () => {
    const [anna] = testPlayers();
    const first = edited(anna, { name: "Ann" }, "z");
    expect(mergePlayers(first, edited(first, { name: "Annie" }, "a")).name).toBe("Annie");
    expect(mergePlayers({ ...anna, name: "Old", editedAt: 4e12 }, first).name).toBe("Ann");
  });
});

test("a deleted game that was played on stays, also on a phone whose clock is slow", () => {
  const deleted = opened(deletedGame(start.game, 4e12));
  expect(isDeleted(met(deleted, start).game)).toBe(true);
  const playedOn = met(deleted, yours(start, B));
  expect(isDeleted(playedOn.game)).toBe(false);
  expect(isDeleted(withDeleted(playedOn.game, true, by("mine", 1)))).toBe(true);
});

describe("an entry", () => {
  test("waits for its predecessor", () => {
    const { game } = mine(start, B, C);
    const early = opened({ ...game, log: game.log.toSpliced(1, 1) });
    expect(early.state).toMatchObject({ deals: 1, waiting: 1 });
    expectSheet(met(early, opened({ ...game, log: game.log.slice(0, 2) })), A, B, C);
  });

  test("from a newer version is kept, and is no damage", () => {
    const newer = {
      type: "newer",
      format: 4,
      action: { any: 1 },
      id: "n",
      by: "z",
      clock: 2,
      after: ["game-1"],
      at: 1,
    };
    const both = met(readGame({ ...start.game, log: [...start.game.log, newer] }).value, start);
    expect(both.state).toMatchObject({ deals: 1, needsUpdate: true });
    expect(both.game.log).toContainEqual(newer);
  });

  test("from format 1 that arrives late hides nothing", () => {
    const old = format1.played([A]);
    expectSheet(met(mine(old, B, C), format1.act(old, correct("game-1", D))), D, B, C);
    const both = met(mine(old, B, C), format1.act(old, D));
    expect(both.state).toMatchObject({ deals: 3, branches: [] });
    expect(disputesIn(both.state)).toBe(1);
  });
});

describe("people come and go", () => {
  test("in one game, where the places go to those seated at the end", () => {
    let open = mine(start, leaving(start.state, 3));
    open = mine(open, "4 4Q 5 0");
    open = mine(open, joining(open.state, 3, 2, null));
    open = mine(open, takingOver(open.state, EVA, 3));
    open = mine(open, { type: "end", how: "finished" });
    expect(totalsOf(open)).toEqual([20, 22, 10, 0, 0]);
    expect(open.state).toMatchObject({ seated: [0, 1, 2, 4], winners: [4], deals: 2 });
    expect(seated(undo(undo(undo(open, "mine"), "mine"), "mine"))).toEqual(["Anna", "Bo", "Cecilia"]);
  });

  test.each([0, 1, 2, 3])("and the pass that was announced stands if it can, after %i more deals", (deals) => {
    const before = mine(start, ...[B, C, D].slice(0, deals));
    const { position } = mine(before, joining(before.state, EVA, 3, 0)).state;
    const announced = passAt(before.state.position);
    expect(passAt(position)).toBe(position.rules.passes.includes(announced) ? announced : "hold");
    expect(passAt(position, 1)).not.toBe(passAt(position));
  });

  test("and the deal goes to the next player if the dealer leaves", () => {
    expect(mine(start, leaving(start.state, start.state.position.dealer)).state.position.dealer).toBe(2);
  });

  test("without a trace before the first deal", () => {
    const empty = played([]);
    const five = mine(empty, joining(empty.state, EVA, 0, 0));
    const { state } = mine(five, leaving(five.state, 2));
    expect(state.roster.map(({ name }) => name)).toEqual(["Anna", "Eva", "Cecilia", "David"]);
    expect(state.lines).toEqual([]);
  });
});
