import { placesOf } from "@/lib/hearts";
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
  nightOf,
  type OpenGame,
  type Seat,
  variantsOf,
} from "@/lib/protocol";
import { sheetText } from "./sheet-messages";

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

export function resultWords(language: Language, open: OpenGame, seats: readonly Seat[]): ResultWords {
  const [common, text, sheet] = [commonText[language], leadText[language], sheetText[language]];
  const { game, state } = open;
  const { totals } = state.position;
  const { seated } = state;
  const ranks = placesOf(seated.map((place) => at(totals, place)));
  const leaders = leadersOf(totals, seated);
  const names = (places: number[]): string[] => places.map((place) => at(seats, place).name);
  const minutes = minutesPlayed(open);

  function headline(): string {
    if (state.status === "finished") return common.wins(names(state.winners));
    if (state.status !== "playing") return common.status[state.status];
    return leaders.length > 0 ? text.leads(names(leaders)) : text.level;
  }

  const standings = seated.map((place, index): Standing => {
    const { moons, queens } = featsOf(state, place);
    return {
      seat: at(seats, place),
      rank: at(ranks, index),
      total: points(at(totals, place)),
      won: state.winners.includes(place),
      moons: moons.length,
      feat: moons.length > 0 ? sheet.shotMoon(moons) : queens === null ? "" : sheet.tookQueen(queens),
    };
  });
  const length = state.status === "playing" ? common.status.playing : minutes !== null && common.minutes(minutes);
  const variants = variantsOf(state).map((preset) => common.preset[preset]);
  return {
    headline: headline(),
    day: dayName(language, nightOf(game), true),
    facts: [variants.join(sheet.thenVariant), common.deals(state.deals), length].filter(Boolean).join(" · "),
    standings: standings.sort((a, b) => a.rank - b.rank),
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
