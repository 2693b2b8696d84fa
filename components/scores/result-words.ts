import { nightOf } from "@/lib/dates";
import { rankedSides } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { dayName, isolated, listOf, points } from "@/lib/i18n/format";
import { defineMessages, type Language } from "@/lib/i18n/language";
import { at } from "@/lib/lists";
import {
  countedDeals,
  featsOf,
  type GameState,
  leadersOf,
  minutesPlayed,
  type OpenGame,
  variantsOf,
} from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { sideSeat } from "./seats";
import { sheetText } from "./sheet/sheet-messages";

const leadText = defineMessages({
  en: {
    leads: (names: string[]) => `${listOf("en", names)} ${names.length > 1 ? "lead" : "leads"}`,
    level: "All level",
  },
  sv: {
    leads: (names) => `${listOf("sv", names)} leder`,
    level: "Helt jämnt",
  },
});

export interface Standing {
  seat: Seat;
  rank: number;
  total: string;
  won: boolean;
  moons: number;
  /** A line on how the player's game went, if the cards are known. */
  feat: string;
}

/** A game's result as the picture, the text, a shared game and a printout all tell it. */
export interface ResultWords {
  headline: string;
  day: string;
  /** "Classic · 9 deals · 45 minutes". */
  facts: string;
  /** Those who get a place. */
  standings: Standing[];
  /** "Also played: Bo (4 deals)", or blank if nobody has left. */
  others: string;
}

/** Those who played part of the game and get no place, with the deals that they played. Blank if there are none. */
export function othersText(language: Language, state: GameState, seats: readonly Seat[]): string {
  const deals = countedDeals(state);
  const others = seats.flatMap(({ name }, place) => {
    const played = deals.filter((line) => line.before.seating.includes(place)).length;
    return state.seated.includes(place) || played === 0
      ? []
      : `${isolated(name)} (${commonText[language].deals(played)})`;
  });
  return others.length > 0 ? sheetText[language].alsoPlayed(others.join(", ")) : "";
}

/** Those who get a place, best first. Partners stand as one. */
export function standingsIn(language: Language, state: GameState, seats: readonly Seat[]): Standing[] {
  const sheet = sheetText[language];
  const { rules, totals } = state.position;
  const standings = rankedSides(rules, totals, state.sides).map(({ side, total, rank }): Standing => {
    const { moons, queens } = featsOf(state, side);
    const feat = moons.length > 0 ? sheet.shotMoon(moons) : queens === null ? "" : sheet.tookQueen(queens);
    const shares = side.map((place) => `${isolated(at(seats, place).name)}\u00a0${points(at(totals, place))}`);
    return {
      seat: sideSeat(seats, side),
      rank,
      total: points(total),
      won: side.some((place) => state.winners.includes(place)),
      moons: moons.length,
      feat: rules.partners === "separate" ? [...shares, ...(moons.length > 0 ? [feat] : [])].join(" · ") : feat,
    };
  });
  return standings.sort((a, b) => a.rank - b.rank);
}

export function resultWords(language: Language, open: OpenGame, seats: readonly Seat[]): ResultWords {
  const [common, text, sheet] = [commonText[language], leadText[language], sheetText[language]];
  const { game, state } = open;
  const leaders = leadersOf(state.position, state.sides);
  const names = (places: number[]): string[] => places.map((place) => at(seats, place).name);
  const minutes = minutesPlayed(open);

  function headline(): string {
    if (state.status === "finished") return common.wins(names(state.winners));
    if (state.status !== "playing") return common.status[state.status];
    return leaders.length > 0 ? text.leads(names(leaders)) : text.level;
  }

  const length = state.status === "playing" ? common.status.playing : minutes !== null && common.minutes(minutes);
  const variants = variantsOf(state).map((preset) => common.preset[preset]);
  return {
    headline: headline(),
    day: dayName(language, nightOf(game), true),
    facts: [
      variants.join(sheet.thenVariant),
      state.position.rules.partners && common.partners,
      (state.status === "playing" ? common.deals : common.length)(state.deals),
      length,
    ]
      .filter(Boolean)
      .join(" · "),
    standings: standingsIn(language, state, seats),
    others: othersText(language, state, seats),
  };
}

/** For a chat, where columns do not line up. */
export function plainResult({ headline, day, facts, standings, others }: ResultWords): string {
  const lines = standings.map(({ rank, seat, total, moons, feat }) =>
    [`${rank}. ${isolated(seat.name)}: ${total}`, moons > 0 && feat].filter(Boolean).join(" · "),
  );
  return [headline, `Svarta Maja · ${day}`, facts, "", ...lines, ...(others ? ["", others] : [])].join("\n");
}

export function fileName({ game }: OpenGame, extension: string): string {
  return `svarta-maja-${game.date ?? game.id}${game.time === null ? "" : `-${game.time.replace(":", "")}`}.${extension}`;
}
