export { PlayersRoute as default } from "@/components/players/players-route";
