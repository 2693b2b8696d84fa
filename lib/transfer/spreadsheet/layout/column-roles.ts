import type { Rules } from "../../../hearts";
import { kindOf } from "../cells/cells";
import { mentions, type Role } from "../cells/words";
import { findDate } from "../dates/dates";
import type { ColumnRole } from "../types";
import { cast, type Casting, type Column, mostly } from "./columns";
import { castAcross } from "./names-across";
import { castByName } from "./names-down";

/** The roles that do not depend on where the scores are. */
function plainRoles(columns: readonly Column[]): Map<Column, ColumnRole> {
  const headed = (word: Role): Column[] => columns.filter((column) => column.word === word);
  const hasMonth = headed("month").length > 0;
  const year = headed("year")[0] ?? columns.find((column) => mostly(column, (cell) => /^(19|20)\d\d$/.test(cell)));
  // Of bare numbers, only 261218 and Excel's count of days, now in the forty thousands, look like dates by themselves.
  // 14.03 does so beside a year.
  const isDay = (cell: string): boolean =>
    findDate(cell, true) !== null &&
    (kindOf(cell) === "date" ||
      (!!year && /^\d\d?\.\d\d$/.test(cell)) ||
      /^(4\d{4}([.,]\d+)?|\d{6}|\d+[-.]\d+\.|\d+-\d+)$/.test(cell));
  const dates = headed("date").filter((column) => hasMonth || mostly(column, (cell) => findDate(cell, true)));
  return new Map([
    ...(["month", "time", "dealer", "note", "table", "total"] as const).flatMap((role) => cast(role, headed(role))),
    ...cast("year", [year]),
    ...cast("date", [dates[0] ?? columns.find((column) => mostly(column, isDay))]),
  ]);
}

/** The ways in which these columns could be read, the likeliest first. What the person has said holds in all of them. */
export function castingsOf(
  columns: readonly Column[],
  told: Casting["roles"],
  hasHeader: boolean,
  rules: Rules,
): Casting[] {
  const free = columns.filter(
    (column) => !told.has(column) || ["player", "name", "points", "part"].includes(told.get(column) ?? ""),
  );
  const [plain, said] = [plainRoles(free), [...told.values()]];
  const withTold = ({ roles, doubt }: Casting): Casting => ({ roles: new Map([...roles, ...told]), doubt });
  const named = said.includes("player") ? [] : castByName(free, plain);
  if (said.includes("name") || said.includes("points")) {
    const without = ({ roles }: Casting): Casting => ({
      roles: new Map([...roles].filter(([, role]) => role !== "name" || !said.includes("name"))),
    });
    const fitting = named.filter(({ roles }) =>
      [...told].every(([column, role]) => !free.includes(column) || roles.get(column) === role),
    );
    return (fitting.length > 0 ? fitting : [...named.map(without), { roles: plain }]).map(withTold);
  }
  const flat = castAcross(free, plain, hasHeader, rules);
  const isListed =
    named.some(({ roles }) => [...roles.values()].filter((role) => role === "name").length > 2) ||
    columns.some(({ heading, kinds }) => mentions(heading, "player") && kinds.word > kinds.number);
  return (isListed ? [...named, ...flat] : [...flat, ...named]).map(withTold);
}
