import * as z from "zod/mini";
import { type Author, type Edited, editedBy, type PastEdit } from "../../format";
import { sameJson } from "../../json";
import { newId } from "../../platform/ids";
import { author } from "../../platform/phone";
import { entryFor, isDeleted, isInForce, type OpenGame, withPlaceChanged } from "../../protocol";
import { readRecordOf } from "../../records";
import { type EditedList, type GroupChange, isOwnMove, returnedId, valueNow } from "../../records/recent-changes";
import { fail, ok, type Result } from "../../result";
import type { Database } from "../../storage/database";
import { mergeIn } from "../../storage/merge-in";
import { loadGame, type SaveError } from "../../storage/queries/games";
import { loadPlayers } from "../../storage/queries/players";
import { readSummaries } from "../../storage/queries/summaries";
import { loadMembership } from "../../storage/rooms";
import { changeGame, write } from "../../storage/write";
import { setGameDateIn } from "../evenings";
import { setDeletedIn } from "../game";
import { addEntry } from "../play";
import { mapPlayers, moveGamesIn } from "./move-games";

// An undo is a new edit like any other, so it reaches every phone and can itself be undone.

/** With `needless` it was undone already. With `blocked`, what has happened since is in the way. */
type Undone = "done" | "needless" | "blocked";

const outcomeOf = (saved: { ok: boolean }): Undone => (saved.ok ? "done" : "blocked");

/** An edit is taken back only while its own value stands, so that nobody's later edit is lost. */
function obstacleTo({ was, to }: PastEdit, now: unknown): Undone | null {
  return sameJson(now, to) ? null : sameJson(now, was) ? "needless" : "blocked";
}

/** What a history may set. It comes from other phones, and must not reach a record's id or group. */
const FIELDS = ["name", "colour", "aliasOf", "rules", "deleted", "dates", "rankBy", "points", "minGames"];

async function undoField(
  db: Database,
  list: Exclude<EditedList, "games">,
  id: string,
  edit: PastEdit,
  group: string,
  by: Author,
): Promise<Undone> {
  const stored = readRecordOf(list, await db[list].get(id));
  if (!stored.ok || !FIELDS.includes(edit.field)) return "blocked";
  const record: Edited<string> & Record<string, unknown> = { ...stored.value };
  return (
    obstacleTo(edit, valueNow(stored.value, edit.field)) ??
    outcomeOf(await mergeIn(db, { [list]: [editedBy(record, { [edit.field]: edit.was }, by, group)] }))
  );
}

const whenSchema = z.object({ date: z.nullable(z.iso.date()), time: z.nullable(z.iso.time({ precision: -1 })) });
const placeSchema = z.object({ playerId: z.nullable(z.string()), name: z.string() });

async function undoGameField(db: Database, { game }: OpenGame, edit: PastEdit, by: Author): Promise<Undone> {
  const obstacle = obstacleTo(edit, valueNow(game, edit.field));
  if (obstacle) return obstacle;
  const when = whenSchema.safeParse(edit.was).data;
  if (edit.field === "date" && when) return outcomeOf(await setGameDateIn(db, game.id, when, by));
  const [place, person] = [
    placeSchema.safeParse(edit.was).data,
    game.renamed?.find(({ key }) => edit.field === `place ${key}`),
  ];
  if (!place || !person) return "blocked";
  const { key, playerId, name } = person;
  return outcomeOf(
    await changeGame(db, game.id, (stored) => withPlaceChanged(stored, { key, playerId, name }, place, by)),
  );
}

async function undoInGame(db: Database, change: GroupChange, open: OpenGame, by: Author): Promise<Undone> {
  const { game, state } = open;
  if (change.kind === "field") return isDeleted(game) ? "blocked" : undoGameField(db, open, change.edit, by);
  if (change.kind === "entry") {
    const step = state.steps.find(({ id }) => id === change.entry);
    if (step && !isInForce(step)) return "needless";
    // A new entry would bring a deleted game back.
    if (!step || isDeleted(game)) return "blocked";
    return outcomeOf(await addEntry(db, game.id, entryFor(open, { type: "undo", target: step.id }, newId(), by), by));
  }
  const deleted = change.kind !== "deleted" && change.kind !== "moved-out";
  return isDeleted(game) === deleted ? "needless" : outcomeOf(await setDeletedIn(db, game.id, deleted, by));
}

/** Games that this phone brought go back to its own history. Another member's can only be deleted. */
async function takeBack(db: Database, ids: readonly string[], group: string): Promise<Undone> {
  const summaries = await readSummaries(db, (await db.summaries.bulkGet([...ids])).filter(Boolean));
  const games = summaries.filter(({ groupId, shelf }) => groupId === group && shelf !== "deleted");
  const mapping = mapPlayers(games, await loadPlayers(db), null);
  return outcomeOf(
    await moveGamesIn(
      db,
      games.map(({ id }) => id),
      null,
      mapping,
    ),
  );
}

/**
 * Takes changes back for the whole group, in the order given, which should be the newest first. Gives how many of them
 * had to be left as they are.
 */
export function undoChanges(group: string, changes: readonly GroupChange[]): Promise<Result<number, SaveError>> {
  const by = author();
  return write(async (db): Promise<Result<number, SaveError>> => {
    if ((await loadMembership(db, group))?.watching) return fail({ kind: "watch-only" });
    /** A game that was moved out comes back under another id, and the earlier changes are then that one's. */
    const returned = new Map<string, string>();

    async function undo(change: GroupChange, id: string): Promise<Undone> {
      if (change.kind === "field" && change.list !== "games")
        return undoField(db, change.list, id, change.edit, group, by);
      const open = await loadGame(db, returned.get(id) ?? id);
      if (!open.ok || open.value.game.groupId !== group) return "blocked";
      if (change.kind === "moved-out") returned.set(id, returnedId(open.value.game));
      return undoInGame(db, change, open.value, by);
    }

    let left = 0;
    for (const change of changes) {
      const outcomes: Undone[] = [];
      if (isOwnMove(change, by.phone)) outcomes.push(await takeBack(db, change.ids, group));
      else for (const id of change.ids) outcomes.push(await undo(change, id));
      if (outcomes.includes("blocked")) left++;
    }
    return ok(left);
  });
}
