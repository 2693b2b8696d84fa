import { nightOf } from "../../../dates";
import { type Author, filed } from "../../../format";
import { meetsEnd } from "../../../hearts";
import { at } from "../../../lists";
import { type Game, type RepeatAnswer, signed, withGroup, withRepeatAnswer } from "../../../protocol";
import { eveningKey, type Player, type Players } from "../../../records";
import { IMPORT } from "../../../records/repeats/outline";
import { type Match, placeMatches } from "../../../records/same-person";
import { sumOfLines } from "../games/check-lines";
import type { GridView, Spreadsheet, SpreadsheetError, SpreadsheetGame } from "../types";
import { type People, peopleIn, UNNAMED } from "./people";
import { type Choices, columnsOf, gameOf, isResult, planGame } from "./plan";
import { asRead, type Finding, findOverlaps, type History, isLeftOut, type Overlap, overlapIn } from "./repeats";

/** What the preview needs of every game. The rest travels as text, which costs the page little to receive. */
export interface PreviewGame extends Pick<SpreadsheetGame, "rules" | "status" | "date"> {
  /** It changes with the reading of the numbers, since choices for one reading do not fit another. */
  key: string;
  slips: number;
  isShort: boolean;
  isResult: boolean;
  json: string;
}

export interface Preview extends Omit<Spreadsheet, "games"> {
  games: PreviewGame[];
  people: People;
  overlaps: Overlap[];
  /** Why the cells give no games, as their roles are now. */
  problem: SpreadsheetError | null;
}

/** A preview with what the person has made of it. */
export interface ImportDraft extends Pick<Preview, "games" | "people" | "overlaps"> {
  /** One for each game. */
  choices: (Choices & { date: string | null })[];
  matches: Match[];
  groupId?: string | null;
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
  history: History,
  guestName: (seat: number) => string,
): Preview {
  const people = peopleIn(games, guestName);
  return {
    ...spreadsheet,
    grids: firstRows(spreadsheet.grids),
    people,
    overlaps: findOverlaps(games, people, history),
    games: games.map(({ rules, ...game }) => ({
      rules,
      status: game.status,
      date: game.date,
      key: [game.key, game.reading?.as, game.lines.length, sumOfLines(game.lines)].join(),
      slips: game.doubtful.length,
      isShort: !meetsEnd(rules, sumOfLines(game.lines), game.points.length),
      isResult: isResult(game),
      json: JSON.stringify(game),
    })),
  };
}

/** What holds for a game until the person says otherwise. */
export function usualChoices(
  { date }: PreviewGame,
  { known, corrections }: Finding,
): Choices & { date: string | null } {
  return { include: !isLeftOut(known), date, ...corrections };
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

/** What an import stores. */
interface Imported {
  games: Game[];
  /** The new players who sat in them. */
  players: Player[];
  /** By `eveningKey`. */
  places: Map<string, string>;
  /** The stored games that the person has said are wrong, by id, with the answer that says so. */
  overruled: [string, RepeatAnswer][];
}

export function recordsOf(
  { games, choices, people, matches, overlaps, groupId = null }: ImportDraft,
  players: Players,
  by: Author,
  newId: () => string,
): Imported {
  const { now, phone } = by;
  const { places: seats, added } = placeMatches(people.incoming, matches, players, newId, now);
  const { findings } = overlapIn(overlaps, groupId);
  const batch = newId();
  const places = new Map<string, string>();
  const overruled: Imported["overruled"] = [];
  const answer = (other: string, says: RepeatAnswer["says"]): RepeatAnswer => ({ other, says, clock: 1, by: phone });

  const records = choices.flatMap((choice, index) => {
    if (!choice.include) return [];
    const game = wholeGame(at(games, index));
    const roster = at(people.seats, index)
      .map((person) => at(seats, person))
      .map(({ playerId, name }) => ({ playerId, name: playerId === null && UNNAMED.test(name) ? "" : name }));
    // On its own day and in the file's order, so that an old game never passes for the one last played.
    const moment =
      Math.max(Math.min(Date.parse(`${choice.date ?? "1970-01-01"}T12:00Z`), now - games.length), 0) + index;
    const plan = planGame(game, choice);
    const record = gameOf(game, plan, { id: newId(), roster, date: choice.date, moment, newId });

    const { names, rows, ...read } = asRead(game);
    const byPlace = <T>(cells: readonly T[]): T[] => columnsOf(plan).map((column) => at(cells, column));
    const source = { ...read, batch, at: now, by: phone, names: byPlace(names), rows: rows.map(byPlace) };

    // To tick a game that is there already is to say that they are two.
    const { known, copies, others } = at(findings, index);
    const right = isLeftOut(known) ? "two" : known === "near" ? choice.right : undefined;
    const answers = [
      ...[...others, ...(right === "two" ? copies : [])].map((other) => answer(other, "two")),
      ...(right === "stored" ? copies : []).map((other) => answer(other, "other")),
    ];
    if (right === "read") for (const id of copies) overruled.push([id, answer(record.id, "other")]);

    const evening = eveningKey({ night: nightOf(record), groupId });
    const { place } = game;
    if (evening && place && !places.has(evening)) places.set(evening, place);
    const imported = answers.reduce<Game>(withRepeatAnswer, { ...record, source });
    return groupId === null ? imported : signed(withGroup(imported, groupId, IMPORT), by);
  });
  const included = people.seats.filter((_, index) => at(choices, index).include);
  const seated = new Set(included.flat().map((person) => at(seats, person).playerId));
  const newcomers = added.filter(({ id }) => seated.has(id)).map((player) => filed(player, groupId));
  return { games: records, players: newcomers, places, overruled };
}
