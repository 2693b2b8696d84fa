import { type Author, filed, FORMAT, latestOf, stampAfter } from "../format";
import { eveningAt } from "./groups";
import { type Players, resolvePlayerId } from "./players";
import type { Evening } from "./types";

/** Whether each player who has been ticked or unticked is here. Each phone may have begun its own record of the night. */
export function attendanceOf(records: readonly Evening[], players: Players): Map<string, boolean> {
  const ticks = records.flatMap(({ attendance = [] }) => attendance);
  const merged = ticks.map((tick) => ({ ...tick, playerId: resolvePlayerId(players, tick.playerId) }));
  return new Map(latestOf(merged, ({ playerId }) => playerId).map(({ playerId, here }) => [playerId, here]));
}

/** The record that stays with a night, whatever becomes of its games. `id` is used if there is none yet. */
export function ownRecord(records: readonly Evening[], evening: string, id: string, now: number): Evening {
  const { night, groupId } = eveningAt(evening);
  const fresh = filed<Evening>({ format: FORMAT, id, night, cameWith: null, wordings: [], editedAt: now }, groupId);
  return records.find(({ cameWith }) => cameWith === null) ?? fresh;
}

/** The record that says, after all of these, that some players have come or gone. `id` is used if there is none yet. */
export function withAttendance(
  records: readonly Evening[],
  evening: string,
  { playerIds, here }: { playerIds: readonly string[]; here: boolean },
  id: string,
  { phone, now }: Author,
): Evening {
  const record = ownRecord(records, evening, id, now);
  const stamp = stampAfter(
    records.flatMap(({ attendance = [] }) => attendance),
    phone,
  );
  const ticks = playerIds.map((playerId) => ({ playerId, here, ...stamp }));
  return { ...record, attendance: latestOf([...(record.attendance ?? []), ...ticks], ({ playerId }) => playerId) };
}
