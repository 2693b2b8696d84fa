import { sum } from "../../../lists";
import { scoreIn } from "../cells/cells";
import { countsUp, dealNumber, mentions, type Role } from "../cells/words";
import type { ColumnRole } from "../types";
import { withRole, type ColumnRoles, type Column, isScored } from "./columns";
import { changesIn } from "./score-rows";

/** Names in a column: with a row for each deal, with a column for each deal, or in pairs with their scores. */
export function rolesDown(columns: readonly Column[], plain: ColumnRoles["roles"]): ColumnRoles[] {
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
  const made = (...roles: [Column, ColumnRole][][]): ColumnRoles => ({ roles: new Map([...plain, ...roles.flat()]) });

  const counters = free.filter(isKey).flatMap((column) => withRole(column.word === "deal" ? "deal" : "game", [column]));
  // Without headings, what leads up to the pairs says which deal or game they are.
  const leadTo = (seats: Column[], points: Column[]): Column | undefined =>
    free.find(
      (column) =>
        column.index === 0 &&
        !column.heading &&
        !seats.includes(column) &&
        !points.includes(column) &&
        column.cells.some(Boolean),
    );
  const pairs = (seats: Column[], points: Column[]): ColumnRoles[] =>
    seats.length > 1
      ? [made(counters, withRole("deal", [leadTo(seats, points)]), withRole("name", seats), withRole("points", points))]
      : [];
  const beside = (side: number): ColumnRoles[] => {
    const seats = free.filter((own) => isWords(own) && numeric.some(({ index }) => index === own.index + side));
    return pairs(
      seats,
      numeric.filter(({ index }) => seats.some((seat) => seat.index + side === index)),
    );
  };
  const inOrder = (seats: Column[]): ColumnRoles[] =>
    pairs(seats, saying("points", "total", null).slice(0, seats.length));
  const trailing = saying("points", "total", null).filter(({ index }) => words.every((each) => each.index < index));
  const pairings = [
    inOrder(words.filter(isHeaded)),
    beside(1),
    beside(-1),
    trailing.length > 1
      ? pairs(words.slice(-trailing.length), trailing.slice(0, words.length))
      : inOrder(words.slice(-numeric.length)),
  ];
  const lists = [...new Set(names)].slice(0, 3).flatMap((name) => {
    const fastest = (word: Role | null): Column | undefined =>
      keys.filter((key) => key.word === word).sort((a, b) => changesIn(b.cells) - changesIn(a.cells))[0];
    // "Spel" and "Game" can mean a deal: the first of them then has one row for each player.
    const first = name.cells.filter((_, row) => fastest("game")?.cells[row] === fastest("game")?.cells[0]);
    const deal =
      fastest("deal") ??
      fastest(null) ??
      (new Set(first).size === first.length && first.length > 1 ? fastest("game") : undefined);
    const base = [...withRole("game", keys), ...withRole("name", [name])];
    const parts = saying("card", "points", null).slice(0, 5);
    const queens = free.filter((column) => column.isQueen && isScored(column));
    const hearts = saying("card", null).filter(({ isQueen }) => !isQueen);
    const beforeQueen = hearts.filter(({ index }) => index + 1 === queens[0]?.index);
    const sums = [
      free.filter(({ word }) => word === "card"),
      [...hearts, ...beforeQueen].slice(-1).concat(queens),
      ...parts.flatMap((one, index) => parts.slice(index + 1).map((other) => [one, other])),
    ];
    const fullestFirst = saying("points").sort((a, b) => a.kinds.blank - b.kinds.blank);
    const singles = [...fullestFirst, ...saying("total", "adjust"), ...saying(null).reverse()]
      .slice(0, 5)
      .map((column) => [column]);
    const long = [...singles, ...sums.filter(({ length }) => length > 1)].map(([points, ...rest]) =>
      made(base, withRole("deal", [deal]), withRole("points", [points]), withRole("part", rest)),
    );
    const isCards = ({ word, cells }: Column): boolean =>
      word === "pass" && sum(cells.map((cell) => scoreIn(cell).value ?? 0)) < 13;
    const scored = numeric.filter((column) => !isCards(column) && column.word !== "total");
    const right = scored.filter(({ index }) => index > name.index);
    const deals = right.length > 0 ? right : scored.filter(({ heading }) => /\d/.test(heading));
    // "Points" beside "Score" are two ways to say the same deal.
    const areAlternatives =
      new Set(saying("points").flatMap(({ heading }) => (/\d/.test(heading) ? [] : heading))).size > 1;
    const wide = deals.length > 1 && !areAlternatives ? [made(base, withRole("points", deals))] : [];
    const areDeals =
      deals.filter(({ heading }) => (heading ? /\d/.test(heading) : !name.heading && !repeats(name))).length > 1;
    const ways = areDeals ? wide : [...long, ...wide];
    // A few words over and over, such as "Kitchen" and "Porch", may be the tables.
    const table = names.find((column) => column !== name && new Set(column.cells).size <= column.cells.length / 3);
    return table && ways[0] ? [...ways, made([...ways[0].roles], withRole("table", [table]))] : ways;
  });
  return [...pairings.flat(), ...lists];
}
