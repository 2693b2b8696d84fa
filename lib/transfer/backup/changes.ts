import { EVERYTHING } from "../../format";
import { sameJson } from "../../json";
import { groupBy } from "../../lists";
import { type GameSummary, isDeleted, type OpenGame, questionsIn, summarise } from "../../protocol";
import {
  distinctPlayers,
  type Evening,
  eveningAt,
  type HouseRules,
  notesOf,
  type Players,
  playersIn,
  resolvePlayerId,
  type Season,
  seatsOf,
} from "../../records";
import type { RepeatChoice, RepeatPair } from "../../records/repeats/find-repeats";
import { type GameEdit, gameEdits } from "../game-edits";

/** In the order in which they are shown. */
export const CHANGE_KINDS = [
  "newGames",
  /** Games that were deleted or erased here, and are wanted back or were played on. */
  "returnedGames",
  /** Games that gain deals or edits. */
  "updatedGames",
  /** Games that are here under another id, and count once. */
  "repeats",
  /** The same, where the backup's copy is fuller or corrected, and is the one to count. */
  "betterCopies",
  /** Games that are nearly like one here. History will ask. */
  "nearRepeats",
  /** Games that are new here, and arrive deleted. */
  "deletedGames",
  /** Games here that move to the recently deleted. */
  "removedGames",
  /** Games that will ask which of two entries is right. */
  "forks",
  /** Games that share an id with another here, and are added beside it. */
  "separateGames",
  "players",
  /** The backup's players who count as someone here. */
  "matchedPlayers",
  "editedPlayers",
  "evenings",
  "editedEvenings",
  "houseRules",
  "editedHouseRules",
  "seasons",
  "editedSeasons",
  /** New or renamed. */
  "groups",
  "unreadable",
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** A game as a list names it. A guest's name is blank. */
export type GameLine = Pick<GameSummary, "id" | "night" | "time" | "deals" | "totals"> & { names: string[] };

/** One change to something that is here already. */
export type Detail =
  | { kind: "game"; game: GameLine; edits: GameEdit[] }
  | { kind: "player-renamed" | "player-merged" | "player-separated" | "rules-renamed"; name: string; other: string }
  | { kind: "player-recoloured" | "rules-changed" | "rules-deleted" | "rules-returned"; name: string }
  | { kind: "season-changed" | "season-deleted" | "season-returned"; name: string }
  | { kind: "place" | "note"; night: string; from: string; to: string };

/** What a restore changes: counted, and spelt out where it touches what is here. */
export interface Outcome {
  changes: Record<ChangeKind, number>;
  details: Partial<Record<ChangeKind, Detail[]>>;
}

/** One thing to count, with what there is to say about it. */
export type Counted = [kind: ChangeKind, details?: Detail[]];

export function outcomeOf(counted: readonly Counted[]): Outcome {
  const byKind = groupBy(counted, ([kind]) => kind);
  const counts = CHANGE_KINDS.map((kind) => [kind, byKind.get(kind)?.length ?? 0] as const);
  return {
    changes: Object.fromEntries(counts) as Outcome["changes"],
    details: Object.fromEntries([...byKind].map(([kind, all]) => [kind, all.flatMap(([, details = []]) => details)])),
  };
}

export function gameLine(open: OpenGame, players: Players): GameLine {
  const { id, night, time, deals, totals, roster } = summarise(open);
  return { id, night, time, deals, totals, names: seatsOf(roster, players, () => "").map(({ name }) => name) };
}

export interface GameChange {
  now: OpenGame;
  was?: OpenGame;
  separate: boolean;
  erased: boolean;
}

export function gameChanges(
  { now, was, separate, erased }: GameChange,
  players: Players,
  questions = questionsIn(now.state),
): Counted[] {
  if (separate) return [["separateGames"]];
  const forks: Counted[] = questions > (was ? questionsIn(was.state) : 0) ? [["forks"]] : [];
  if (!was && !erased) return [[isDeleted(now.game) ? "deletedGames" : "newGames"], ...forks];

  const edits = was ? gameEdits(was, now) : [];
  const details: Detail[] = [{ kind: "game", game: gameLine(now, players), edits }];
  const wasGone = !was || isDeleted(was.game);
  if (wasGone !== isDeleted(now.game)) return [[wasGone ? "returnedGames" : "removedGames", details], ...forks];
  return edits.length > 0 || now.game.log.length !== was?.game.log.length ? [["updatedGames", details], ...forks] : [];
}

/** `isOursCopy` says that the game which was here is the one that does not count. */
export function repeatChange({ counted, copy }: RepeatPair, isOursCopy: boolean, choice?: RepeatChoice): Counted {
  if (copy.repeat?.open && !choice) return ["nearRepeats"];
  const isTheirs = isOursCopy !== (choice === "copy");
  const differs = choice || counted.corrected || counted.rows.length !== copy.rows.length;
  return [isTheirs && differs ? "betterCopies" : "repeats"];
}

/** As this phone will see it: a player who is merged into a newcomer has changed only by that one's name and colour. */
export function playerChanges(before: Players, after: Players): Counted[] {
  const known = new Set([...before.keys()].map((id) => resolvePlayerId(after, id)));
  const everyone = playersIn(after, EVERYTHING);
  const people = new Set([...known].map((id) => resolvePlayerId(everyone, id)));
  const shownAs = groupBy(distinctPlayers(before), ({ id }) => resolvePlayerId(after, id));
  return [...after.values()].flatMap(({ id }): Counted[] => {
    const [was, now] = [before.get(id), after.get(resolvePlayerId(after, id))];
    if (!now) return [];
    if (!was && known.has(now.id)) return [["matchedPlayers"]];
    if (!was) {
      // One person has a record in each of their groups.
      const person = resolvePlayerId(everyone, id);
      const isNew = !people.has(person);
      people.add(person);
      return isNew ? [["players"]] : [];
    }

    const { name } = was;
    const under = before.get(resolvePlayerId(before, id)) ?? was;
    const details: Detail[] = [];
    if (under !== was) {
      if (resolvePlayerId(after, under.id) !== now.id)
        details.push({ kind: "player-separated", name, other: under.name });
      if (resolvePlayerId(after, under.id) !== now.id && now.id !== id)
        details.push({ kind: "player-merged", name, other: now.name });
    } else if (now.id !== id && (shownAs.get(now.id)?.length ?? 0) > 1) {
      details.push({ kind: "player-merged", name, other: now.name });
    } else {
      if (now.name !== name) details.push({ kind: "player-renamed", name, other: now.name });
      if (now.colour !== was.colour) details.push({ kind: "player-recoloured", name: now.name });
    }
    return details.length > 0 ? [["editedPlayers", details]] : [];
  });
}

export function eveningChanges(before: readonly Evening[], after: readonly Evening[]): Counted[] {
  const [old, fresh] = [notesOf(before), notesOf(after)];
  return [...new Set([...old.keys(), ...fresh.keys()])].flatMap((night): Counted[] => {
    const details = (["place", "note"] as const)
      .map((kind) => ({
        kind,
        night: eveningAt(night).night,
        from: old.get(night)?.[kind] ?? "",
        to: fresh.get(night)?.[kind] ?? "",
      }))
      .filter(({ from, to }) => from !== to);
    if (details.length === 0) return [];
    return [details.some(({ from }) => from !== "") ? ["editedEvenings", details] : ["evenings"]];
  });
}

export function houseRulesChanges(before: readonly HouseRules[], after: readonly HouseRules[]): Counted[] {
  return after.flatMap((now): Counted[] => {
    const was = before.find(({ id }) => id === now.id);
    if (!was) return now.deleted ? [] : [["houseRules"]];
    const details: Detail[] = [];
    if (now.deleted !== was.deleted)
      details.push({ kind: now.deleted ? "rules-deleted" : "rules-returned", name: was.name });
    if (!now.deleted && now.name !== was.name) details.push({ kind: "rules-renamed", name: was.name, other: now.name });
    if (!now.deleted && !sameJson(now.rules, was.rules)) details.push({ kind: "rules-changed", name: now.name });
    return details.length > 0 ? [["editedHouseRules", details]] : [];
  });
}

export function seasonChanges(now: Season, was: Season | undefined): Counted[] {
  if (!was) return now.deleted ? [] : [["seasons"]];
  if (was.deleted && now.deleted) return [];
  const kind = now.deleted ? "season-deleted" : was.deleted ? "season-returned" : "season-changed";
  return [["editedSeasons", [{ kind, name: was.name }]]];
}
