export { NewGameScreen as default } from "@/components/new-game/new-game-screen";
