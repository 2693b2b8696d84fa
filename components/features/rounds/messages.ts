import { count, listOf } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { Stage } from "@/lib/protocol";

interface Round {
  round: number;
  stage?: Stage;
}

const roundEn = ({ round, stage }: Round): string =>
  stage ? { semi: "Semi-finals", final: "Final" }[stage] : `Round ${round}`;
const roundSv = ({ round, stage }: Round): string =>
  stage ? { semi: "Semifinaler", final: "Final" }[stage] : `Omgång ${round}`;

/** A club night, wherever it shows. */
export const nightText = defineMessages({
  en: {
    round: roundEn,
    table: ({ table, ...round }: Round & { table: number }) =>
      round.stage === "final" ? "Final" : round.stage ? `Semi-final ${table}` : `Round ${round.round}, table ${table}`,
    seat: (seat: number) => `seat ${seat}`,
    yourTable: "Your table",
    sitsOut: (round: Round) => `${roundEn(round)}: you have no table`,
    toNight: "Tables and standings",
    isChampion: (name: string) => `${name} is the champion`,
    tieBroken: "The final was a tie, so the standings before it decide.",
    standings: "The evening's standings",
    byWins: "Most wins first, then best average place.",
    byPoints: (points: string, mean: string) =>
      `Places give ${points} points, and a round that you sit out gives ${mean}. Ties go by wins, then fewest penalty points per deal where deals were entered, then by lot.`,
    finalDecides: "The final decides the top places, and a tie in it goes to the higher qualifier.",
    averagePlace: (place: string, games: string) => `Average place ${place} in ${games}`,
    noFinished: "No finished game",
    points: "Points",
    pointsWord: "points",
    perDeal: (points: string) => `${points} a deal`,
    satOut: (rounds: number) => `sat out ${count(rounds, "round", "rounds")}`,
    byLot: "By lot",
    left: "Has left",
    reached: (stage: Stage, place: string | null) =>
      `${place ? `${place} in` : "In"} ${stage === "final" ? "the final" : "a semi-final"}`,
    cut: (stage: Stage): string => (stage === "final" ? "Last to reach the final" : "Last to reach the semi-finals"),
    changedCut: (stage: Stage, comes: string[], goes: string[]) =>
      `The scores have changed since it was decided who went through. ${listOf("en", comes)} would have reached the ${stage === "final" ? "final" : "semi-finals"} instead of ${listOf("en", goes)}.`,
    clock: "Clock",
    timeLeft: "Time left",
    timeUp: "Time is up: last deal",
    lastDeal: "Last deal",
    clockHelp: "When it runs out, the deal in play is the last. Every phone shows the same time.",
    minutes: "Minutes from now",
    startClock: "Start the clock",
    stopClock: "Take the clock away",
    redrawn: "This table has been drawn again",
    redrawnHelp: "Nothing had been played at it.",
    rival: "Another phone drew this round too, and its tables stand.",
    scanNext: "Scan your next table's code",
  },
  sv: {
    round: roundSv,
    table: ({ table, ...round }) =>
      round.stage === "final" ? "Final" : round.stage ? `Semifinal ${table}` : `Omgång ${round.round}, bord ${table}`,
    seat: (seat) => `plats ${seat}`,
    yourTable: "Ditt bord",
    sitsOut: (round) => `${roundSv(round)}: du har inget bord`,
    toNight: "Bord och ställning",
    isChampion: (name) => `${name} är kvällens mästare`,
    tieBroken: "Finalen slutade lika, så ställningen före den avgör.",
    standings: "Kvällens ställning",
    byWins: "Flest vinster först, sedan bäst snittplats.",
    byPoints: (points, mean) =>
      `Placeringarna ger ${points} poäng, och en omgång som du står över ger ${mean}. Vid lika avgör vinster, sedan minst straffpoäng per giv om givarna är inskrivna, och sist lotten.`,
    finalDecides: "Finalen avgör de främsta platserna, och vid lika där vinner den som låg bäst till innan.",
    averagePlace: (place, games) => `Snittplats ${place} på ${games}`,
    noFinished: "Inget färdigspelat parti",
    points: "Poäng",
    pointsWord: "poäng",
    perDeal: (points) => `${points} per giv`,
    satOut: (rounds) => `stod över ${count(rounds, "omgång", "omgångar")}`,
    byLot: "Lottat",
    left: "Har gått",
    reached: (stage, place) => `${place ? `${place} i` : "I"} ${stage === "final" ? "finalen" : "semifinal"}`,
    cut: (stage) => (stage === "final" ? "Sista finalplatsen" : "Sista semifinalplatsen"),
    changedCut: (stage, comes, goes) =>
      `Poängen har ändrats sedan det avgjordes vilka som gick vidare. ${listOf("sv", comes)} hade gått till ${stage === "final" ? "final" : "semifinal"} i stället för ${listOf("sv", goes)}.`,
    clock: "Klocka",
    timeLeft: "Tid kvar",
    timeUp: "Tiden är ute: sista given",
    lastDeal: "Sista given",
    clockHelp: "När tiden är ute är given som pågår den sista. Alla telefoner visar samma tid.",
    minutes: "Minuter från nu",
    startClock: "Starta klockan",
    stopClock: "Ta bort klockan",
    redrawn: "Det här bordet har lottats om",
    redrawnHelp: "Inget hade spelats vid det.",
    rival: "En annan telefons lottning gäller i den här omgången.",
    scanNext: "Skanna koden vid nästa bord",
  },
});
