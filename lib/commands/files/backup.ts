import { idOf, type RecordError } from "../../format";
import { canonicalJson } from "../../json";
import { type Game, isMovedOut, summarise, summarySchema } from "../../protocol";
import { readPlayer, readRecordOf, RECORD_LISTS, type RecordList } from "../../records";
import { ok, type Report, type Result } from "../../result";
import { read } from "../../storage/database";
import type { StorageError } from "../../storage/errors";
import { loadPlayers } from "../../storage/queries/players";
import { loadSetAside, scanStore } from "../../storage/queries/raw-records";
import { rebuildSummaries, write } from "../../storage/write";
import { playerForGroup } from "../../sync/scopes";
import { type Backup, backupName, backupWriter } from "../../transfer/backup/backup";

function isVisit(record: unknown): boolean {
  return (record as { visiting?: unknown }).visiting === true;
}

/** Every record as it is stored, readable or not, but for games that were only visited. It holds no secret. */
export async function makeBackup(settings: Backup["settings"], report?: Report): Promise<Result<File, StorageError>> {
  const writer = backupWriter();
  for (const list of RECORD_LISTS) {
    // The games are nearly all of the work.
    const scanned = await scanStore(
      list,
      (record) => isVisit(record) || writer.add(list, record),
      list === "games" ? report : undefined,
    );
    if (!scanned.ok) return scanned;
  }
  const kept = await read(loadSetAside);
  if (!kept.ok) return kept;
  for (const { list, record } of kept.value) writer.addIfRoom(list, record);
  const createdAt = Date.now();
  return ok(new File([writer.finish({ createdAt, settings })], backupName(createdAt), { type: "application/json" }));
}

/** One group's history as a backup, with no setting and nothing of the phone's own. */
export async function exportGroup(id: string, report?: Report): Promise<Result<File, StorageError>> {
  const writer = backupWriter();
  const players = await read(loadPlayers);
  if (!players.ok) return players;
  for (const list of RECORD_LISTS) {
    const add = (raw: unknown): void => {
      const { groupId, groupEdit, log = [] } = raw as Partial<Game>;
      if ((list === "groups" ? idOf(raw) : groupId) !== id || isMovedOut({ groupEdit, log })) return;
      const player = list === "players" ? readPlayer(raw) : null;
      writer.add(list, player?.ok ? { ...playerForGroup(player.value, players.value), groupId } : raw);
    };
    const scanned = await scanStore(list, add, list === "games" ? report : undefined);
    if (!scanned.ok) return scanned;
  }
  const createdAt = Date.now();
  return ok(
    new File([writer.finish({ createdAt, settings: {} })], backupName(createdAt), { type: "application/json" }),
  );
}

/** A record that is kept, but cannot be shown. */
export interface Unreadable {
  list: RecordList;
  record: unknown;
  why: RecordError["kind"] | "set-aside";
}

/** Reads every record, lists those that cannot be read, and rebuilds any summary that is missing or wrong. */
export async function checkRecords(): Promise<Result<Unreadable[], StorageError>> {
  const found: Unreadable[] = [];
  /** Each game's summary as it should be; null if the game is unreadable. */
  const expected = new Map<string, string | null>();

  for (const list of RECORD_LISTS) {
    const scanned = await scanStore(list, (record) => {
      const result = readRecordOf(list, record);
      if (!result.ok) found.push({ list, record, why: result.error.kind });
      const summary = result.ok && "state" in result.value ? canonicalJson(summarise(result.value)) : null;
      if (list === "games") expected.set(idOf(record) ?? "", summary);
    });
    if (!scanned.ok) return scanned;
  }

  const wrong: string[] = [];
  const compared = await scanStore("summaries", (summary) => {
    const id = idOf(summary) ?? "";
    // Parsing drops any field that only an earlier version wrote.
    const { data } = summarySchema.safeParse(summary);
    // A game alone does not say that it is a repeat.
    const shelf = data?.shelf === "repeat" ? (data.status === "playing" ? "open" : "past") : data?.shelf;
    const stored = canonicalJson(data ? { ...data, shelf } : null);
    if (expected.get(id) !== null && expected.get(id) !== stored) wrong.push(id);
    expected.delete(id);
  });
  if (!compared.ok) return compared;
  wrong.push(...[...expected.keys()].filter((id) => expected.get(id) !== null));
  // A failure is not reported: the games are whole, and the next check tries again.
  if (wrong.length > 0) await write(async (db) => ok(await rebuildSummaries(db, wrong)));

  const kept = await read(loadSetAside);
  if (!kept.ok) return kept;
  return ok([...found, ...kept.value.map(({ list, record }): Unreadable => ({ list, record, why: "set-aside" }))]);
}
