import { filed } from "../../../format";
import { meetsEnd } from "../../../hearts";
import { at, getOrInsert } from "../../../lists";
import { nameKey } from "../../../names";
import { type Game, withGroup } from "../../../protocol";
import type { Player, Players } from "../../../records";
import { type Incoming, type Match, placeMatches, type Tables } from "../../player-match";
import { sumOfLines } from "../games/check-lines";
import type { GridView, Spreadsheet, SpreadsheetError, SpreadsheetGame } from "../types";
import { type Choices, gameOf, isResult, planGame } from "./plan";
import { findRepeats, type Fingerprint, type Repeat } from "./repeats";

/** What the preview needs of every game. The rest travels as text, which costs the page little to receive. */
export interface PreviewGame extends Pick<SpreadsheetGame, "rules" | "status" | "date"> {
  /** It changes with the reading of the numbers, since choices for one reading do not fit another. */
  key: string;
  slips: number;
  isShort: boolean;
  isResult: boolean;
  repeat: Repeat | null;
  /** The stored game that this one has grown from. */
  replaces: string | null;
  json: string;
}

export interface Preview extends Omit<Spreadsheet, "games"> {
  games: PreviewGame[];
  people: People;
  /** Why the cells give no games, as their roles are now. */
  problem: SpreadsheetError | null;
}

/** A preview with what the person has made of it. */
export interface ImportDraft extends Pick<Preview, "games" | "people"> {
  /** One for each game. */
  choices: (Choices & { date: string | null })[];
  matches: Match[];
  groupId?: string | null;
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

const MOST_ROWS = 1000;

/** Of a long file, the first rows and the first that were left out. */
function firstRows(grids: readonly GridView[]): GridView[] {
  let [rows, odd] = [0, 0];
  const fits = ({ role, cells }: GridView["rows"][number]): boolean =>
    (rows += Math.ceil(cells.length / 20)) <= MOST_ROWS || (role === "nothing" && ++odd <= MOST_ROWS / 4);
  return grids.map((grid) => ({ ...grid, rows: grid.rows.filter(fits) })).filter((grid) => grid.rows.length > 0);
}

export function previewOf(
  { games, ...spreadsheet }: Spreadsheet & Pick<Preview, "problem">,
  stored: readonly Fingerprint[],
  guestName: (seat: number) => string,
): Preview {
  const repeats = findRepeats(stored, games);
  return {
    ...spreadsheet,
    grids: firstRows(spreadsheet.grids),
    people: peopleIn(games, guestName),
    games: games.map(({ rules, ...game }, index) => ({
      rules,
      status: game.status,
      date: game.date,
      key: [game.key, game.reading?.as, game.lines.length, sumOfLines(game.lines)].join(),
      slips: game.doubtful.length,
      isShort: !meetsEnd(rules, sumOfLines(game.lines), game.points.length),
      isResult: isResult(game),
      repeat: repeats[index]?.repeat ?? null,
      replaces: repeats[index]?.repeat === "grown" ? repeats[index].id : null,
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
  { games, choices, people, matches, groupId = null }: ImportDraft,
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
    const placing = { id: newId(), roster, date: choice.date, moment, newId };
    return withGroup(gameOf(game, planGame(game, choice), placing), groupId, "import");
  });
  const included = people.seats.filter((_, index) => at(choices, index).include);
  const seated = new Set(included.flat().map((person) => at(places, person).playerId));
  return { games: records, players: added.filter(({ id }) => seated.has(id)).map((player) => filed(player, groupId)) };
}
