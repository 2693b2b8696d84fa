import type { MoonRule } from "@/lib/hearts";
import { count, listOf } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

export const newGameText = defineMessages({
  en: {
    clockwise: "Players, clockwise round the table",
    remove: (name: string) => `Remove ${name}`,
    addPlayer: "Add a player",
    firstDealer: "First dealer",
    draw: "Draw lots",
    drawn: (name: string) => `${name} deals first.`,
    variant: "Variant",
    shortVariant: { huse: "Huse for\u00a0two", cancellation: "Cancellation" },
    twoDecks: (players: number) => `${players} players need two decks: Cancellation Hearts.`,
    noPartners: "Play without partners",
    sittingOut: (names: string[]) => `${listOf("en", names)} ${names.length > 1 ? "sit" : "sits"} this one out.`,
    takeOut: "Take out",
    target: "Play to",
    other: "Other",
    otherTarget: "Target",
    moonRule: "Shooting the moon",
    moon: (rule: MoonRule, value: number): string =>
      ({
        add: `Others +${value}`,
        subtract: `Shooter −${value}`,
        choose: "Shooter chooses",
        safe: "Safe moon",
        off: "No moon",
      })[rule],
    houseRules: "House rules",
    changes: (changes: number) => count(changes, "rule of your own", "rules of your own"),
    start: "Start game",
  },
  sv: {
    clockwise: "Spelare, medsols runt bordet",
    remove: (name) => `Ta bort ${name}`,
    addPlayer: "Lägg till spelare",
    firstDealer: "Första givare",
    draw: "Lotta",
    drawn: (name) => `Lotten föll på ${name}.`,
    variant: "Variant",
    shortVariant: { huse: "Huse för\u00a0två", cancellation: "Två lekar" },
    twoDecks: (players) => `${players} spelare behöver två kortlekar.`,
    noPartners: "Spela utan lag",
    sittingOut: (names) => `${listOf("sv", names)} står över.`,
    takeOut: "Ta bort",
    target: "Spela till",
    other: "Annat",
    otherTarget: "Mål",
    moonRule: "När någon tar månen",
    moon: (rule, value) =>
      ({
        add: `De andra +${value}`,
        subtract: `Själv −${value}`,
        choose: "Får välja",
        safe: "Säker måne",
        off: "Ingen måne",
      })[rule],
    houseRules: "Husregler",
    changes: (changes) => count(changes, "egen regel", "egna regler"),
    start: "Starta partiet",
  },
});
