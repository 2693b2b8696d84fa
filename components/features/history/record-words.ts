import { commonText } from "@/lib/i18n/common";
import { count, isolated, listOf, points } from "@/lib/i18n/format";
import { defineMessages, type Language } from "@/lib/i18n/language";
import { at } from "@/lib/lists";
import { type Players, seatsOf } from "@/lib/records";
import type { Feat, RecordKey } from "@/lib/stats/review/record-book";

export const recordText = defineMessages({
  en: {
    title: {
      lowest: "Lowest total",
      margin: "Biggest win",
      comeback: "Greatest comeback",
      streak: "Most wins in a row",
      moons: "Most moons in a game",
      highest: "Highest total",
      longest: "Longest game",
    } satisfies Record<RecordKey, string>,
    figure: {
      lowest: (total) => `${points(total)} ${total === 1 ? "point" : "points"}`,
      margin: (margin) => `${count(margin, "point", "points")} clear`,
      comeback: (behind) => `${count(behind, "point", "points")} behind`,
      streak: (wins) => `${wins} wins`,
      moons: (moons) => count(moons, "moon", "moons"),
      highest: (total) => count(total, "point", "points"),
      longest: (deals) => `${deals} deals`,
    } satisfies Record<RecordKey, (value: number) => string>,
    fell: (title: string, who: string, figure: string) => `New record! ${title}: ${who}, ${figure}.`,
    more: (records: number) => `${count(records, "more record", "more records")} fell.`,
    newLeader: (name: string) => `${name} is the league's new leader.`,
  },
  sv: {
    title: {
      lowest: "Lägsta slutpoäng",
      margin: "Största seger",
      comeback: "Största upphämtning",
      streak: "Flest vinster i rad",
      moons: "Flest månar i ett parti",
      highest: "Högsta slutpoäng",
      longest: "Längsta parti",
    },
    figure: {
      lowest: (total) => `${points(total)} poäng`,
      margin: (margin) => `${margin} poäng före tvåan`,
      comeback: (behind) => `${behind} poäng efter`,
      streak: (wins) => `${wins} vinster`,
      moons: (moons) => count(moons, "måne", "månar"),
      highest: (total) => `${total} poäng`,
      longest: (deals) => `${deals} givar`,
    },
    fell: (title, who, figure) => `Nytt rekord! ${title}: ${who}, ${figure}.`,
    more: (records) => `${records} rekord till föll.`,
    newLeader: (name) => `${name} tar över ledningen i tabellen.`,
  },
});

export function holdersText(language: Language, { game, places }: Feat, players: Players): string {
  const seats = seatsOf(game.roster, players, commonText[language].guest);
  return listOf(
    language,
    places.map((place) => isolated(at(seats, place).name)),
  );
}
