import * as z from "zod/mini";
import { sameJson } from "../../json";
import { groupBy } from "../../lists";
import { repeatAnswersSchema, sourceSchema, summarySchema } from "../../protocol";
import { findRepeats, Lookalikes, type RepeatPair } from "../../records/repeats/find-repeats";
import { idKey, type Outline } from "../../records/repeats/outline";
import type { Database } from "../database";
import { FEW, outlinesNear } from "./outlines";
import { idsAtStage, latestAtStage } from "./summaries";

const { id, night, status, totals, roster } = summarySchema.shape;
const outlineSchema: z.ZodMiniType<Outline> = z.object({
  ...{ id, night, status, totals },
  groupId: z.nullable(z.string()),
  listed: z.boolean(),
  deleted: z.boolean(),
  date: night,
  people: roster,
  rows: z.array(totals),
  carried: z.boolean(),
  scorer: z.nullable(z.string()),
  span: z.nullable(z.tuple([z.number(), z.number()])),
  source: z.optional(z.partial(sourceSchema, { batch: true, at: true, position: true })),
  corrected: z.boolean(),
  answers: repeatAnswersSchema,
  repeat: z.optional(z.object({ of: z.string(), open: z.boolean() })),
});

/** A game whose outline is damaged is compared with none, until it is next written. */
export function readOutlines(records: readonly unknown[]): Outline[] {
  return records.flatMap((record) => outlineSchema.safeParse(record).data ?? []);
}

export async function allOutlines(db: Database): Promise<Outline[]> {
  return readOutlines(await db.outlines.toArray());
}

/** After a restore most of those stored are known already, and are not read back. */
async function outlinesBut(db: Database, known: ReadonlyMap<string, Outline>): Promise<Outline[]> {
  const wanted = (await db.outlines.toCollection().primaryKeys()).filter((id) => !known.has(id));
  if (wanted.length < known.size) return readOutlines(await db.outlines.bulkGet(wanted));
  return (await allOutlines(db)).filter(({ id }) => !known.has(id));
}

/** Looking up one game costs about as much as reading ten. A long history that comes in parts is not read for each. */
async function areMany(db: Database, games: number): Promise<boolean> {
  return games > FEW && games * 10 > (await db.outlines.count());
}

/** These games, and every stored one that may bear on which of them counts. */
export async function withLookalikes(db: Database, games: Outline[], erased: string[] = []): Promise<Outline[]> {
  const found = new Map(games.map((game) => [game.id, game]));
  const filed = new Lookalikes();
  const gone = new Set(erased);
  for (let latest = games, asked = erased; latest.length + asked.length > 0; asked = []) {
    if (await areMany(db, latest.length + asked.length)) return [...(await outlinesBut(db, found)), ...found.values()];
    for (const game of latest) filed.add(game);
    const standFor = new Set(latest.map(({ repeat }) => repeat?.of));
    const isTied = (game: Outline): boolean =>
      standFor.has(game.id) ||
      (game.repeat !== undefined && (found.has(game.repeat.of) || gone.has(game.repeat.of))) ||
      filed.of(game).length > 0;
    const near = new Map(readOutlines(await outlinesNear(db, latest, asked)).map((game) => [game.id, game]));
    latest = [...near.values()].filter((game) => !found.has(game.id) && isTied(game));
    for (const game of latest) found.set(game.id, game);
  }
  return [...found.values()];
}

/** The games that become repeats, or stop being, once these are written or erased. Without any, all are looked at. */
export async function changedRepeats(db: Database, games?: Outline[], erased?: string[]): Promise<Outline[]> {
  const all = await (games ? withLookalikes(db, games, erased) : allOutlines(db));
  const repeats = findRepeats(all);
  return all.flatMap(({ repeat: was, ...game }) => {
    const repeat = repeats.get(game.id);
    return sameJson(was ?? null, repeat ?? null) ? [] : { ...game, ...(repeat && { repeat }) };
  });
}

async function pairsOf(db: Database, copies: readonly Outline[]): Promise<RepeatPair[]> {
  const counted = readOutlines(await db.outlines.bulkGet(copies.flatMap(({ repeat }) => repeat?.of ?? [])));
  const byId = new Map(counted.map((game) => [game.id, game]));
  return copies.flatMap((copy) => {
    const game = byId.get(copy.repeat?.of ?? "");
    return game ? { counted: game, copy } : [];
  });
}

/** What would come of storing these games: the pairs that they are part of, and that are no repeats already. */
export async function repeatsWith(db: Database, games: Outline[]): Promise<RepeatPair[]> {
  const all = await withLookalikes(db, games);
  const [byId, arriving] = [new Map(all.map((game) => [game.id, game])), new Set(games.map(({ id }) => id))];
  return [...findRepeats(all)].flatMap(([id, repeat]) => {
    const [counted, copy] = [byId.get(repeat.of), byId.get(id)];
    const isNews = arriving.has(id) || (arriving.has(repeat.of) && !copy?.repeat);
    return counted && copy && isNews ? { counted, copy: { ...copy, repeat } } : [];
  });
}

/** The pairs that would be made if these games were in another group. */
export async function repeatsAfterMove(db: Database, ids: string[], to: string | null): Promise<RepeatPair[]> {
  const moved = readOutlines(await db.outlines.bulkGet(ids)).map((game) => ({ ...game, groupId: to }));
  return repeatsWith(db, moved);
}

export async function allRepeats(db: Database): Promise<RepeatPair[]> {
  return pairsOf(db, readOutlines(await db.outlines.bulkGet(await idsAtStage(db, "repeat"))));
}

/** The copies that a game counts in place of. */
export async function copiesOf(db: Database, id: string): Promise<Outline[]> {
  const naming = readOutlines(await db.outlines.where("keys").equals(idKey(id)).toArray());
  return naming.filter(({ repeat }) => repeat?.of === id);
}

/** The deleted games that are only copies of another that was deleted with them, each with the id of that one. */
export async function deletedCopies(db: Database): Promise<Map<string, string>> {
  const games = await latestAtStage(db, "deleted", "order", Infinity);
  const copies = new Map<string, string>();
  for (const together of groupBy(games, ({ deletedAt }) => deletedAt).values()) {
    if (together.length < 2) continue;
    const outlines = readOutlines(await db.outlines.bulkGet(together.map((game) => game.id)));
    for (const [copy, { of, open }] of findRepeats(outlines.map((game) => ({ ...game, listed: true }))))
      if (!open) copies.set(copy, of);
  }
  return copies;
}
