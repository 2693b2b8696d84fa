import { compareText } from "../../lists";
import { readSeason, type Season } from "../../records";
import { successes } from "../../result";
import type { Database } from "../database";

/** The seasons that can be read, deleted ones too, the latest first. */
export async function loadSeasons(db: Database): Promise<Season[]> {
  const seasons = successes((await db.seasons.toArray()).map(readSeason));
  return seasons.sort((a, b) => compareText(b.dates.from, a.dates.from) || compareText(a.id, b.id));
}
