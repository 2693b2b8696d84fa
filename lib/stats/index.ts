export { type RatedGame, ratePlayers } from "./rating";
