import { nextStamp } from "../format";
import { thisPhone } from "../platform/phone";
import { sharedNow } from "../platform/shared-time";
import { ok, type Result } from "../result";
import type { SaveError } from "../storage/queries/games";
import { changeGame, write } from "../storage/write";

/** Gives games one clock that runs out in so many minutes, or with null takes theirs away. */
export function setClock(ids: readonly string[], minutes: number | null): Promise<Result<void, SaveError>> {
  const endsAt = minutes === null ? null : sharedNow() + minutes * 60_000;
  return write(async (db): Promise<Result<void, SaveError>> => {
    for (const id of ids) {
      const changed = await changeGame(db, id, (game) => ({
        ...game,
        timer: { endsAt, ...nextStamp(game.timer, thisPhone()) },
      }));
      if (!changed.ok) return changed;
    }
    return ok(undefined);
  });
}
