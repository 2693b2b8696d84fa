import { editedBy, FORMAT } from "../format";
import { sameJson } from "../json";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import { readSeason, type Season, SEASON_FIELDS } from "../records";
import { ok, type Result } from "../result";
import { mergeIn } from "../storage/merge-in";
import type { SaveError } from "../storage/queries/games";
import { write } from "../storage/write";

export type SeasonPlan = Pick<Season, "groupId" | "name" | "dates" | "rankBy" | "points" | "minGames">;
type Saved = Promise<Result<Season, SaveError>>;

export function addSeason(plan: SeasonPlan): Saved {
  const season: Season = { format: FORMAT, id: newId(), ...plan, deleted: false, editedAt: Date.now() };
  return write(async (db) => {
    const merged = await mergeIn(db, { seasons: [season] });
    return merged.ok ? ok(season) : merged;
  });
}

/** Only what differs from `seen` is written, so that another member's edit since then holds too. */
export function changeSeason(seen: Season, wanted: Partial<SeasonPlan & Pick<Season, "deleted">>): Saved {
  const changed = SEASON_FIELDS.filter((field) => field in wanted && !sameJson(wanted[field], seen[field]));
  const changes: typeof wanted = Object.fromEntries(changed.map((field) => [field, wanted[field]]));
  return write(async (db) => {
    const stored = readSeason(await db.seasons.get(seen.id));
    const season = editedBy(stored.ok ? stored.value : seen, changes, author());
    const merged = await mergeIn(db, { seasons: [season] });
    return merged.ok ? ok(season) : merged;
  });
}
