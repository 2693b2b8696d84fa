import { later } from "../../format";
import { sameJson } from "../../json";
import { at, range } from "../../lists";
import { isRespelling, nameKey } from "../../names";
import type { RepeatAnswer } from "../../protocol";
import { areTwo, isAtTable, numbersKey, type Outline, TELLING } from "./outline";

/** `two` is known to be two games, where null only shows no sign of being one. */
export type Likeness = "same" | "near" | "two" | null;

/** Each copy may have dealt with this many of a game's slips in its own way. */
const SLIPS = 2;

/** A game as it is now, or as its spreadsheet had it. */
type Version = Pick<Outline, "date" | "night" | "people" | "rows" | "totals" | "carried" | "status" | "source">;

function asImported(game: Outline): Version {
  if (!game.source || !game.corrected) return game;
  const { date, rows } = game.source;
  return { ...game, date, night: date, rows, totals: game.carried && rows.length === 1 ? at(rows, 0) : game.totals };
}

function namesAt({ people, source }: Version, place: number): string[] {
  return [at(people, place).name, source?.names[place] ?? ""].filter(Boolean).map(nameKey);
}

/** For each roster place of `a`, the place in `b` that it stands for, or -1. */
interface Pairing {
  places: number[];
  /** How many are the same person, and how many may be: a guest, or another spelling. */
  same: number;
  alike: number;
}

export function pairPeople(a: Version, b: Version): Pairing {
  const places = a.people.map(() => -1);
  const names = [a, b].map((game) => game.people.map((_, place) => namesAt(game, place)));
  const [ours, theirs] = [at(names, 0), at(names, 1)];
  const sameScores = (own: number, other: number): boolean =>
    a.rows[0]?.[own] === b.rows[0]?.[other] || a.totals[own] === b.totals[other];

  /** Pairs those who pass the test, first where their scores agree too. Gives how many. */
  function pair(test: (own: number, other: number) => boolean): number {
    let paired = 0;
    const tests = [(own: number, other: number) => a.totals[own] === b.totals[other], sameScores, () => true];
    for (const scored of tests) {
      for (const own of places.keys()) {
        if (places[own] !== -1) continue;
        places[own] = theirs.findIndex((_, other) => !places.includes(other) && test(own, other) && scored(own, other));
        if (places[own] !== -1) paired += 1;
      }
    }
    return paired;
  }

  const byName = (own: number, other: number, test: (one: string, two: string) => boolean): boolean =>
    at(ours, own).some((one) => at(theirs, other).some((two) => test(one, two)));
  const guests = (own: number, other: number): number =>
    Number(at(ours, own).length === 0) + Number(at(theirs, other).length === 0);
  const same =
    pair((own, other) => (at(a.people, own).playerId ?? undefined) === at(b.people, other).playerId) +
    pair((own, other) => byName(own, other, (one, two) => one === two) || guests(own, other) === 2);
  const alike =
    pair((own, other) => byName(own, other, (one, two) => isRespelling(one, two) || isInitial(one, two))) +
    pair((own, other) => guests(own, other) > 0 && sameScores(own, other));
  pair(() => true);
  return { places, same, alike };
}

function isInitial(one: string, two: string): boolean {
  return (one.length === 1 || two.length === 1) && one[0] === two[0];
}

/** The indices of the rows that the other list lacks. */
export function lacking(rows: readonly string[], others: readonly string[]): number[] {
  const left = [...others];
  return range(rows.length).filter((index) => {
    const found = left.indexOf(at(rows, index));
    return found < 0 || !left.splice(found, 1);
  });
}

/** Whether all but a slip or two of a game's rows are in a longer one, and are too many for chance. */
function hasMostRows(ours: readonly string[], theirs: readonly string[], players: number): boolean {
  if (players > 2) {
    const slips = lacking(ours, theirs).length;
    return slips <= SLIPS && ours.length - slips >= TELLING;
  }
  // A deal for two can end in so few ways that any two games share some. So more must agree, and in their order.
  const agreesBut = (slip: number): boolean => {
    let next = 0;
    return ours.every((row, index) => index === slip || (next = theirs.indexOf(row, next) + 1) > 0);
  };
  return ours.length - 1 > TELLING && range(ours.length).some(agreesBut);
}

function likenessOf(one: Version, two: Version, samePosition: boolean, played: boolean): Likeness {
  const [short, long] = one.rows.length <= two.rows.length ? [one, two] : [two, one];
  if (short.people.length > long.people.length) return null;
  const { places, same, alike } = pairPeople(short, long);
  if (2 * (same + alike) <= short.people.length) return null;

  const inOrder = (row: readonly number[]): number[] => places.map((place) => row[place] ?? 0);
  const [ours, theirs] = [short.rows.map(String), long.rows.map((row) => String(inOrder(row)))];
  const sameDay = one.date !== null && (one.date === two.date || one.night === two.night);
  const fitsDate = sameDay || one.date === null || two.date === null;
  const sameTable = short.people.length === long.people.length;
  const isTelling = ours.length >= TELLING;
  const isStart = ours.every((row, index) => row === theirs[index]);
  const isCopy = isStart && sameTable && ours.length === theirs.length;
  const wrongTotals = inOrder(long.totals).filter((total, place) => total !== short.totals[place]).length;
  // A game that went on at a new table ends on the totals that the next one begins with.
  const isResult = short.carried && sameTable && long.status !== "continued" && !isCopy;
  const isPart = isResult && wrongTotals === 0 && ours.length < theirs.length;
  const fits = isPart || (isStart && (isTelling || (!played && (isCopy || sameDay || samePosition))));
  if (fits && fitsDate) return same === short.people.length ? "same" : "near";
  if (fits) return ours.length > TELLING || samePosition ? "near" : null;
  if (!fitsDate) return null;

  if (hasMostRows(ours, theirs, short.people.length)) return "near";
  // Too short for its other rows to tell, so all but one cell must agree.
  const cells = short.rows.flatMap((row, index) => inOrder(at(long.rows, index)).map((cell, p) => cell === row[p]));
  const isMended = isResult ? wrongTotals === 1 : ours.length === theirs.length && cells.filter((c) => !c).length === 1;
  const agreeing = (isResult ? places.length : cells.length) - 1;
  const isSwapped = samePosition && sameDay && numbersKey(...short.rows) === numbersKey(...long.rows);
  const isNear = isSwapped || (isMended && (samePosition || (sameDay && agreeing >= TELLING)));
  return isNear && sameTable && !played ? "near" : null;
}

/** The latest thing that anyone has said of the two, and the game that holds it. */
export function answerOn(a: Outline, b: Outline): (RepeatAnswer & { on: string }) | undefined {
  const said = (game: Outline, { id }: Outline): (RepeatAnswer & { on: string })[] =>
    game.answers.filter(({ other }) => other === id).map((answer) => ({ ...answer, on: game.id }));
  const claims = [...said(a, b), ...said(b, a)].map((value) => ({ value, stamp: value, time: 0 }));
  return claims.length > 0 ? claims.reduce((one, two) => (later(one, two) === one ? one : two)).value : undefined;
}

/** Whether two games are one. It goes by the two alone, and not by their order, so every phone finds the same. */
export function compareGames(one: Outline, two: Outline): Likeness {
  const answer = answerOn(one, two);
  if (answer?.says === "copy") {
    const [short, long] = one.rows.length <= two.rows.length ? [one, two] : [two, one];
    return sameJson(short.rows, long.rows.slice(0, short.rows.length)) ? "same" : "near";
  }
  if (answer) return answer.says === "two" ? "two" : "same";
  if (areTwo(one, two)) return "two";
  const [a, b] = one.id < two.id ? [one, two] : [two, one];
  if ([a, b].some((game) => game.rows.length < (isAtTable(game) ? TELLING : 1))) return null;

  const samePosition = a.source?.position !== undefined && a.source.position === b.source?.position;
  const played = !a.source && !b.source;
  const now = likenessOf(a, b, samePosition, played);
  if (now === "same" || !(a.corrected || b.corrected)) return now;
  const [wasA, wasB] = [asImported(a), asImported(b)];
  const before = likenessOf(wasA, wasB, samePosition, played);
  if (before !== "same") return now ?? before;
  // A correction wins over its own source, but not over another correction, or over deals that it lacks.
  const [corrected, plain] = a.corrected ? [wasA, wasB] : [wasB, wasA];
  return a.corrected !== b.corrected && corrected.rows.length >= plain.rows.length ? "same" : "near";
}
