import { filed } from "../format";
import type { Rules } from "../hearts";
import { protectStorage } from "../platform/device";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import {
  type Action,
  begunAt,
  entryFor,
  type GameSummary,
  isBegun,
  type OpenGame,
  withDeleted,
  withGroup,
} from "../protocol";
import { playersIn, type SeatDraft, takeSeats } from "../records";
import { IMPORT, outlineOf } from "../records/repeats/outline";
import { ok, type Result } from "../result";
import type { Database } from "../storage/database";
import { mergeInGame } from "../storage/merge-in";
import { loadGame, type Saved, type SaveError } from "../storage/queries/games";
import { loadPlayers } from "../storage/queries/players";
import { repeatsWith } from "../storage/queries/repeats";
import { readSummaries, summariesOfNight } from "../storage/queries/summaries";
import { changeGame, write } from "../storage/write";
import { gameOf, type Plan, planGame } from "../transfer/spreadsheet/preview/plan";
import type { SpreadsheetLine } from "../transfer/spreadsheet/types";
import { addEntry } from "./play";

/** A finished game as a score pad has it: its final totals, or each deal's points. */
export type PaperScores = { totals: number[] } | { deals: number[][] };

export interface PaperGame {
  seats: SeatDraft[];
  rules: Rules;
  date: string | null;
  groupId: string | null;
  scores: PaperScores;
}

/** `repeat` says that the history has the game already, or one that is nearly the same. */
export type AddedResult = OpenGame & { repeat: "same" | "near" | null };

function planOf(rules: Rules, scores: PaperScores): Plan {
  const lines: SpreadsheetLine[] =
    "totals" in scores
      ? [{ type: "carry", totals: scores.totals, deals: 0, dealer: 0 }]
      : scores.deals.map((points) => ({ type: "deal", points }));
  const players = Array<string>(rules.players).fill("");
  return planGame({ players, lines, rules, status: null, time: null, firstDealer: 0 }, { short: "finished" });
}

async function lastUndated(db: Database): Promise<GameSummary[]> {
  return readSummaries(db, await db.summaries.where("order").below("0").reverse().limit(1).toArray());
}

/** Stores a game from paper, with its new players. It follows the games that its evening has. */
export function addResult({ seats, rules, date, groupId, scores }: PaperGame): Promise<Result<AddedResult, SaveError>> {
  void protectStorage();
  const [id, now, plan] = [newId(), Date.now(), planOf(rules, scores)];
  return write<AddedResult, SaveError>(async (db) => {
    // The write may be run twice, and must then make the same ids.
    let made = 0;
    const nextId = (): string => `${id}-${(made++).toString(36)}`;
    const { roster, newcomers } = takeSeats(playersIn(await loadPlayers(db), groupId), seats, nextId, now);
    // On its own day, so that an old game never passes for the one last played.
    const earlier = await (date === null ? lastUndated(db) : summariesOfNight(db, date));
    const noon = date === null ? 0 : Date.parse(`${date}T12:00Z`);
    const moment = Math.max(0, Math.min(noon, now), ...earlier.map((game) => begunAt(game) + 1));
    const game = gameOf({ time: null, firstDealer: 0 }, plan, { id, roster, date, moment, newId: nextId });
    const players = newcomers.map((player) => filed(player, groupId));
    const stored = await mergeInGame(db, withGroup(game, groupId, IMPORT), players);
    if (!stored.ok) return stored;
    const [pair] = await repeatsWith(db, [outlineOf(stored.value)]);
    return ok({ ...stored.value, repeat: pair ? (pair.copy.repeat?.open ? "near" : "same") : null });
  });
}

/** Takes a result back. Any other copy of the game stays. */
export function undoResult(id: string): Saved {
  const undoer = { ...author(), phone: IMPORT, phoneName: "" };
  return write((db) => changeGame(db, id, (game) => withDeleted(game, true, undoer)));
}

/** Writes a result into a game that is set up, and ends it. Null if someone has begun to score it meanwhile. */
export function fillWithResult(id: string, scores: PaperScores): Promise<Result<OpenGame | null, SaveError>> {
  const [entryId, by] = [newId(), author()];
  return write<OpenGame | null, SaveError>(async (db) => {
    const stored = await loadGame(db, id);
    if (!stored.ok) return stored;
    if (isBegun(stored.value.state)) return ok(null);
    let open = stored.value;
    const scoring = planOf(open.state.position.rules, scores).actions.filter(({ type }) => type !== "end");
    const actions: Action[] = [...scoring, { type: "end", how: "finished" }];
    for (const [index, action] of actions.entries()) {
      if (action.type === "end" && open.state.status !== "playing") break;
      const added = await addEntry(db, id, entryFor(open, action, `${entryId}-${index}`, by), by);
      if (!added.ok) return added;
      open = added.value;
    }
    return ok(open);
  });
}
