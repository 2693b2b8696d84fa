import type { Rules } from "../../../hearts";
import { at, groupBy, range } from "../../../lists";
import { nameKey } from "../../../names";
import { scoreIn } from "../cells/cells";
import { countsUp, dealNumber, mentions } from "../cells/words";
import { asPoints, dealsAddingUp, mostAddingUp, isAtTarget, isResult, type Scores } from "../games/adding-up";
import { withRole, type ColumnRoles, type Column, isScored, mostly, runningTotals } from "./columns";
import { changesIn } from "./score-rows";

const MOST_TO_TRY = 12;

function counts({ cells, name, index }: Column): boolean {
  return countsUp(cells.map(dealNumber), name ? (index === 0 ? 3 : 4) : Math.min(2, cells.length));
}

/** Under "Deals" stands how many there were. */
function isCount(column: Column): boolean {
  return /(s|ar)$/i.test(column.heading) && !counts(column);
}

/** The columns that look like players', going by their headings, with all of each person's together. */
function likelyPeople(free: readonly Column[], hasHeader: boolean): Column[][] {
  // A player's points can go 1, 2, 3 too.
  const counted = free.some((column) => column.word === "deal" && !isCount(column));
  const isTicks = ({ kinds, cells }: Column): boolean =>
    kinds.number === 0 && cells.some((cell) => !scoreIn(cell).clear);
  const numeric = free.filter(
    (column) =>
      isScored(column) &&
      !isTicks(column) &&
      (counted || !counts(column)) &&
      !mostly(column, (cell) => /\d{5}/.test(cell)),
  );
  const totals = runningTotals(numeric);
  const scored = numeric.filter((column) => !totals.includes(column));
  if (!hasHeader) return scored.filter(({ kinds }) => kinds.number + kinds.mark > 0).map((column) => [column]);
  const people: Column[][] = [];
  for (const column of scored) {
    const last = people.at(-1);
    if (last && !column.heading && (column.word || column.isQueen)) last.push(column);
    else if (column.name) people.push([column]);
  }
  const byName = [...groupBy(people, ([first]) => nameKey(first?.name ?? "")).values()];
  // Two columns with one name are two people, unless everyone has two.
  const grouped =
    byName.length > 1 && byName.every((same) => same.length > 1) ? byName.map((same) => same.flat()) : people;
  const isOther = ([first, second]: Column[]): boolean =>
    !second && mentions(first?.heading ?? "", "other", "card", "total", "deal", "game", "time", "table");
  const named = grouped.filter((own) => !isOther(own));
  return named.length > 1 ? named : grouped;
}

/** Headings can mislead, so one or two columns are put in or left out if the game then vouches for clearly more rows. */
function vouchedPlayers(
  columns: readonly Column[],
  likely: Column[],
  rules: Rules,
): { players: Column[]; doubt?: Column } {
  const values = new Map(
    columns.map((column) => [column, column.cells.slice(0, 24).map((cell) => scoreIn(cell).value)]),
  );
  const rows = range(24).filter((row) => likely.some((column) => typeof values.get(column)?.[row] === "number"));
  const scores = (chosen: readonly Column[]): Scores =>
    rows.map((row) => chosen.map((column) => values.get(column)?.[row] ?? null));
  const fit = (chosen: readonly Column[]): number =>
    Math.max(
      mostAddingUp(rules, scores(chosen)),
      dealsAddingUp(
        rules,
        scores(chosen).map((row) => row.filter((score) => score !== null)),
      ),
      asPoints(scores(chosen)).filter((totals) => isResult(rules, totals)).length,
    );
  const first = fit(likely);
  if (first === rows.length) {
    // A lone result adds up as well without its nought, and few end a game with no points.
    const [lone] = asPoints(scores(likely)).filter((totals) => rows.length === 1 && isResult(rules, totals));
    const extras = lone ? likely.slice(likely.length > rules.players ? 0 : -1) : [];
    return { players: likely, doubt: extras.findLast((column) => scores([column])[0]?.[0] === 0) };
  }

  const numeric = columns.filter((column) => isScored(column) && column.kinds.number > 0);
  const isFull = ({ kinds }: Column): boolean => kinds.blank + kinds.mark === 0;
  const movable = (numeric.length > MOST_TO_TRY ? numeric.filter(isFull) : numeric).slice(0, MOST_TO_TRY);
  const pairs = movable.flatMap((one, index) => movable.slice(index + 1).map((other) => [one, other]));
  const distance = (chosen: readonly Column[]): number => Math.abs(chosen.length - rules.players);
  let best = { players: likely, fit: first };
  let nearMiss: Column | undefined;
  for (const moved of [...movable.map((column) => [column]), ...pairs]) {
    const players = columns.filter((column) => likely.includes(column) !== moved.includes(column));
    const better = players.length > 1 ? fit(players) : 0;
    const isLoneResult = rows.length === 1 && better === 1 && distance(players) < distance(likely);
    if (moved.length === 1 && (isLoneResult || (better >= first + 2 && better >= rows.length / 2)))
      nearMiss ??= moved[0];
    const plain = better >= first + 3 && better >= rows.length * 0.6;
    const nearer = distance(players) < distance(likely) && better >= moved.length * 2;
    // A short game cannot give three more, but two can do if that is all of them.
    const whole = moved.length === 1 && better === rows.length && better >= first + 2;
    if ((plain || whole || (nearer && (better === rows.length || first === 0))) && better > best.fit)
      best = { players, fit: better };
  }
  // Among final results, someone who is always there and never has more than a few points is likelier a count.
  const ended = asPoints(scores(likely)).filter((totals) => isAtTarget(rules, totals)).length > rows.length * 0.7;
  const low = likely.filter((column) => scores([column]).every(([value]) => value && value <= 20));
  const spare = low.find((column) => fit(likely.filter((other) => other !== column)) === rows.length);
  const small = spare ? [spare] : low;
  // A column of noughts and ones is ticks, if more adds up without it.
  const ticks = best.players.filter(
    ({ cells }) => cells.includes("1") && cells.every((cell) => [0, 1].includes(scoreIn(cell).value ?? 0)),
  );
  const unticked = best.players.filter((column) => !ticks.includes(column));
  if (unticked.length > 1 && fit(unticked) > best.fit)
    return { players: unticked, doubt: fit(unticked) > best.fit + 2 ? undefined : ticks[0] };
  if (best.players !== likely) return best;
  if (!ended || first > rows.length / 2 || likely.length - small.length < 3)
    return { players: likely, doubt: nearMiss };
  const isOut = rows.length > 2 || likely.length - small.length >= rules.players;
  return { players: likely.filter((column) => !isOut || !small.includes(column)), doubt: small[0] ?? nearMiss };
}

/** The roles around the players'. "Round" counts games in one house and deals in the next, so it goes by how fast they count. */
function counterRoles(
  columns: readonly Column[],
  plain: ColumnRoles["roles"],
  players: Column[],
): ColumnRoles["roles"] {
  const others = columns.filter((column) => !players.includes(column) && !plain.has(column));
  const counters = others.filter((column) => (column.word === "deal" || column.word === "game") && !isCount(column));
  const filled = players[0]?.cells.filter((_, row) => players.some(({ cells }) => cells[row])).length ?? 0;
  const isFast = ({ cells }: Column): boolean => changesIn(cells) > filled * 0.6 && changesIn(cells) > 1;
  const deal =
    counters.find((column) => column.word === "deal" && (isFast(column) || column.cells.filter(Boolean).length < 2)) ??
    others.find((column) => column.word === null && counts(column)) ??
    counters.find(isFast);
  const games = counters.filter((column) => column !== deal && !isFast(column));
  return new Map([...plain, ...withRole("deal", [deal]), ...withRole("game", games), ...withRole("player", players)]);
}

/** A column for each player. Of several under one name, one has the points, or else they are its parts. */
export function rolesAcross(
  columns: readonly Column[],
  plain: ColumnRoles["roles"],
  hasHeader: boolean,
  rules: Rules,
): ColumnRoles[] {
  const people = likelyPeople(
    columns.filter((column) => !plain.has(column) || !column.heading),
    hasHeader,
  );
  const likely = people.map((own) => own.find(({ holds }) => holds === null || holds === "points") ?? at(own, 0));
  const { players, doubt } = vouchedPlayers(columns, likely, rules);
  const whole = { roles: counterRoles(columns, plain, players), doubt };
  const parts = people.map((own) => own.filter(({ holds }) => holds === null || holds === "card"));
  if (parts.length === 0 || parts.some(({ length }) => length < 2)) return [whole];
  const [firsts, others] = [parts.map((own) => at(own, 0)), parts.flatMap((own) => own.slice(1))];
  const added = { roles: new Map([...counterRoles(columns, plain, firsts), ...withRole("part", others)]) };
  return parts.flat().some(({ isQueen }) => isQueen) ? [added, whole] : [whole, added];
}
