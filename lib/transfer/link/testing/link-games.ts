import fc from "fast-check";
import { makeRules, type PresetKey, type Rules } from "../../../hearts";
import { at } from "../../../lists";
import { MAX_NAME } from "../../../names";
import {
  type Action,
  entryFor,
  type Game,
  isRowLine,
  joining,
  leaving,
  newGame,
  takingOver,
  undoSteps,
  withEntry,
} from "../../../protocol";
import type { Result } from "../../../result";
import { dealtBy, FOUR, FRIDAY_EVENING, opened } from "../../../testing/games";

export function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

/** Whole numbers below a bound, the same for the same seed. */
export function lots(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}
type Draw = ReturnType<typeof lots>;

/** As long and as incompressible as the app's own ids. */
function drawId(draw: Draw) {
  return Array.from(
    { length: 10 },
    () => "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"[draw(64)],
  ).join("");
}

const PHONES = ["kX3_9fLq0a", "Zt7-mB2wRe"];

function played(game: Game, action: Action, draw: Draw, phone = at(PHONES, 0), after?: string[]): Game {
  const author = { phone, phoneName: "", now: (game.log.at(-1)?.at ?? game.createdAt) + 120_000 + draw(300_000) };
  const open = opened(game);
  const grown = withEntry(open, entryFor(open, action, drawId(draw), author, after), author);
  return grown.ok ? grown.value.game : game;
}

/** Plain deals, with ids and times as random as real ones: what a link has to fit. */
export function realisticGame(
  deals: number,
  rules: Rules = makeRules("classic", 4, { target: 9999 }),
  names = FOUR,
  seed = 1,
) {
  const draw = lots(seed);
  const roster = names.map((name) => ({ name, playerId: name ? drawId(draw) : null }));
  const now = FRIDAY_EVENING + draw(1e6);
  let game = newGame({ id: drawId(draw), rules, roster, firstDealer: 0, now });
  for (let deal = 0; deal < deals; deal++) {
    game = played(game, { type: "record", row: dealtBy(rules, () => draw(rules.players)) }, draw);
  }
  return game;
}

/** Plays on with every kind of entry, disputes included. An action that does not fit the game is skipped. */
export function playOn(start: Game, steps: number, seed: number): Game {
  const draw = lots(seed);
  let game = start;
  for (let step = 0; step < steps; step++) {
    const { state } = opened(game);
    const { rules, seating } = state.position;
    const row = dealtBy(rules, () => draw(rules.players));
    const phone = at(PHONES, draw(2));
    const { undo, redo } = undoSteps(state, phone);
    const comer = { playerId: drawId(draw), name: `Late ${step}` };
    const numbers = seating.map(() => draw(60) - 20);
    const rows = state.lines.filter(isRowLine);
    const target = rows[draw(rows.length)]?.id ?? "none";
    const actions: Action[] = [
      ...Array(6).fill({ type: "record", row }),
      { type: "record", row: { ...dealtBy(rules, () => 1), moon: "subtract" } },
      { type: "record", row: { written: numbers } },
      { type: "record", row: { adjust: numbers, note: 'Renons, "två" gånger 🙈' } },
      { type: "insert", target, row },
      { type: "correct", target, row },
      { type: "remove", target },
      { type: "undo", target: (redo ?? undo)?.target ?? "none" },
      { type: "seating", seating: [...seating].reverse() },
      { type: "rules", rules: { ...rules, target: 200 + draw(500) } },
      { type: "turn", dealer: draw(rules.players), passStep: draw(4) },
      { type: "carry", totals: numbers, deals: draw(9), dealer: 0 },
      { type: "end", how: "abandoned" },
      { type: "reopen" },
      joining(state, comer, at(seating, 0), draw(50)),
      leaving(state, at(seating, 1)),
      takingOver(state, comer, at(seating, 0)),
    ];
    const fork = draw(12) === 0;
    game = fork
      ? played(game, { type: "record", row }, draw, phone, game.log.at(-1)?.after)
      : played(game, at(actions, draw(actions.length)), draw, phone);
  }
  return game;
}

const TABLES: [PresetKey, number][] = [
  ["classic", 4],
  ["classic", 6],
  ["black-maria", 3],
  ["spot", 5],
  ["huse", 2],
];

export const anyGame = fc
  .record({
    table: fc.constantFrom(...TABLES),
    options: fc.record(
      { bonus: fc.constant("JD" as const), moon: fc.constant("choose" as const) },
      { requiredKeys: [] },
    ),
    names: fc.array(fc.string({ unit: "binary", maxLength: MAX_NAME }), { minLength: 6, maxLength: 6 }),
    steps: fc.nat(30),
    seed: fc.nat(),
  })
  .map(({ table: [preset, players], options, names, steps, seed }) =>
    playOn(realisticGame(0, makeRules(preset, players, options), names.slice(0, players), seed), steps, seed + 1),
  );
