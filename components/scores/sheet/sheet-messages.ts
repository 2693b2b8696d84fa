import type { Pass, Rules } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { count, listOf, points } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { Ending } from "@/lib/protocol";

export const sheetText = defineMessages({
  en: {
    scoreSheet: "Score sheet",
    allDeals: "All deals",
    dealColumn: "Deal",
    adjustment: "Adjustment",
    change: (line: string) => `Change: ${line}`,
    noDeals: "The first deal will show here.",
    leads: "leads",
    dealer: "dealer",
    queen: "the queen",
    queens: "both queens",
    bonus: "bonus card",
    moon: "the moon",
    sun: "the sun",
    written: "points as written",
    dropped: "landed on the target",
    left: "has left",
    disputed: "in dispute",
    misfit: "not counted",
    disputeHelp: (canAnswer: boolean): string =>
      canAnswer ? "The phones disagree. Tap to choose." : "The phones disagree. This version counts for now.",
    misfitRow: "Points saved before the players changed",
    misfitHelp: "Not counted: it does not fit the other changes",
    furtherRight: "Those who have left are further to the right",
    onTotal: (total: number) => `on ${points(total)}`,
    thenVariant: ", then ",
    alsoPlayed: (people: string) => `Also played: ${people}`,
    notCounted: "Not counted: the game was already over",
    seating: (names: string) => `New seating: ${names}`,
    turn: (dealer: string, pass: Pass) =>
      `Corrected: ${dealer} deals, ${pass === "hold" ? "" : "pass "}${cardText.en.pass[pass]}`,
    joins: (name: string, back: boolean) => `${name} ${back ? "comes back" : "sits down"}`,
    leaves: (name: string) => `${name} leaves the table`,
    takesOver: (name: string, from: string) => `${name} takes over from ${from}`,
    headStart: "Head start",
    finalTotals: "Final totals",
    carried: (deals: number) => (deals > 0 ? `Carried over after deal ${deals}` : "Totals carried over"),
    newRules: (deal: number, changes: string) => `New rules from deal ${deal}: ${changes}`,
    ruleChange: (key: string, rules: Rules): string => {
      if (key === "target") return rules.target === null ? "no target" : `to ${rules.target}`;
      if (key === "maxDeals")
        return rules.maxDeals === null ? "any number of deals" : count(rules.maxDeals, "deal", "deals");
      if (/^(moon|sun)/.test(key)) return "the moon";
      if (/^(values|bonus|preset|decks)/.test(key)) return "card values";
      if (key.startsWith("stake")) return "the stake";
      if (key === "partners") return rules.partners ? "partners" : "no partners";
      if (key.startsWith("pass")) return "passing";
      return key === "ties" || key === "exactTarget" ? "how the game ends" : "the play";
    },
    ending: {
      finished: "Stopped early: lowest wins",
      abandoned: "Abandoned",
      continued: "Continued at a new table",
    } satisfies Record<Ending, string>,
    chart: (totals: string, target: number | null) =>
      `Chart of the totals, deal by deal${target === null ? "" : `, against the target of ${target}`}. Now: ${totals}.`,
    haveLeft: "Left the table:",
    standings: "Standings",
    saved: (line: string) => `${line} saved.`,
    totals: (totals: string) => `Totals: ${totals}.`,
    next: (deal: number, dealer: string, pass: string) => `Deal ${deal} is next: ${dealer} deals, ${pass}.`,
    shot: (names: string[], sun: boolean): string => `${listOf("en", names)} shot the ${sun ? "sun" : "moon"}!`,
    shotMoon: (deals: number[]) =>
      deals.length > 1 ? `Shot the moon ${deals.length} times` : `Shot the moon in deal ${deals.join()}`,
    tookQueen: (times: number) =>
      times === 0
        ? "Never took the queen"
        : `Took the queen ${times === 1 ? "once" : times === 2 ? "twice" : `${times} times`}`,
  },
  sv: {
    scoreSheet: "Protokoll",
    allDeals: "Alla givar",
    dealColumn: "Giv",
    adjustment: "Justering",
    change: (line) => `Ändra: ${line}`,
    noDeals: "Här kommer första given att stå.",
    leads: "leder",
    dealer: "givare",
    queen: "damen",
    queens: "båda damerna",
    bonus: "bonuskort",
    moon: "månen",
    sun: "solen",
    written: "poäng skrivna för hand",
    dropped: "hamnade exakt på gränsen",
    left: "har lämnat bordet",
    disputed: "olika versioner",
    misfit: "räknas inte",
    disputeHelp: (canAnswer) =>
      canAnswer ? "Telefonerna är oense. Tryck för att välja." : "Telefonerna är oense. Det här gäller så länge.",
    misfitRow: "Poäng som sparades innan spelarna ändrades",
    misfitHelp: "Räknas inte: går inte ihop med övriga ändringar",
    furtherRight: "De som har lämnat bordet står längre till höger",
    onTotal: (total) => `med ${points(total)} poäng`,
    thenVariant: ", sedan ",
    alsoPlayed: (people) => `Spelade också: ${people}`,
    notCounted: "Räknas inte: partiet var redan slut",
    seating: (names) => `Nya platser: ${names}`,
    turn: (dealer, pass) => `Rättat: ${dealer} ger, ${pass === "hold" ? "" : "skicka "}${cardText.sv.pass[pass]}`,
    joins: (name, back) => `${name} ${back ? "kommer tillbaka" : "sätter sig"}`,
    leaves: (name) => `${name} lämnar bordet`,
    takesOver: (name, from) => `${name} tar över efter ${from}`,
    headStart: "Försprång",
    finalTotals: "Slutsummor",
    carried: (deals) => (deals > 0 ? `Överfört efter giv ${deals}` : "Överförda summor"),
    newRules: (deal, changes) => `Nya regler från giv ${deal}: ${changes}`,
    ruleChange: (key, rules) => {
      if (key === "target") return rules.target === null ? "ingen poänggräns" : `till ${rules.target}`;
      if (key === "maxDeals")
        return rules.maxDeals === null ? "fritt antal givar" : count(rules.maxDeals, "giv", "givar");
      if (/^(moon|sun)/.test(key)) return "månen";
      if (/^(values|bonus|preset|decks)/.test(key)) return "kortens värden";
      if (key.startsWith("stake")) return "insatsen";
      if (key === "partners") return rules.partners ? "lagspel" : "inget lagspel";
      if (key.startsWith("pass")) return "hur korten skickas";
      return key === "ties" || key === "exactTarget" ? "hur partiet slutar" : "spelet";
    },
    ending: {
      finished: "Avslutat i förtid: lägst vinner",
      abandoned: "Avslutat utan vinnare",
      continued: "Fortsatte vid nytt bord",
    },
    chart: (totals, target) =>
      `Diagram över summorna, giv för giv${target === null ? "" : `, mot gränsen ${target}`}. Nu: ${totals}.`,
    haveLeft: "Lämnade bordet:",
    standings: "Ställning",
    saved: (line) => `${line} är sparad.`,
    totals: (totals) => `Summor: ${totals}.`,
    next: (deal, dealer, pass) => `Nästa är giv ${deal}: ${dealer} ger, ${pass}.`,
    shot: (names, sun) => `${listOf("sv", names)} tog ${sun ? "solen" : "månen"}!`,
    shotMoon: (deals) => (deals.length > 1 ? `Tog månen ${deals.length} gånger` : `Tog månen i giv ${deals.join()}`),
    tookQueen: (times) => (times === 0 ? "Tog aldrig damen" : `Tog damen ${count(times, "gång", "gånger")}`),
  },
});
