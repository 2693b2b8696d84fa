import { EVERYTHING, isIn, type Scope } from "../../format";
import { compareText } from "../../lists";
import { nameKey } from "../../names";
import { type HouseRules, readHouseRules } from "../../records";
import { successes } from "../../result";
import type { Database } from "../database";

/** The saved house rules that can be read and are not deleted, by name. */
export async function loadHouseRules(db: Database, scope: Scope = EVERYTHING): Promise<HouseRules[]> {
  const all = successes((await db.houseRules.toArray()).map(readHouseRules));
  const saved = all.filter((rules) => !rules.deleted && isIn(scope, rules));
  return saved.sort((a, b) => compareText(nameKey(a.name), nameKey(b.name)));
}

/** What a game in this group is offered: the group's rules, and those of the phone's own that go by other names. */
export async function offeredHouseRules(db: Database, groupId: string | null): Promise<HouseRules[]> {
  const all = await loadHouseRules(db);
  const ours = all.filter((rules) => isIn(groupId, rules));
  return all.filter((rules) => ours.includes(rules) || (isIn(null, rules) && !houseRulesNamed(ours, rules.name)));
}

export function houseRulesNamed(saved: readonly HouseRules[], name: string): HouseRules | undefined {
  return saved.find((other) => nameKey(other.name) === nameKey(name));
}
