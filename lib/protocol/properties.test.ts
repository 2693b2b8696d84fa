import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreGame } from "../hearts";
import { anyGame, anyRow } from "../hearts/testing/arbitraries";
import { range } from "../lists";
import { opened } from "../testing/games";
import { isRowLine, replay } from "./replay/replay";
import { act, played, redo, rowsOf, stepsFor, undo } from "./testing/play";
import { ENDINGS } from "./types";

function openOf({ rules, rows, firstDealer }) {
  return played(rows, { rules, firstDealer, names: range(rules.players).map((seat) => `P${seat}`) });
}

function anyEdit(rules) {
  const type = fc.constantFrom("record", "insert", "correct", "remove");
  return fc.record({ type, row: anyRow(rules), pick: fc.nat() });
}

function anyChange(rules) {
  const seats = range(rules.players);
  const dealer = fc.constantFrom(...seats);
  const totals = fc.tuple(...seats.map(() => fc.nat(60)));
  return fc.oneof(
    anyEdit(rules),
    fc.shuffledSubarray(seats, { minLength: seats.length }).map((seating) => ({ type: "seating", seating })),
    fc.integer({ min: 1, max: 200 }).map((target) => ({ type: "rules", rules: { ...rules, target } })),
    fc.record({ type: fc.constant("turn"), dealer, passStep: fc.nat(5) }),
    fc.record({ type: fc.constant("carry"), totals, deals: fc.nat(9), dealer }),
    fc.constantFrom({ type: "reopen" }, ...ENDINGS.map((how) => ({ type: "end", how }))),
  );
}

function gameWith(anyStep) {
  return anyGame.chain((game) => fc.tuple(fc.constant(game), fc.array(anyStep(game.rules), { minLength: 1 })));
}

/** Aims an edit at the row that it picks. */
function actionOf({ state }, { pick, ...step }) {
  const ids = state.lines.filter(isRowLine).map((line) => line.id);
  if (pick === undefined) return step;
  if (step.type === "record" || ids.length === 0) return { type: "record", row: step.row };
  const target = ids[pick % ids.length];
  return step.type === "remove" ? { type: "remove", target } : { ...step, target };
}

const seen = ({ state: { lines, position, deals, status, winners } }) => ({
  lines: lines.map((line) => ({ ...line, writtenBy: line.writtenBy.map(({ id }) => id) })),
  position,
  deals,
  status,
  winners,
});

test("after any corrections the sheet scores as if it had been written that way @long", () => {
  fc.assert(
    fc.property(gameWith(anyEdit), ([game, edits]) => {
      let open = openOf(game);
      const rows = [...game.rows];
      for (const edit of edits) {
        const action = actionOf(open, edit);
        const index = action.type === "record" ? rows.length : edit.pick % rows.length;
        const gone = ["correct", "remove"].includes(action.type) ? 1 : 0;
        rows.splice(index, gone, ...(action.row ? [action.row] : []));
        open = act(open, action);
      }
      const wanted = scoreGame(game.rules, rows, game.firstDealer).value;
      expect(rowsOf(open)).toEqual(rows);
      expect(open.state).toMatchObject({
        lines: wanted.rows,
        position: { totals: wanted.totals },
        winners: wanted.winners,
      });
    }),
  );
});

test("undo retraces every step, and redo takes them again @long", () => {
  fc.assert(
    fc.property(gameWith(anyChange), ([game, steps]) => {
      let open = openOf(game);
      const trail = [seen(open)];
      for (const step of steps) {
        open = act(open, actionOf(open, step));
        trail.push(seen(open));
      }
      for (const earlier of trail.slice(0, -1).reverse()) {
        open = undo(open);
        expect(seen(open)).toEqual(earlier);
      }
      for (const later of trail.slice(1)) {
        open = redo(open);
        expect(seen(open)).toEqual(later);
      }
      expect(stepsFor(open).redo).toBeNull();
    }),
  );
});

test("the state follows from the entries alone: not their order, their times or a trip through JSON @long", () => {
  fc.assert(
    fc.property(gameWith(anyChange), fc.infiniteStream(fc.nat()), ([game, steps], times) => {
      const open = steps.reduce((open, step) => act(open, actionOf(open, step)), openOf(game));
      expect(opened(JSON.parse(JSON.stringify(open.game))).state).toEqual(open.state);
      expect(replay({ ...open.game, log: open.game.log.toReversed() }).value).toEqual(open.state);
      const log = open.game.log.map((entry) => ({ ...entry, at: times.next().value }));
      expect(opened({ ...open.game, log }).state.position).toEqual(open.state.position);
    }),
  );
});
