import type { Poster } from "@/components/features/share/pictures/poster";
import { MOST_RACERS } from "@/components/features/share/pictures/poster-art";
import { shortNames } from "@/components/scores/short-names";
import { QUEEN } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { dayName, isolated, listOf, points } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { at, highest } from "@/lib/lists";
import type { GameSummary } from "@/lib/protocol";
import { type Seat, seatsOf } from "@/lib/records";
import { contendersOf, personOf } from "@/lib/stats/people";
import type { Review } from "@/lib/stats/review/review";
import { type Table, topOf } from "@/lib/stats/league/table";
import type { Peopled } from "@/lib/workers/statistics-jobs";
import { leagueText } from "../league-messages";
import { playerCard } from "../player/player-card";
import { seasonText } from "../seasons/messages";
import { cellText, type Column, rankingText } from "../table-words";
import { reviewText } from "./messages";

export interface ReviewCard extends Poster {
  key: string;
  /** The game that it tells of. */
  game?: GameSummary;
}

export interface Telling extends Peopled<{ review: Review }> {
  language: Language;
  /** The year or the season's name, and that of the one before. */
  period: string;
  previous: string;
  about: string;
  season: boolean;
  ended: boolean;
}

/** Null where the games have nothing to tell. */
type Card = (telling: Telling) => Omit<ReviewCard, "about" | "key"> | null;

const nameOf = ({ name }: Seat): string => isolated(name);
const namesOf = (language: Language, seats: readonly Seat[]): string => listOf(language, seats.map(nameOf));
const leadersOf = ({ people }: Telling, table: Table): Seat[] => topOf(table).map(({ id }) => personOf(people, id));
const seatsIn = ({ players, language }: Telling, game: GameSummary): Seat[] =>
  seatsOf(game.roster, players, commonText[language].guest);

const champion: Card = (telling) => {
  const { language, review, people, about } = telling;
  const { outcome: table, player } = review;
  const text = reviewText[language];
  if (player) {
    const card = playerCard(language, { ...player, person: personOf(people, player.row.id), table, about });
    return { ...card, title: text.ownTitle(telling.season) };
  }
  const leaders = leadersOf(telling, table);
  const [best] = topOf(table);
  if (!best) return null;
  const columns = leaders.length > 1 ? [] : [...new Set<Column>(["games", "wins", "averagePlace", table.rankedBy])];
  return {
    cloth: "felt",
    title: telling.ended ? text.champion(leaders.length > 1) : text.leader,
    art: { kind: "hand", people: leaders, index: "1", crowned: true },
    headline: namesOf(language, leaders),
    detail: rankingText(language, table),
    tiles: columns.map((column) => ({
      label: seasonText[language].columns[column],
      figure: cellText(language, best, column),
    })),
  };
};

const figures: Card = ({ language, review: { outcome, player }, people, season }) => {
  const text = reviewText[language];
  if (player) return null;
  return {
    cloth: "leather",
    title: text.inFigures(season),
    art: { kind: "figure", figure: String(outcome.games), unit: text.gamesUnit(outcome.games) },
    headline: text.among(figureText[language].evenings(outcome.evenings), outcome.rows.length),
    detail: rankingText(language, outcome),
    rows: outcome.rows.map((row) => ({
      person: personOf(people, row.id),
      figure:
        outcome.rankedBy === "wins" ? figureText[language].wins(row.wins) : cellText(language, row, outcome.rankedBy),
    })),
  };
};

const race: Card = ({ language, review, people }) => {
  const { race: months, outcome, player } = review;
  const text = reviewText[language];
  const { ordinal } = figureText[language];
  const ranksOf = (id: string): (number | null)[] => months.map(({ ranks }) => ranks.get(id) ?? null);
  const own = player && ranksOf(player.row.id).filter((rank) => rank !== null);
  if (months.length === 0 || (own && own.length < 2)) return null;

  function headline(): string {
    if (own) {
      const [first, last] = [at(own, 0), at(own, own.length - 1)];
      if (first !== last) return text.moved(ordinal(first), ordinal(last));
      return new Set(own).size === 1 ? text.stayed(ordinal(last)) : text.atBest(ordinal(Math.min(...own)));
    }
    const leaders = months.map(({ ranks }) => [...ranks].flatMap(([id, rank]) => (rank === 1 ? id : [])));
    // Being caught up with is not losing the lead.
    let holders = at(leaders, 0);
    let changes = 0;
    for (const now of leaders) {
      const stayed = holders.filter((id) => now.includes(id));
      changes += Number(stayed.length === 0);
      holders = stayed.length > 0 ? stayed : now;
    }
    const named = (ids: string[]): string =>
      namesOf(
        language,
        ids.map((id) => personOf(people, id)),
      );
    const level = at(leaders, leaders.length - 1).filter((id) => !holders.includes(id));
    if (changes > 0) return text.leadChanged(changes);
    return level.length > 0 ? text.caughtUp(named(level), named(holders)) : text.ledThroughout(named(holders));
  }

  const shown = outcome.rows.filter(({ id, rank }, index) => rank && (index < MOST_RACERS || id === player?.row.id));
  const persons = shown.map(({ id }) => personOf(people, id));
  const names = shortNames(persons, 11);
  const monthName = (index: number, month: "short" | "long"): string =>
    new Date(at(months, index).month).toLocaleDateString(language, { month, timeZone: "UTC" });
  return {
    cloth: "ink",
    title: text.race,
    art: {
      kind: "race",
      months: months.map((_, index) => monthName(index, "short").slice(0, 3)),
      lines: shown.map(({ id, rank }, index) => ({
        person: at(persons, index),
        name: at(names, index),
        ranks: ranksOf(id),
        bold: player ? id === player.row.id : rank === 1,
      })),
    },
    headline: headline(),
    detail: text.raceHelp(monthName(0, "long"), monthName(months.length - 1, "long")),
  };
};

const closest: Card = (telling) => {
  const { language, review, players } = telling;
  if (!review.closest) return null;
  const { game, places, seconds, value } = review.closest;
  const text = reviewText[language];
  const seats = seatsIn(telling, game);
  const of = (some: number[]): Seat[] => some.map((place) => at(seats, place));
  return {
    cloth: "wine",
    title: text.closest,
    game,
    art:
      value > 0
        ? { kind: "figure", figure: String(value), unit: text.pointsUnit(value) }
        : { kind: "hand", people: of(places), index: "1", crowned: true },
    headline: value > 0 ? commonText[language].won(of(places).map(nameOf)) : namesOf(language, of(places)),
    detail: `${value > 0 ? text.aheadOf(of(seconds).map(nameOf)) : text.deadHeat} · ${figureText[language].date(game.night)}`,
    rows: contendersOf(game, players)
      .sort((a, b) => a.rank - b.rank)
      .map(({ place, total }) => ({ person: at(seats, place), figure: points(total) })),
  };
};

const comeback: Card = (telling) => {
  const { language, review } = telling;
  if (!review.comeback) return null;
  const { game, places, value, afterDeal, gaps } = review.comeback;
  const seats = seatsIn(telling, game);
  return {
    cloth: "sea",
    title: reviewText[language].comeback,
    game,
    art: { kind: "comeback", gaps },
    headline: namesOf(
      language,
      places.map((place) => at(seats, place)),
    ),
    detail: `${reviewText[language].cameBack(value, afterDeal)}. ${dayName(language, game.night, true)}.`,
  };
};

const moons: Card = ({ language, review: { moons: shot }, people }) => {
  if (shot.count === 0) return null;
  const text = reviewText[language];
  const most = highest(shot.shooters, ({ times }) => times).map(({ id }) => nameOf(personOf(people, id)));
  const alone = shot.shooters.length === 1 && at(shot.shooters, 0).times === shot.count;
  return {
    cloth: "night",
    title: text.moons,
    art: { kind: "moon" },
    headline: text.moonCount(shot.count),
    detail: alone ? text.shotBy(at(most, 0)) : most.length < shot.shooters.length ? text.shotMost(most) : "",
    rows: alone
      ? []
      : shot.shooters.map(({ id, times }) => ({ person: personOf(people, id), figure: String(times), value: times })),
  };
};

const queen: Card = ({ language, review: { queens, player }, people }) => {
  const most = highest(queens, ({ times }) => times);
  const [top] = most;
  if (!top || (!player && top.times === 0)) return null;
  const text = reviewText[language];
  const names = namesOf(
    language,
    most.map(({ id }) => personOf(people, id)),
  );
  const common = { cloth: "plum", art: { kind: "queen", index: cardText[language].index(QUEEN) } } as const;
  if (player)
    return {
      ...common,
      title: text.ownQueen,
      headline: text.times(top.times),
      detail: text.tookIn(names, top.times, top.of),
    };
  return {
    ...common,
    title: text.queen,
    headline: names,
    detail: text.tookHer(top.times, most.length > 1),
    rows: queens.map(({ id, times, of }) => ({
      person: personOf(people, id),
      figure: text.outOf(times, of),
      value: times,
    })),
  };
};

const rivalry: Card = ({ language, review, people, season }) => {
  if (!review.rivalry) return null;
  const { ids, ahead, level, behind } = review.rivalry;
  const [left, right] = [personOf(people, ids[0]), personOf(people, ids[1])];
  const league = leagueText[language];
  return {
    cloth: "wine",
    title: reviewText[language].rivalry(season),
    art: { kind: "duel", left, right, ahead, behind },
    headline: reviewText[language].versus(nameOf(left), nameOf(right)),
    detail: league.versus(nameOf(left), ahead, nameOf(right), behind) + (level > 0 ? ` · ${league.level(level)}` : ""),
  };
};

const MOST_NAMED = 3;

const since: Card = (telling) => {
  const { language, review, people, period, previous } = telling;
  const { before, outcome, climber, newcomers, player } = review;
  if (!before) return null;
  const text = reviewText[language];
  const { ordinal } = figureText[language];
  const common = { cloth: "sea", title: text.since(previous) } as const;
  const pair = (label: (period: string) => string, then: number, now: number): NonNullable<Poster["tiles"]> => [
    { label: label(previous), figure: String(then) },
    { label: label(period), figure: String(now) },
  ];
  if (player) {
    const { row: now } = player;
    const then = before.rows.find(({ id }) => id === now.id);
    if (!then?.rank || !now.rank) return null;
    const person = personOf(people, now.id);
    return {
      ...common,
      art: { kind: "hand", people: [person], index: String(now.rank), crowned: now.rank === 1 },
      headline:
        then.rank === now.rank ? text.again(ordinal(now.rank)) : text.moved(ordinal(then.rank), ordinal(now.rank)),
      detail: person.name,
      tiles: [...pair(text.gamesIn, then.games, now.games), ...pair(text.winsIn, then.wins, now.wins)],
    };
  }
  const [leaders, earlier] = [leadersOf(telling, outcome), leadersOf(telling, before)];
  if (leaders.length === 0 || earlier.length === 0) return null;
  const stayed = leaders.filter((leader) => earlier.includes(leader));
  const fresh = newcomers.map((id) => nameOf(personOf(people, id)));
  return {
    ...common,
    art: { kind: "hand", people: stayed.length > 0 ? stayed : leaders, index: "1", crowned: true },
    headline:
      stayed.length > 0
        ? text.kept(stayed.map(nameOf))
        : text.tookOver(namesOf(language, leaders), namesOf(language, earlier)),
    detail: [
      climber && text.climbed(nameOf(personOf(people, climber.id)), ordinal(climber.from), ordinal(climber.to)),
      fresh.length > MOST_NAMED ? text.newcomerCount(fresh.length) : fresh.length > 0 && text.newcomers(fresh),
    ]
      .filter(Boolean)
      .join(" "),
    tiles: pair(text.gamesIn, before.games, outcome.games),
  };
};

const CARDS = { champion, figures, race, closest, comeback, moons, queen, rivalry, since };

export function reviewCards(telling: Telling): ReviewCard[] {
  return Object.entries(CARDS).flatMap(([key, tell]) => {
    const card = tell(telling);
    return card ? { ...card, key, about: telling.about } : [];
  });
}
