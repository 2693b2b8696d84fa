import { editedBy, filed, FORMAT } from "../format";
import type { Rules } from "../hearts";
import { tidyName } from "../names";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import { type HouseRules, readHouseRules } from "../records";
import type { Result } from "../result";
import { write } from "../storage/database";
import { mergeIn } from "../storage/merge-in";
import type { SaveError } from "../storage/queries/games";
import { houseRulesNamed, loadHouseRules } from "../storage/queries/house-rules";

type SavedRules = Promise<Result<void, SaveError>>;

/** Saves rules under a name, in place of any that have it. So a retry cannot save them twice. */
export function saveHouseRules(name: string, rules: Rules, groupId: string | null = null): SavedRules {
  return write(async (db) => {
    const old = houseRulesNamed(await loadHouseRules(db, groupId), name);
    const wanted = { name: tidyName(name), rules, deleted: false };
    const saved: HouseRules = old
      ? editedBy(old, wanted, author())
      : { format: FORMAT, id: newId(), ...wanted, editedAt: Date.now() };
    return mergeIn(db, { houseRules: [filed(saved, groupId)] });
  });
}

/** Deleting leaves a marker, so that it can be undone and an older backup does not bring the rules back. */
export function setHouseRulesDeleted(saved: HouseRules, deleted: boolean): SavedRules {
  return write(async (db) => {
    const stored = readHouseRules(await db.houseRules.get(saved.id));
    const latest = stored.ok ? stored.value : saved;
    return mergeIn(db, { houseRules: [editedBy(latest, { deleted }, author())] });
  });
}
