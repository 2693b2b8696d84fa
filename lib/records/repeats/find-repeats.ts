import { at, compareText, getOrInsert, sum } from "../../lists";
import { answerOn, compareGames, type Likeness } from "./compare";
import { daysOf, idKey, isAtTable, keysOf, numbersKey, type Outline, type Repeat, TELLING } from "./outline";

/** Only made-up scores have more games than this alike in one clue, and they must not take for ever. */
const MOST_ALIKE = 50;

/** Two games are compared only if they have one of these in common. */
export function cluesOf(game: Outline): string[] {
  const { id, rows, totals, source } = game;
  const parts = [
    ...[rows, source?.rows ?? []].flatMap((all) => all.slice(0, TELLING)),
    ...totals.map((_, place) => totals.filter((_, other) => other !== place)),
  ].map((row) => numbersKey(row));
  const ofItsDay = isAtTable(game) ? [] : daysOf(game).flatMap((day) => parts.map((part) => `${day} ${part}`));
  return [...new Set([idKey(id), ...keysOf({ ...game, repeat: undefined }), ...ofItsDay])];
}

/** Games, filed so that the few that are like another are quickly found. */
export class Lookalikes {
  private readonly byClue = new Map<string, Outline[]>();

  add(game: Outline, clues = cluesOf(game)): void {
    for (const clue of clues) {
      const games = getOrInsert(this.byClue, clue, (): Outline[] => []);
      if (games.length < MOST_ALIKE) games.push(game);
    }
  }

  of(game: Outline, clues = cluesOf(game)): Outline[] {
    return [...new Set(clues.flatMap((clue) => this.byClue.get(clue) ?? []))];
  }
}

/** Of one game's copies, the one with the highest of these counts. */
function meritsOf({ rows, source, carried, corrected, status, date }: Outline): number[] {
  return [
    // A row that a correction took out does not make the game shorter.
    Math.max(rows.length, source?.rows.length ?? 0) - Number(carried),
    Number(corrected),
    Number(!source),
    // A slip gives a row a sum of its own.
    -new Set(rows.map(sum)).size,
    Number(status === "finished"),
    Number(date !== null),
    // One import counts as a whole, and so with one set of players.
    source?.at ?? 0,
  ];
}

export function bestFirst(games: readonly Outline[]): Outline[] {
  const byId = new Map(games.map((game) => [game.id, game]));
  const isOverruled = (game: Outline): boolean =>
    game.answers.some(({ other }) => {
      const rival = byId.get(other);
      const answer = rival?.groupId === game.groupId ? answerOn(game, rival) : undefined;
      return answer?.says === "other" && answer.on === game.id;
    });
  return games
    .map((game) => ({ game, merits: [Number(!isOverruled(game)), ...meritsOf(game)] }))
    .sort(
      (a, b) =>
        (b.merits.map((merit, index) => merit - at(a.merits, index)).find(Boolean) ?? 0) ||
        compareText(a.game.id, b.game.id),
    )
    .map(({ game }) => game);
}

/** Whether a group's game can count for one in no group. Never the other way round, since a group needs all its own. */
function standsFor(game: Outline, loose: Outline): boolean {
  const [[length = 0, corrected = 0], [looseLength = 0, looseCorrected = 0]] = [meritsOf(game), meritsOf(loose)];
  return (
    !isAtTable(loose) && length >= looseLength && corrected >= looseCorrected && compareGames(game, loose) === "same"
  );
}

/**
 * The games that do not count, by id. Each history is taken by itself: a group's, or the games in none. The result
 * follows from the games alone, so it is the same on every phone, in whatever order they came. A game in no
 * group that a group surely has too counts there alone.
 */
export function findRepeats(games: readonly Outline[]): Map<string, Repeat> {
  const repeats = new Map<string, Repeat>();
  const histories = new Map<string | null, Lookalikes>();
  /** For each game, all the copies of it so far. The first one counts. */
  const copiesOf = new Map<Outline, Outline[]>();

  for (const game of bestFirst(games.filter(({ listed }) => listed))) {
    const [earlier, clues] = [getOrInsert(histories, game.groupId, () => new Lookalikes()), cluesOf(game)];
    const likeness = new Map(earlier.of(game, clues).map((other) => [other, compareGames(game, other)]));
    const joining = (wanted: Likeness): Outline[] | undefined =>
      [...likeness]
        .flatMap(([other, found]) => (found === wanted ? [copiesOf.get(other) ?? []] : []))
        .find((copies) => copies.every((copy) => (likeness.get(copy) ?? compareGames(game, copy)) !== "two"));
    const same = joining("same");
    const copies = same ?? joining("near") ?? [];
    if (copies[0]) repeats.set(game.id, { of: copies[0].id, open: !same });
    copies.push(game);
    copiesOf.set(game, copies);
    earlier.add(game, clues);
  }

  const groups = [...histories].flatMap(([groupId, filed]) => (groupId === null ? [] : filed));
  const taken = new Set<Outline>();
  for (const [game, copies] of groups.length > 0 ? copiesOf : []) {
    if (game.groupId !== null || copies[0] !== game || copies.some(({ id }) => repeats.get(id)?.open)) continue;
    const clues = cluesOf(game);
    const inGroup = groups
      .flatMap((filed) => filed.of(game, clues))
      .filter((other) => !repeats.has(other.id) && !taken.has(other) && standsFor(other, game))
      .filter((other) => copies.every((copy) => compareGames(other, copy) !== "two"));
    const [counted] = bestFirst(inGroup);
    if (!counted) continue;
    taken.add(counted);
    for (const { id } of copies) repeats.set(id, { of: counted.id, open: false });
  }
  return repeats;
}

/** A game that counts, and a copy of it that does not. */
export interface RepeatPair {
  counted: Outline;
  copy: Outline;
}

/** What a person can say of a pair: which of them is right, or that they are two games. */
export type RepeatChoice = "counted" | "copy" | "two";
