import { compareText } from "../lists";
import { type HouseRules, nameKey, readHouseRules } from "../protocol";
import { successes } from "../result";
import type { Database } from "./database";

/** The saved house rules that can be read and are not deleted, by name. */
export async function loadHouseRules(db: Database): Promise<HouseRules[]> {
  const saved = successes((await db.houseRules.toArray()).map(readHouseRules)).filter(({ deleted }) => !deleted);
  return saved.sort((a, b) => compareText(nameKey(a.name), nameKey(b.name)));
}

export function houseRulesNamed(saved: readonly HouseRules[], name: string): HouseRules | undefined {
  return saved.find((other) => nameKey(other.name) === nameKey(name));
}
