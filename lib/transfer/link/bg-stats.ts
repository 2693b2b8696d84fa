import { rankedSides } from "../../hearts";
import { at } from "../../lists";
import { countedDeals, type Game, minutesPlayed, type OpenGame } from "../../protocol";
import type { Seat } from "../../records";

const CREATE_PLAY = "https://app.bgstatsapp.com/createPlay.html?data=";
export const HEARTS_ON_BGG = 6887;

/** When the game ended, from its own date and time in this device's zone. Noon keeps a game without a time on its day. */
function playDate({ date, time }: Game, minutes: number): string {
  if (date === null) return "";
  const end = new Date(`${date}T${time ?? "12:00"}`).getTime() + (time === null ? 0 : minutes * 60_000);
  return new Date(end).toISOString().slice(0, 19).replace("T", " ");
}

/** A link that hands a finished game's final scores to the BG Stats app. Someone who left has none, and would pass for the winner there. */
export function bgStatsLink(
  open: OpenGame,
  seats: readonly Seat[],
  about: { location: string; comments: string },
): string {
  const { game, state } = open;
  const { rules, totals } = state.position;
  const sides = rankedSides(rules, totals, state.sides);
  const sideOf = (place: number): number => sides.findIndex(({ side }) => side.includes(place));
  const firstDealer = countedDeals(state)[0]?.dealer ?? state.opening.dealer;
  const minutes = minutesPlayed(open) ?? 0;
  // BG Stats on Android is reported to refuse a play that leaves out a field, so the empty ones go too.
  const play = {
    sourceName: "Svarta Maja",
    sourcePlayId: game.id,
    playDate: playDate(game, minutes),
    durationMin: minutes,
    location: about.location,
    comments: about.comments,
    board: "",
    game: { name: "Hearts", sourceGameId: "hearts", bggId: HEARTS_ON_BGG, highestWins: false, noPoints: false },
    players: state.seated.map((place) => ({
      name: at(seats, place).name,
      sourcePlayerId: at(seats, place).playerId ?? `${game.id}-guest-${place + 1}`,
      score: at(totals, place),
      rank: at(sides, sideOf(place)).rank,
      winner: state.winners.includes(place),
      startPlayer: place === firstDealer,
      role: rules.partners
        ? at(sides, sideOf(place))
            .side.map((own) => at(seats, own).name)
            .join(" & ")
        : "",
    })),
  };
  return CREATE_PLAY + encodeURIComponent(JSON.stringify(play));
}
