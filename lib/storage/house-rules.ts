import type { Rules } from "../hearts";
import { compareText } from "../lists";
import { editTime, FORMAT, type HouseRules, nameKey, readHouseRules, tidyName } from "../protocol";
import { ok, type Result, successes } from "../result";
import { type Database, write } from "./database";
import type { StorageError } from "./errors";

type Written = Promise<Result<HouseRules, StorageError>>;

/** The saved house rules that can be read and are not deleted, by name. */
export async function loadHouseRules(db: Database): Promise<HouseRules[]> {
  const saved = successes((await db.houseRules.toArray()).map(readHouseRules)).filter(({ deleted }) => !deleted);
  return saved.sort((a, b) => compareText(nameKey(a.name), nameKey(b.name)));
}

export function houseRulesNamed(saved: readonly HouseRules[], name: string): HouseRules | undefined {
  return saved.find((other) => nameKey(other.name) === nameKey(name));
}

async function put(db: Database, record: HouseRules): Promise<Result<HouseRules, never>> {
  await db.houseRules.put(record);
  return ok(record);
}

/** Saves rules under a name, in place of any that have it. `id` serves if the name is new. */
export function saveHouseRules(name: string, rules: Rules, id: string, now: number): Written {
  return write(async (db) => {
    const old = houseRulesNamed(await loadHouseRules(db), name);
    const editedAt = editTime(old?.editedAt ?? 0, now);
    return put(db, { format: FORMAT, id: old?.id ?? id, name: tidyName(name), rules, deleted: false, editedAt });
  });
}

/** Deleting leaves a marker, so that it can be undone and an older backup does not bring the rules back. */
export function setHouseRulesDeleted(saved: HouseRules, deleted: boolean, now: number): Written {
  return write(async (db) => {
    const stored = readHouseRules(await db.houseRules.get(saved.id));
    const latest = stored.ok ? stored.value : saved;
    return put(db, { ...latest, deleted, editedAt: editTime(latest.editedAt, now) });
  });
}
