import { defineMessages } from "@/lib/i18n/language";

const ordinal = (place: number): string => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

export const ownText = defineMessages({
  en: {
    latestGame: "To the table's latest game",
    pass: (cards: number, name: string) => `You pass ${cards} to ${name}`,
    standing: (total: string, place: number | null, shared: boolean) =>
      `You have ${total}${place === null ? "" : ` · ${shared ? "joint " : ""}${ordinal(place)} place`}`,
  },
  sv: {
    latestGame: "Till bordets senaste parti",
    pass: (cards, name) => `Du skickar ${cards} kort till ${name}`,
    standing: (total, place, shared) =>
      `Du har ${total}${place === null ? "" : ` · ${shared ? "delad " : ""}${place}:${place <= 2 ? "a" : "e"} plats`}`,
  },
});
