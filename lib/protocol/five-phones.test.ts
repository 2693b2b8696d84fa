import fc from "fast-check";
import { expect, test } from "vitest";
import { isDeal, renumberRow } from "../hearts";
import { at, range } from "../lists";
import { dealtBy, FRIDAY_EVENING, opened, testGame } from "../testing/games";
import { lots } from "../transfer/link/testing/link-games";
import { entryFor, withEntry } from "./append";
import { withDate, withDeleted, withPerson } from "./game";
import { isDeleted } from "./read-game";
import { alike, isDealStep } from "./log/compare-entries";
import { saw, stepsOf } from "./log/entry-order";
import { resolveLines } from "./log/resolve-lines";
import { undoSteps } from "./log/undo";
import { mergeGames } from "./merge-games";
import { isRowLine } from "./replay/replay";
import { joining, leaving, takingOver } from "./seats/seat-changes";
import { withFormat1Log } from "./testing/format-1";

const YEAR = 365 * 86_400_000;
const CLOCK_ERRORS = [0, YEAR, -YEAR, 86_400_000, -86_400_000];

/** Something that a person might do to the game on screen. Draws are few, so that phones often do the same. */
function anyAction({ state }, phone, draw) {
  const { rules, seating, totals } = state.position;
  const oneOf = (items) => items[draw(items.length)];
  const dealAt = (position) => {
    const taker = lots(draw(3));
    const who = position.seating.map((place) => state.keys[place]);
    return renumberRow(
      dealtBy(position.rules, () => taker(who.length)),
      who,
      state.keys,
    );
  };
  const points = totals.map((_, place) => (place === seating[0] ? 5 + draw(2) : 0));
  const line = oneOf(state.lines.filter(isRowLine));
  const dispute = oneOf(state.lines.filter((each) => each.dispute))?.dispute;
  const { undo, redo } = undoSteps(state, phone);
  const away = range(totals.length).filter((place) => !seating.includes(place));
  const comer = oneOf([...away, { playerId: `${phone}-eva`, name: "Eva" }, { playerId: null, name: "Finn" }]);
  return oneOf([
    ...range(7).map(() => ({ type: "record", row: dealAt(state.position) })),
    { type: "record", row: { written: points } },
    { type: "record", row: { adjust: points } },
    line && { type: "correct", target: line.id, row: isDeal(line.row) ? dealAt(line.before) : { adjust: points } },
    line && { type: "insert", target: line.id, row: dealAt(line.before) },
    line && { type: "remove", target: line.id },
    undo && { type: "undo", target: undo.target },
    redo && { type: "undo", target: redo.target },
    dispute && oneOf(dispute.versions).choose,
    dispute?.separate,
    { type: "seating", seating: seating.toReversed() },
    { type: "rules", rules: { ...rules, ...oneOf([{ target: 300 + draw(2) }, { moon: "subtract" }]) } },
    { type: "turn", dealer: oneOf(seating), passStep: draw(2) },
    { type: "carry", totals: points, deals: draw(2), dealer: at(seating, 0) },
    oneOf([{ type: "end", how: "abandoned" }, { type: "reopen" }]),
    joining(state, comer, oneOf(seating), draw(2) * 20),
    leaving(state, oneOf(seating)),
    takingOver(state, comer, oneOf(seating)),
  ]);
}

function changed(open, author, draw, id) {
  const { game, state } = open;
  const kind = draw(25);
  if (kind === 0) return withDeleted(game, !isDeleted(game), author);
  if (kind === 1) return withDate(game, { date: `2026-01-0${1 + draw(3)}`, time: null }, author);
  if (kind === 2) return withPerson(game, { key: state.keys[draw(3)], playerId: null, name: `N${draw(3)}` }, author);
  const action = anyAction(open, author.phone, draw);
  const grown = action && withEntry(open, entryFor(open, action, id, author), author);
  return grown?.ok ? grown.value.game : game;
}

function merge(own, other) {
  const union = mergeGames(own, other);
  expect(union.error).toBeUndefined();
  return union.value;
}

/** Each change travels alone, and may come late, twice, or before the one that it follows. */
function evening(seed) {
  const draw = lots(seed);
  const usual = testGame({ play: ["3Q 5 5 0"] });
  const start = draw(3) === 0 ? withFormat1Log(usual) : usual;
  const phones = CLOCK_ERRORS.map(() => start);
  const sent = [];
  const chatter = 1 + draw(12);
  for (const turn of range(24)) {
    const own = draw(5);
    const now = FRIDAY_EVENING + turn * 60_000 + CLOCK_ERRORS[own];
    const before = phones[own];
    const author = { phone: `phone-${own}`, phoneName: own % 2 ? `Phone ${own}` : "", now };
    phones[own] = changed(opened(before), author, draw, `entry-${turn}`);
    sent.push({ ...phones[own], log: phones[own].log.slice(before.log.length) });
    for (let deliveries = draw(chatter); deliveries > 0; deliveries--) {
      const to = draw(5);
      phones[to] = merge(phones[to], draw(3) === 0 ? phones[draw(5)] : sent[draw(sent.length)]);
    }
  }
  const shuffled = () => sent.map((change) => [draw(1000), change]).sort(([a], [b]) => a - b);
  return phones.map((game) => opened(shuffled().reduce((all, [, change]) => merge(all, change), game)));
}

/** The deals that are not in the sheet, as a version of a line or its twin, though no person took them out. */
function lostDeals({ game, state }) {
  const log = stepsOf(game).value;
  const items = resolveLines(log);
  return log.steps.filter(isDealStep).filter((step) => {
    const item = items.find(({ written }) => written.some(({ first, edits }) => [first, ...edits].includes(step)));
    if (step.undos.length > 0) return false;
    if (!item) return true;
    const line = state.lines.find(({ writtenBy }) => writtenBy.some(({ id }) => item.versions[0]?.firsts[0].id === id));
    const stands = item.versions.some(({ steps }) => steps.some((other) => alike(other, step)));
    if (stands) return !line || (line.misfit !== null && line.dispute === null);
    const overruled = item.written.some(({ edits }) => edits.some((edit) => edit !== step && !saw(step, edit)));
    const named = item.written.flatMap(({ first, edits }) => [first, ...edits].map(({ id }) => id));
    const answered = log.steps.some((other) => other.type === "answer" && other.drop.some((id) => named.includes(id)));
    return !overruled && !answered;
  });
}

test("five phones end with the same game, and every deal counts, is disputed, or was removed by a person @long", () => {
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      const [first, ...others] = evening(seed);
      const shown = ({ state }) => [state.roster, state.position, state.lines.map(({ id }) => id), state.status];
      for (const other of others) {
        expect(other.game).toEqual(first.game);
        expect(shown(other)).toEqual(shown(first));
      }
      expect(first.state.waiting).toBe(0);
      expect(lostDeals(first).map(({ id }) => id)).toEqual([]);
    }),
    { numRuns: 100 },
  );
});
