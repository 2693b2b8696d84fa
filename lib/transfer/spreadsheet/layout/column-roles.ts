import type { Rules } from "../../../hearts";
import { kindOf } from "../cells/cells";
import { mentions, type Role } from "../cells/words";
import { findDate } from "../dates/dates";
import type { ColumnRole } from "../types";
import { withRole, type ColumnRoles, type Column, mostly } from "./columns";
import { rolesAcross } from "./names-across";
import { rolesDown } from "./names-down";

/** Over numbers, "Place" is a rank. */
const PLACE = /^\P{L}*(place|location|venue|where|played at|(spel)?plats|ort|lokal|ställe|var|hos|sted)\P{L}*$/iu;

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
  const dates = headed("date").filter(
    (column) => hasMonth || column.kinds.date > 0 || mostly(column, (cell) => findDate(cell, true)),
  );
  return new Map([
    ...(["month", "time", "dealer", "note", "table", "total"] as const).flatMap((role) => withRole(role, headed(role))),
    ...withRole("place", [
      columns.find(
        (column) =>
          PLACE.test(column.heading) && mostly(column, (cell) => /\p{L}{2}/u.test(cell) && !/^\d+\S{0,2}$/.test(cell)),
      ),
    ]),
    ...withRole("year", [year]),
    ...withRole("date", [dates[0] ?? columns.find((column) => mostly(column, isDay))]),
  ]);
}

/** The ways in which these columns could be read, the likeliest first. What the person has said holds in all of them. */
export function possibleRoles(
  columns: readonly Column[],
  told: ColumnRoles["roles"],
  hasHeader: boolean,
  rules: Rules,
): ColumnRoles[] {
  const free = columns.filter(
    (column) => !told.has(column) || ["player", "name", "points", "part"].includes(told.get(column) ?? ""),
  );
  const [plain, said] = [plainRoles(free), [...told.values()]];
  const withTold = ({ roles, doubt }: ColumnRoles): ColumnRoles => ({ roles: new Map([...roles, ...told]), doubt });
  const named = said.includes("player") ? [] : rolesDown(free, plain);
  if (said.includes("name") || said.includes("points")) {
    const without = ({ roles }: ColumnRoles): ColumnRoles => ({
      roles: new Map([...roles].filter(([, role]) => role !== "name" || !said.includes("name"))),
    });
    const fitting = named.filter(({ roles }) =>
      [...told].every(([column, role]) => !free.includes(column) || roles.get(column) === role),
    );
    return (fitting.length > 0 ? fitting : [...named.map(without), { roles: plain }]).map(withTold);
  }
  const flat = rolesAcross(free, plain, hasHeader, rules);
  const isListed =
    named.some(({ roles }) => [...roles.values()].filter((role) => role === "name").length > (hasHeader ? 2 : 1)) ||
    columns.some(({ heading, kinds }) => mentions(heading, "player") && kinds.word > kinds.number);
  return (isListed ? [...named, ...flat] : [...flat, ...named]).map(withTold);
}
