import { type Author, latestOf, nextStamp, stampAfter } from "../format";
import { withPlayers } from "../hearts";
import { sameJson } from "../json";
import { range } from "../lists";
import { fail, ok, type Result } from "../result";
import { isFormat1, openingKeys } from "./log/entry-order";
import { lastPlayedAt, type OpenGame } from "./read-game";
import { setupsIn } from "./replay/opening";
import { type GameState, replay } from "./replay/replay";
import type { ReplayError } from "./replay/score-sheet";
import { changedRules, dealsSince } from "./replay/sheet-facts";
import type { Action, Entry, Game } from "./types";

/** An action as its author writes it down: after all that they have seen, unless `after` names an earlier point. */
export function entryFor(
  { game, state }: OpenGame,
  action: Action,
  id: string,
  { phone, now }: Author,
  after = state.heads,
): Entry {
  // A fork among format 1 entries is answered among them.
  if (action.type === "settle") return { ...action, id, parent: after[0] ?? null, at: now };
  const stamp = stampAfter(
    game.log.flatMap((entry) => (isFormat1(entry) ? [] : [entry])),
    phone,
  );
  const numbered = "row" in action || ["seating", "turn", "carry"].includes(action.type);
  const usual = sameJson(state.keys, openingKeys(game)) && setupsIn(state.steps).length === 0;
  const { seating } =
    ("target" in action && state.lines.find((line) => line.id === action.target)?.before) ||
    (after !== state.heads && dealsSince(state, after)[0]?.before) ||
    state.position;
  const away = "row" in action ? range(state.keys.length).filter((place) => !seating.includes(place)) : [];
  // Replay first fits the rules to the new size of table, so the changes are counted from there.
  const changed = action.type !== "setup" &&
    "rules" in action && {
      changed: changedRules(withPlayers(state.position.rules, action.rules.players), action.rules),
    };
  return {
    ...action,
    ...changed,
    id,
    ...stamp,
    after,
    at: now,
    ...(numbered && !usual && { who: state.keys }),
    ...(away.length > 0 && { away }),
  };
}

/** The game with the name that a phone goes by, if that is news. */
export function signed(game: Game, { phone, phoneName }: Author): Game {
  const known = game.phones?.find(({ by }) => by === phone);
  if ((known?.name ?? "") === phoneName) return game;
  const own = { ...nextStamp(known, phone), name: phoneName };
  return { ...game, phones: latestOf([...(game.phones ?? []), own], ({ by }) => by) };
}

/** The name that a phone has chosen, or null. */
export function phoneNameOf(game: Game, phone: string | null): string | null {
  return game.phones?.find(({ by }) => by === phone)?.name || null;
}

/** The game with one more entry. An entry that is already there, from a retry, is not added again. */
export function appendEntry(game: Game, entry: Entry, author: Author): Game {
  return game.log.some((old) => old.id === entry.id) ? game : signed({ ...game, log: [...game.log, entry] }, author);
}

/** Why a line that fitted before, or is new, does not fit now. Only a merge may leave such a line. */
export function newMisfit(before: GameState, after: GameState): ReplayError | null {
  const known = before.lines.filter((line) => line.misfit).map((line) => line.id);
  return after.lines.find((line) => line.misfit && !known.includes(line.id))?.misfit ?? null;
}

/** `appendEntry`, replayed. */
export function withEntry(
  { game, state: before }: OpenGame,
  entry: Entry,
  author: Author,
): Result<OpenGame, ReplayError> {
  const grown = appendEntry(game, entry, author);
  const state = replay(grown);
  if (!state.ok) return state;
  const misfit = newMisfit(before, state.value);
  return misfit ? fail(misfit) : ok({ game: grown, state: state.value });
}

/** What the game would be after an action, for showing before it is saved. */
export function previewAction(open: OpenGame, action: Action, after?: string[]): Result<OpenGame, ReplayError> {
  const author = { phone: "preview", phoneName: "", now: lastPlayedAt(open.game) };
  return withEntry(open, entryFor(open, action, `preview-${open.game.log.length}`, author, after), author);
}
