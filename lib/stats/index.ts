export { type RatedGame, ratePlayers } from "./league/rating";
