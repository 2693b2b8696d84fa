import { isIn } from "../../format";
import { type GameSummary, readGame, summarise, summarySchema } from "../../protocol";
import { eveningAt } from "../../records";
import type { Database } from "../database";

export type GameStage = GameSummary["shelf"];

/** Checks summaries, and works any that is damaged out again from its game. */
export async function readSummaries(db: Database, records: readonly unknown[]): Promise<GameSummary[]> {
  const summaries: GameSummary[] = [];
  for (const record of records) {
    const parsed = summarySchema.safeParse(record);
    if (parsed.success) summaries.push(parsed.data);
    else {
      // The id is the table's key, so even a damaged record has one.
      const open = readGame(await db.games.get((record as { id: string }).id));
      if (open.ok) summaries.push(summarise(open.value));
    }
  }
  return summaries;
}

/** The newest games at a stage, by their place in the history or by when they were last played. */
export async function latestAtStage(
  db: Database,
  stage: GameStage,
  by: "order" | "playedAt",
  limit: number,
): Promise<GameSummary[]> {
  // Text sorts after every number, and this text after every order.
  const range = db.summaries.where(`[shelf+${by}]`).between([stage, -Infinity], [stage, "~"]);
  return readSummaries(db, await range.reverse().limit(limit).toArray());
}

/** Games with no date share no night. */
export async function summariesOfNight(db: Database, night: string | null): Promise<GameSummary[]> {
  return night === null ? [] : readSummaries(db, await db.summaries.where("night").equals(night).toArray());
}

/** The games of one group's evening, by its `eveningKey`. */
export async function summariesOfEvening(db: Database, evening: string | null): Promise<GameSummary[]> {
  if (evening === null) return [];
  const { night, groupId } = eveningAt(evening);
  return (await summariesOfNight(db, night)).filter((game) => isIn(groupId, game));
}

/** The newest games of a group, or of none, that are neither deleted nor visits. */
export async function latestInGroup(db: Database, groupId: string | null, limit: number): Promise<GameSummary[]> {
  const games =
    groupId === null
      ? db.summaries.orderBy("order")
      : db.summaries.where("[groupId+order]").between([groupId, ""], [groupId, "~"]);
  const counts = (record: unknown): boolean => {
    const game = record as GameSummary;
    return isIn(groupId, game) && ["empty", "open", "past"].includes(game.shelf);
  };
  return readSummaries(db, await games.reverse().filter(counts).limit(limit).toArray());
}

export function idsAtStage(db: Database, stage: GameStage): Promise<string[]> {
  return db.summaries.where("[shelf+order]").between([stage, ""], [stage, "~"]).primaryKeys();
}

export function deletedGameIds(db: Database): Promise<string[]> {
  return idsAtStage(db, "deleted");
}

/** The ids of games that went on at a new table, and were last touched at that moment or later. */
export async function continuedSince(db: Database, moment: number): Promise<string[]> {
  const records = await db.summaries.where("[shelf+playedAt]").between(["past", moment], ["past", Infinity]).toArray();
  return (await readSummaries(db, records)).filter(({ status }) => status === "continued").map(({ id }) => id);
}
