import { placesOf } from "../../hearts";
import { at } from "../../lists";
import { countedDeals, minutesPlayed, type OpenGame, type Seat } from "../../protocol";

const CREATE_PLAY = "https://app.bgstatsapp.com/createPlay.html?data=";
const HEARTS_ON_BGG = 6887;

/** The game's own date and time, read in this device's time zone. Noon keeps a game without a time on its day. */
function playDate({ game }: OpenGame): string {
  return new Date(`${game.date}T${game.time ?? "12:00"}`).toISOString().slice(0, 19).replace("T", " ");
}

/** A link that hands a finished game's final scores to the BG Stats app. */
export function bgStatsLink(
  open: OpenGame,
  seats: readonly Seat[],
  about: { location: string; comments: string },
): string {
  const { game, state } = open;
  const { totals } = state.position;
  const places = placesOf(totals);
  const firstDealer = countedDeals(state)[0]?.dealer ?? game.firstDealer;
  const play = {
    sourceName: "Svarta Maja",
    sourcePlayId: game.id,
    playDate: playDate(open),
    durationMin: minutesPlayed(open) ?? undefined,
    location: about.location || undefined,
    comments: about.comments,
    // BG Stats on Android is reported to refuse a play that leaves out any of the four booleans.
    game: { name: "Hearts", sourceGameId: "hearts", bggId: HEARTS_ON_BGG, highestWins: false, noPoints: false },
    players: seats.map((seat, place) => ({
      name: seat.name,
      sourcePlayerId: seat.playerId ?? `${game.id}-guest-${place + 1}`,
      score: at(totals, place),
      rank: at(places, place),
      winner: state.winners.includes(place),
      startPlayer: place === firstDealer,
    })),
  };
  return CREATE_PLAY + encodeURIComponent(JSON.stringify(play));
}
