import type { Rules } from "../../hearts";
import { at, groupBy, range, sum } from "../../lists";
import { nameKey } from "../../protocol";
import type { Block } from "./blocks";
import { type CellKind, countKinds, kindOf, scoreIn } from "./cells";
import { findDate } from "./dates";
import { asPoints, bestFit, isAtTarget, isWholeDeals, type Scores } from "./fit";
import { changesIn, countsUp } from "./entries";
import type { ColumnRole } from "./types";
import { dealNumber, labelledDeal, labelRole, mentions, nameAndRole, type Role, roleOf } from "./words";

/** What the first rows show of a column. `word` is what its heading says, and `holds` what "Åsa total" adds to a name. */
export interface Column {
  index: number;
  heading: string;
  /** Blank unless the heading can be a player's. */
  name: string;
  word: Role | null;
  holds: Role | null;
  cells: string[];
  kinds: Record<CellKind, number>;
}

/** One way to read some columns. Those that it leaves out are nothing. `doubt` is a column that nothing vouches for. */
export interface Casting {
  roles: Map<Column, ColumnRole>;
  doubt?: Column;
}

export const SAMPLE = 120;
const MOST_TO_TRY = 12;

/** Typed by hand, the names often begin at the margin though each row begins with a number, a date or a bullet. */
export function headingsOf({ header, rows }: Block): string[] {
  const cells = header?.cells ?? [];
  const sample = rows.slice(0, SAMPLE).filter((row) => !row.text && labelRole(row.cells[0] ?? "") !== "total");
  const short = sample.every((row) => row.cells.length === cells.length + 1) && cells[0] && !roleOf(cells[0]);
  const firsts = sample.map((row) => row.cells[0] ?? "");
  const areLabels = firsts.length > 0 && firsts.every((cell) => ["date", "mark"].includes(kindOf(cell)));
  return short && (areLabels || countsUp(firsts.map(dealNumber), 2)) ? ["", ...cells] : cells;
}

export function columnsOf({ header, around, rows }: Block, headings: string[], indices: number[]): Column[] {
  const sample = rows
    .slice(0, SAMPLE)
    .filter(
      (row) =>
        !row.text &&
        !row.cells.some((cell, index) => labelRole(cell) === "total" || (index === 0 && roleOf(cell) === "other")),
    );
  const beside = around.filter(
    ({ line, cells }) =>
      header &&
      Math.abs(line - header.line) === 1 &&
      cells.length > 1 &&
      !headings.some((cell) => (labelledDeal(cell) === 1 && roleOf(cell) === "deal") || cell === "1"),
  );
  return indices.map((index) => {
    const heading = headings[index] ?? "";
    const cells = sample.map((row) => row.cells[index] ?? "");
    const under = beside.map((row) => roleOf(row.cells[index] ?? "")).find(Boolean) ?? null;
    const word =
      /^dag$/i.test(heading) && mentions(headings.join(), "month") ? "date" : heading ? roleOf(heading) : under;
    // One word among numbers, such as "x" or "away", stands for no score.
    const words = new Set(cells.filter((cell) => kindOf(cell) === "word"));
    const kinds = countKinds(
      words.size === 1 && countKinds(cells).number > 0 ? cells.map((cell) => (words.has(cell) ? "-" : cell)) : cells,
    );
    const named = !word && kindOf(heading) === "word" ? nameAndRole(heading) : { name: "", holds: null };
    return { index, heading, word, ...named, holds: named.holds ?? under, cells, kinds };
  });
}

function isScored({ kinds }: Column): boolean {
  return kinds.number + kinds.mark >= kinds.word + kinds.date;
}

function mostly({ cells }: Column, test: (cell: string) => unknown): boolean {
  return cells.filter((cell) => cell && test(cell)).length > cells.filter(Boolean).length / 2;
}

function counts({ cells, name, index }: Column): boolean {
  return countsUp(cells.map(dealNumber), name ? (index === 0 ? 3 : 4) : Math.min(2, cells.length));
}

function cast(role: ColumnRole, columns: readonly (Column | undefined)[]): [Column, ColumnRole][] {
  return columns.flatMap((column) => (column ? [[column, role]] : []));
}

/** The roles that do not depend on where the scores are. */
function plainRoles(columns: readonly Column[]): Map<Column, ColumnRole> {
  const headed = (word: Role): Column[] => columns.filter((column) => column.word === word);
  const hasMonth = headed("month").length > 0;
  // Excel counts days, and has come to the forty thousands.
  const isDay = (cell: string): boolean => kindOf(cell) === "date" || /^4\d{4}([.,]\d+)?$/.test(cell);
  const dates = headed("date").filter((column) => hasMonth || mostly(column, (cell) => findDate(cell, true)));
  const year = headed("year")[0] ?? columns.find((column) => mostly(column, (cell) => /^(19|20)\d\d$/.test(cell)));
  return new Map([
    ...(["month", "time", "dealer", "note", "table", "total"] as const).flatMap((role) => cast(role, headed(role))),
    ...cast("year", [year]),
    ...cast("date", [dates[0] ?? columns.find((column) => mostly(column, isDay))]),
  ]);
}

/** The columns that look like players', going by their headings. One with several has them as points, parts or totals. */
function likelyPlayers(free: readonly Column[], hasHeader: boolean): { players: Column[]; parts: Column[] } {
  // A player's points can go 1, 2, 3 too.
  const counted = free.some(({ word }) => word === "deal");
  const scored = free.filter(
    (column) => isScored(column) && (counted || !counts(column)) && !mostly(column, (cell) => /\d{5}/.test(cell)),
  );
  if (!hasHeader) return { players: scored.filter(({ kinds }) => kinds.number + kinds.mark > 0), parts: [] };
  const people: Column[][] = [];
  for (const column of scored) {
    const last = people.at(-1);
    if (last && !column.heading && column.word) last.push(column);
    else if (column.name) people.push([column]);
  }
  const byName = [...groupBy(people, ([first]) => nameKey(first?.name ?? "")).values()];
  // Two columns with one name are two people, unless everyone has two.
  const grouped =
    byName.length > 1 && byName.every((same) => same.length > 1) ? byName.map((same) => same.flat()) : people;
  const isOther = ([first, second]: Column[]): boolean =>
    !second && mentions(first?.heading ?? "", "other", "deal", "game", "time", "table");
  const named = grouped.filter((own) => !isOther(own));
  const chosen = (named.length > 1 ? named : grouped).map((own) => {
    const points = own.find(({ holds }) => holds === null || holds === "points");
    const cards = own.filter(({ holds }) => holds === "card");
    return points ? [points] : cards.length > 0 ? cards : [at(own, 0)];
  });
  return { players: chosen.map((own) => at(own, 0)), parts: chosen.flatMap((own) => own.slice(1)) };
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
  const isResult = (totals: number[]): boolean => isAtTarget(rules, totals) && isWholeDeals(rules, totals);
  const fit = (chosen: readonly Column[]): number =>
    Math.max(bestFit(rules, scores(chosen)), asPoints(scores(chosen)).filter(isResult).length);
  const first = fit(likely);
  if (first === rows.length) return { players: likely };

  const numeric = columns.filter((column) => isScored(column) && column.kinds.number > 0);
  const movable = (numeric.length > MOST_TO_TRY ? numeric.filter(({ kinds }) => !kinds.blank) : numeric).slice(
    0,
    MOST_TO_TRY,
  );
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
  const small = likely.filter((column) => scores([column]).every(([value]) => value && value <= 20));
  if (best.players !== likely) return best;
  if (!ended || first > rows.length / 2 || likely.length - small.length < 3)
    return { players: likely, doubt: nearMiss };
  const isOut = rows.length > 2 || likely.length - small.length >= rules.players;
  return { players: likely.filter((column) => !isOut || !small.includes(column)), doubt: small[0] ?? nearMiss };
}

/** A column for each player. "Round" counts games in one house and deals in the next, so it goes by how fast they count. */
function across(columns: readonly Column[], plain: Casting["roles"], hasHeader: boolean, rules: Rules): Casting {
  const { players: likely, parts } = likelyPlayers(
    columns.filter((column) => !plain.has(column) || !column.heading),
    hasHeader,
  );
  const { players, doubt } =
    parts.length > 0 ? { players: likely, doubt: undefined } : vouchedPlayers(columns, likely, rules);
  const others = columns.filter((column) => !players.includes(column) && !plain.has(column));
  // Under "Deals" stands how many there were.
  const isCount = (column: Column): boolean => /(s|ar)$/i.test(column.heading) && !counts(column);
  const counters = others.filter((column) => (column.word === "deal" || column.word === "game") && !isCount(column));
  const filled = players[0]?.cells.filter((_, row) => players.some(({ cells }) => cells[row])).length ?? 0;
  const isFast = ({ cells }: Column): boolean => changesIn(cells) > filled * 0.6 && changesIn(cells) > 1;
  const deal =
    counters.find((column) => column.word === "deal" && (isFast(column) || column.cells.filter(Boolean).length < 2)) ??
    others.find((column) => column.word === null && counts(column)) ??
    counters.find(isFast);
  const games = counters.filter((column) => column !== deal && !isFast(column));
  return {
    roles: new Map([
      ...plain,
      ...cast("deal", [deal]),
      ...cast("game", games),
      ...cast("player", players),
      ...cast("part", parts),
    ]),
    doubt,
  };
}

/** Names in a column: with a row for each deal, with a column for each deal, or in pairs with their scores. */
function byName(columns: readonly Column[], plain: Casting["roles"]): Casting[] {
  const free = columns.filter((column) => !plain.has(column) || column.word === "total");
  const isHeaded = ({ heading }: Column): boolean => mentions(heading, "player");
  const isWords = ({ kinds }: Column): boolean => kinds.word > kinds.number + kinds.date;
  const words = free.filter((column) => isWords(column) && (!column.word || isHeaded(column)));
  const names = [...free.filter(({ word }) => word === "player"), ...words].filter(({ cells }) => changesIn(cells) > 1);
  const isKey = ({ word, heading }: Column): boolean => (word === "deal" || word === "game") && !/\d/.test(heading);
  const repeats = ({ cells }: Column): boolean => new Set(cells.filter(Boolean)).size < cells.length;
  const isRun = ({ cells, word }: Column): boolean =>
    !word &&
    changesIn(cells) <= cells.length / 2 &&
    countsUp(cells.filter((cell, row) => cell !== cells[row - 1]).map(dealNumber), 2);
  const keys = free.filter((column) => (isKey(column) && repeats(column)) || isRun(column));
  const numeric = free.filter(
    (column) => isScored(column) && column.kinds.number > 0 && !isKey(column) && !keys.includes(column),
  );
  const saying = (...roles: (Role | null)[]): Column[] =>
    roles.flatMap((role) => numeric.filter(({ word }) => word === role));
  const made = (...roles: [Column, ColumnRole][][]): Casting => ({ roles: new Map([...plain, ...roles.flat()]) });

  const paired = (side: number): Column[] =>
    free.filter((own) => isWords(own) && numeric.some(({ index }) => index === own.index + side));
  const pairings = [
    words.some(isHeaded) ? words.filter(isHeaded) : words.slice(0, numeric.length),
    paired(1),
    paired(-1),
  ].map((seats, way) => {
    const points =
      way === 0
        ? saying("points", "total", null).slice(0, seats.length)
        : numeric.filter(({ index }) => seats.some((seat) => seat.index + (way === 1 ? 1 : -1) === index));
    const counters = free
      .filter(isKey)
      .map((column): [Column, ColumnRole] => [column, column.word === "deal" ? "deal" : "game"]);
    return seats.length > 1 ? [made(counters, cast("name", seats), cast("points", points))] : [];
  });
  const lists = [...new Set(names)].slice(0, 3).flatMap((name) => {
    const fastest = (word: Role | null): Column | undefined =>
      keys.filter((key) => key.word === word).sort((a, b) => changesIn(b.cells) - changesIn(a.cells))[0];
    // "Spel" and "Game" can mean a deal: the first of them then has one row for each player.
    const first = name.cells.filter((_, row) => fastest("game")?.cells[row] === fastest("game")?.cells[0]);
    const deal =
      fastest("deal") ??
      fastest(null) ??
      (new Set(first).size === first.length && first.length > 1 ? fastest("game") : undefined);
    const base = [...cast("game", keys), ...cast("name", [name])];
    const parts = saying("card", "points", null).slice(0, 5);
    const sums = [
      free.filter(({ word }) => word === "card"),
      ...parts.flatMap((one, index) => parts.slice(index + 1).map((other) => [one, other])),
    ];
    const singles = [...saying("points", "total", "adjust"), ...saying(null).reverse()]
      .slice(0, 5)
      .map((column) => [column]);
    const long = [...singles, ...sums.filter(({ length }) => length > 1)].map(([points, ...rest]) =>
      made(base, cast("deal", [deal]), cast("points", [points]), cast("part", rest)),
    );
    const isCards = ({ word, cells }: Column): boolean =>
      word === "pass" && sum(cells.map((cell) => scoreIn(cell).value ?? 0)) < 13;
    const deals = numeric.filter((column) => column.index > name.index && !isCards(column) && column.word !== "total");
    // "Points" beside "Score" are two ways to say the same deal.
    const areAlternatives =
      new Set(saying("points").flatMap(({ heading }) => (/\d/.test(heading) ? [] : heading))).size > 1;
    const wide = deals.length > 1 && !areAlternatives ? [made(base, cast("points", deals))] : [];
    const areDeals =
      deals.filter(({ heading }) => (heading ? /\d/.test(heading) : !name.heading && !repeats(name))).length > 1;
    return areDeals ? wide : [...long, ...wide];
  });
  return [...pairings.flat(), ...lists];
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
  const named = said.includes("player") ? [] : byName(free, plain);
  if (said.includes("name") || said.includes("points")) {
    const without = ({ roles }: Casting): Casting => ({
      roles: new Map([...roles].filter(([, role]) => role !== "name" || !said.includes("name"))),
    });
    const fitting = named.filter(({ roles }) =>
      [...told].every(([column, role]) => !free.includes(column) || roles.get(column) === role),
    );
    return (fitting.length > 0 ? fitting : [...named.map(without), { roles: plain }]).map(({ roles }) => ({
      roles: new Map([...roles, ...told]),
    }));
  }
  const flat = across(free, plain, hasHeader, rules);
  const isListed =
    named.some(({ roles }) => [...roles.values()].filter((role) => role === "name").length > 2) ||
    columns.some(({ heading, kinds }) => mentions(heading, "player") && kinds.word > kinds.number);
  return (isListed ? [...named, flat] : [flat, ...named]).map(({ roles, doubt }) => ({
    roles: new Map([...roles, ...told]),
    doubt,
  }));
}
