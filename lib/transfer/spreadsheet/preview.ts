import { meetsEnd } from "../../hearts";
import { at, getOrInsert } from "../../lists";
import { type Game, nameKey, type Player, type Players } from "../../protocol";
import { type Incoming, type Match, placeMatches, type Tables } from "../player-match";
import { sumOfLines } from "./lines";
import { type Choices, gameOf, planGame } from "./plan";
import { findRepeats, type Fingerprint, type Repeat } from "./repeats";
import type { Spreadsheet, SpreadsheetGame } from "./types";

/** What the preview needs of every game. The rest travels as text, which costs the page little to receive. */
export interface PreviewGame extends Pick<SpreadsheetGame, "rules" | "status" | "date"> {
  /** It changes with the reading of the numbers, since choices for one reading do not fit another. */
  key: string;
  slips: number;
  isShort: boolean;
  repeat: Repeat | null;
  json: string;
}

export interface Preview extends Omit<Spreadsheet, "games"> {
  games: PreviewGame[];
  people: People;
}

/** A preview with what the person has made of it. */
export interface ImportDraft extends Pick<Preview, "games" | "people"> {
  /** One for each game. */
  choices: (Choices & { date: string | null })[];
  matches: Match[];
}

/** Everyone named in a file, once each. `seats` has, for each game, its players' places in `incoming`. */
interface People {
  incoming: Incoming[];
  seats: number[][];
  /** The different tables among the games. */
  tables: Tables;
}

/** How the app itself, or a blank template, heads a column that nobody named. */
const UNNAMED = /^(guest|gäst|player|spelare) ?\d\d?$/i;

function peopleIn(games: readonly SpreadsheetGame[], guestName: (seat: number) => string): People {
  const incoming: Incoming[] = [];
  const places = new Map<string, number>();
  const tables = new Map<string, number[]>();

  function seated(players: readonly string[]): number[] {
    const names = players.map((name, seat) => name || guestName(seat + 1));
    const keys = names.map(nameKey);
    return names.map((name, seat) => {
      // Two columns with one name are two people.
      const key = `${keys.slice(0, seat).filter((other) => other === keys[seat]).length} ${keys[seat]}`;
      return getOrInsert(places, key, () => incoming.push({ name, guest: UNNAMED.test(name) }) - 1);
    });
  }

  const seats = games.map(({ players }) => getOrInsert(tables, players.join("\n"), () => seated(players)));
  return { incoming, seats, tables: [...tables.values()] };
}

export function previewOf(
  { games, ...spreadsheet }: Spreadsheet,
  stored: readonly Fingerprint[],
  guestName: (seat: number) => string,
): Preview {
  const repeats = findRepeats(stored, games);
  return {
    ...spreadsheet,
    people: peopleIn(games, guestName),
    games: games.map(({ rules, ...game }, index) => ({
      rules,
      status: game.status,
      date: game.date,
      key: [game.key, game.reading?.as, game.lines.length, game.players.length].join(),
      slips: game.doubtful.length,
      isShort: !meetsEnd(rules, sumOfLines(game.lines), game.points.length),
      repeat: repeats[index] ?? null,
      json: JSON.stringify(game),
    })),
  };
}

export function wholeGame({ json, rules }: PreviewGame): SpreadsheetGame {
  return { ...(JSON.parse(json) as SpreadsheetGame), rules };
}

/** How many rows that cannot have happened would be stored as they stand. */
export function slipsLeft(game: PreviewGame, choices: Choices): number {
  if (!choices.fixes && !choices.rules) return game.slips;
  const { lines } = planGame(wholeGame(game), choices);
  return lines.filter(({ index, slip }) => slip && choices.fixes?.[index] !== "remove").length;
}

/** The records that an import stores: the included games, and the new players who sat in them. */
export function recordsOf(
  { games, choices, people, matches }: ImportDraft,
  players: Players,
  now: number,
  newId: () => string,
): { games: Game[]; players: Player[] } {
  const { places, added } = placeMatches(people.incoming, matches, players, newId, now);
  const records = choices.flatMap((choice, index) => {
    if (!choice.include) return [];
    const game = wholeGame(at(games, index));
    const roster = at(people.seats, index)
      .map((person) => at(places, person))
      .map(({ playerId, name }) => ({ playerId, name: playerId === null && UNNAMED.test(name) ? "" : name }));
    // On its own day and in the file's order, so that an old game never passes for the one last played.
    const moment =
      Math.max(Math.min(Date.parse(`${choice.date ?? "1970-01-01"}T12:00Z`), now - games.length), 0) + index;
    return gameOf(game, planGame(game, choice), { id: newId(), roster, date: choice.date, moment, newId });
  });
  const included = people.seats.filter((_, index) => at(choices, index).include);
  const seated = new Set(included.flat().map((person) => at(places, person).playerId));
  return { games: records, players: added.filter(({ id }) => seated.has(id)) };
}
