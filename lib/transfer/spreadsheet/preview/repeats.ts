import { sameJson } from "../../../json";
import { at, getOrInsert, groupBy, highest, range } from "../../../lists";
import { nameKey } from "../../../names";
import type { GameSource, RosterPlace } from "../../../protocol";
import { type Players, playersIn, playersNamed, resolvePlayerId, sourceKey } from "../../../records";
import { compareGames, pairPeople } from "../../../records/repeats/compare";
import { bestFirst, cluesOf, findRepeats, Lookalikes } from "../../../records/repeats/find-repeats";
import { IMPORT, type Outline, TELLING } from "../../../records/repeats/outline";
import { type Match, suggestMatches } from "../../../records/same-person";
import { sumOfLines } from "../games/check-lines";
import type { SpreadsheetGame } from "../types";
import { type People, UNNAMED } from "./people";
import type { Choices } from "./plan";

/** What this phone holds that a spreadsheet's games may repeat. */
export interface History {
  games: readonly Outline[];
  /** The `sourceKey` of each imported game that has been erased. */
  erased: ReadonlySet<string>;
  players: Players;
}

/**
 * Why a game of the file is not simply new. `played` is a result whose game is stored deal by deal, `grown` a game of
 * which the history has only the start or the result, and `elsewhere` one that another group has.
 */
export type Known = "stored" | "corrected" | "played" | "deleted" | "twice" | "elsewhere" | "grown" | "near";

export interface Finding {
  known?: Known;
  /** The stored games that it is a copy of, and those that it only looks like, as they are other games of the file. */
  copies: string[];
  others: string[];
  /** For `near`: the stored game, and this one. */
  pair?: [stored: Outline, read: Outline];
  /** For `grown`: what has been corrected in the stored one. */
  corrections?: Choices;
}

/** How a file stands to one group's history, or to the games in none. */
export interface Overlap {
  groupId: string | null;
  /** One for each game. */
  findings: Finding[];
  /** For each name, whom an earlier import took it for. */
  earlier: (Match | undefined)[];
}

export function isLeftOut(known: Known | undefined): boolean {
  return known !== undefined && known !== "grown" && known !== "near";
}

/** What the file says of a game. */
export function asRead({ key, date, players, points }: SpreadsheetGame): Omit<GameSource, "batch" | "at"> {
  return { position: key, date, names: players.map((name) => (UNNAMED.test(name) ? "" : name)), rows: points };
}

function outlineOfRead(game: SpreadsheetGame, index: number): Outline {
  const source = asRead(game);
  return {
    ...{ id: `file ${String(index).padStart(7)}`, groupId: null, listed: true, deleted: false },
    ...{ date: game.date, night: game.date, status: game.status ?? "finished", span: null, scorer: IMPORT },
    people: source.names.map((name) => ({ playerId: null, name })),
    rows: game.points,
    totals: sumOfLines(game.lines),
    carried: game.lines.find((line) => line.type === "carry" || "points" in line)?.type === "carry",
    source,
    corrected: false,
    answers: [],
  };
}

/** The date and the rows that someone has put right in a stored game, as choices for a longer copy of it. */
function correctionsIn({ source, date, rows, people }: Outline, game: SpreadsheetGame): Choices | null {
  if (!source || source.rows.length !== rows.length || people.length !== game.players.length) return null;
  if (rows.length >= game.points.length || !sameJson(source.rows, game.points.slice(0, rows.length))) return null;
  const lines = [...game.lines.entries()].filter(([, line]) => line.type === "carry" || "points" in line);
  const fixes = rows.flatMap((points, row) => {
    const [index, line] = at(lines, row);
    return "points" in line && !sameJson(points, line.points) ? [[index, { type: line.type, points }] as const] : [];
  });
  return { ...(date !== source.date && { date }), ...(fixes.length > 0 && { fixes: Object.fromEntries(fixes) }) };
}

/** An earlier release kept only whom the names were matched with. The same deals then show who was who. */
function asMatchedIn(stored: Outline, read: Outline): Outline {
  const { source, people } = stored;
  const deals = source && source.batch === undefined && source.rows.length > TELLING ? source.rows : null;
  return deals && sameJson(deals, read.rows.slice(0, deals.length)) ? { ...read, people } : read;
}

function findingFor(game: SpreadsheetGame, read: Outline, stored: Outline, isSame: boolean): Partial<Finding> {
  if (!stored.listed) return { known: "deleted" };
  const corrections = correctionsIn(stored, game);
  if (corrections && (isSame || compareGames(read, { ...stored, ...stored.source, corrected: false }) === "same"))
    return { known: "grown", corrections };
  if (!isSame) return { known: "near", pair: [stored, read] };
  const lengthOf = ({ rows, source, carried }: Outline): number =>
    Math.max(rows.length, source?.rows.length ?? 0) - Number(carried);
  if (lengthOf(read) > lengthOf(stored)) return { known: "grown" };
  if (read.carried && lengthOf(read) < lengthOf(stored)) return { known: "played" };
  return { known: stored.corrected ? "corrected" : "stored" };
}

/** Whom each name was most often taken for. */
function mostOften(votes: readonly RosterPlace[] | undefined, players: Players): Match | undefined {
  const ids = votes?.map(({ playerId }) => playerId && resolvePlayerId(players, playerId)) ?? [];
  const [[playerId] = []] = highest([...groupBy(ids, (id) => id).values()], ({ length }) => length);
  if (playerId === null) return { kind: "guest" };
  return playerId !== undefined && players.has(playerId) ? { kind: "known", playerId } : undefined;
}

interface File {
  games: readonly SpreadsheetGame[];
  people: People;
  outlines: Outline[];
  twice: ReadonlySet<string>;
}

function overlapWith(groupId: string | null, stored: readonly Outline[], file: File, history: History): Overlap {
  const { games, people, outlines, twice } = file;
  const players = playersIn(history.players, groupId);
  const suggested = suggestMatches(people.incoming, players, people.tables);
  const filed = new Lookalikes();
  const byName = new Map<string, RosterPlace[]>();
  for (const game of bestFirst(stored)) {
    const resolved = game.people.map(({ playerId, name }) => ({
      playerId: playerId && resolvePlayerId(players, playerId),
      name,
    }));
    filed.add({ ...game, people: resolved });
    for (const [place, name] of (game.source?.batch ? game.source.names : []).entries()) {
      if (game.people[place]) getOrInsert(byName, nameKey(name), (): RosterPlace[] => []).push(at(game.people, place));
    }
  }

  const alike = outlines.map((outline, index) => {
    const seated = at(people.seats, index).map((person, column) => {
      const match = at(suggested, person);
      return { ...at(outline.people, column), playerId: match.kind === "known" ? match.playerId : null };
    });
    return (stored.length > 0 ? filed.of(outline, cluesOf(outline)) : [])
      .map((game) => ({ game, read: asMatchedIn(game, { ...outline, people: seated }) }))
      .map((each) => ({ ...each, likeness: compareGames(each.read, each.game) }))
      .filter(({ likeness }) => likeness === "same" || likeness === "near");
  });

  // Each stored game stands for one game of the file, and the surest pairs are made first.
  const countedOf = ({ id, repeat }: Outline): string => repeat?.of ?? id;
  const taken = new Set<string>();
  const paired = new Map<number, (typeof alike)[number][number]>();
  const order = range(games.length).sort((a, b) => +twice.has(at(outlines, a).id) - +twice.has(at(outlines, b).id));
  for (const wanted of ["true same", "true near", "false same", "false near"]) {
    for (const index of order.filter((each) => !paired.has(each))) {
      const found = at(alike, index).find(
        ({ game, likeness }) => `${game.listed} ${likeness}` === wanted && !taken.has(countedOf(game)),
      );
      if (found) paired.set(index, found);
      if (found) taken.add(countedOf(found.game));
    }
  }

  const votes = new Map<number, RosterPlace[]>();
  const findings = outlines.map((outline, index): Finding => {
    const pair = paired.get(index);
    const listed = at(alike, index).flatMap(({ game }) => (game.listed ? game : []));
    const isCopy = (game: Outline): boolean => pair !== undefined && countedOf(game) === countedOf(pair.game);
    const ids = {
      copies: listed.filter(isCopy).map(({ id }) => id),
      others: listed.filter((game) => !isCopy(game)).map(({ id }) => id),
    };
    if (!pair) {
      const isErased = history.erased.size > 0 && history.erased.has(sourceKey(asRead(at(games, index))));
      return { ...ids, known: twice.has(outline.id) ? "twice" : isErased ? "deleted" : undefined };
    }
    const { game, read, likeness } = pair;
    const { places, same } = pairPeople(read, game);
    for (const [column, place] of same === game.people.length ? places.entries() : []) {
      const person = at(at(people.seats, index), column);
      if (place >= 0) getOrInsert(votes, person, (): RosterPlace[] => []).push(at(game.people, place));
    }
    return { ...ids, ...findingFor(at(games, index), read, game, likeness === "same") };
  });

  const earlier = people.incoming.map(({ name }, person) => {
    // In another spreadsheet the name may be somebody else's, so a player of that very name comes first.
    const elsewhere = playersNamed(players, name).length === 0 ? byName.get(nameKey(name)) : undefined;
    return (
      mostOften(votes.get(person), players) ??
      mostOften(
        elsewhere?.filter(({ playerId }) => playerId),
        players,
      )
    );
  });
  return { groupId, findings, earlier };
}

/** The first is for a group that has no games yet. The person may choose any group, so each history has its own. */
export function findOverlaps(games: readonly SpreadsheetGame[], people: People, history: History): Overlap[] {
  const outlines = games.map(outlineOfRead);
  const twice = new Set([...findRepeats(outlines)].flatMap(([id, { open }]) => (open ? [] : id)));
  const file = { games, people, outlines, twice };
  const stored = history.games.filter(({ listed, deleted }) => listed || deleted);
  return [[null, []] as const, ...groupBy(stored, ({ groupId }) => groupId)].map(([groupId, own]) =>
    overlapWith(groupId, own, file, history),
  );
}

/** How a file stands to the group that it is to go to. */
export function overlapIn(overlaps: readonly Overlap[], groupId: string | null): Overlap {
  const own = overlaps.findLast((overlap) => overlap.groupId === groupId) ?? at(overlaps, 0);
  const isElsewhere = (index: number): boolean =>
    overlaps.some(({ findings }) => ["stored", "corrected", "played"].includes(findings[index]?.known ?? ""));
  const findings = own.findings.map((finding, index): Finding =>
    !finding.known && isElsewhere(index) ? { ...finding, known: "elsewhere" } : finding,
  );
  return { ...own, findings };
}
